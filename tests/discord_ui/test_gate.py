"""One player, one server or a hung request cannot take every place."""

import asyncio
from types import SimpleNamespace

import pytest

from bot.discord_ui.inbound import gate as gate_module
from bot.discord_ui.inbound.capacity import Capacity
from bot.discord_ui.inbound.gate import Gate
from tests.players import refusal


@pytest.fixture
def typing(host, monkeypatch):
    """A gate whose typed lines are played at once, except `slow`, which lasts until it is cancelled."""
    said = SimpleNamespace(played=[], refused=[], tasks=[])

    async def handle(client, host, message, line):
        if line == "slow":
            await asyncio.Event().wait()
        said.played.append(message.author.id)

    async def answer(host, message, reply):
        said.refused.append((message.author.id, reply.text))

    async def send(player, line, server=None):
        guild = server and SimpleNamespace(id=server)
        message = SimpleNamespace(author=SimpleNamespace(id=player), guild=guild)
        said.tasks.append(asyncio.create_task(said.gate.message(message, line)))
        for _step in range(3):
            await asyncio.sleep(0)

    monkeypatch.setattr(gate_module, "typed_commands", SimpleNamespace(handle=handle, answer=answer))
    said.gate, said.send = Gate(None, host), send
    yield said
    for task in said.tasks:
        task.cancel()


async def test_one_players_slow_lines_take_one_place(typing, clock):
    for _line in range(150):
        clock.advance(1)
        await typing.send(1, "slow")
    for other in range(2, 11):
        await typing.send(other, "move AB")
    assert typing.played == list(range(2, 11))
    assert {(player, "last request" in text) for player, text in typing.refused} == {(1, True)}


async def test_one_server_leaves_places_for_the_others(typing):
    for player in range(1, 101):
        await typing.send(player, "slow", server=7)
    await typing.send(500, "move AB", server=8)
    assert typing.played == [500]
    assert [player for player, text in typing.refused if "busy" in text] == list(range(81, 101))


async def test_hung_requests_are_reported_and_then_make_way(typing, monkeypatch):
    for player in range(1, 101):
        await typing.send(player, "slow")
    await typing.send(500, "move AB")
    assert typing.played == [] and not typing.gate.is_stuck()
    monkeypatch.setattr("bot.discord_ui.inbound.capacity.STUCK_SECONDS", 0)
    assert typing.gate.is_stuck()
    monkeypatch.setattr("bot.discord_ui.inbound.capacity.HUNG_SECONDS", 0)
    await typing.send(500, "move AB")
    assert typing.played == [500] and not typing.gate.is_stuck()


async def test_a_player_at_their_limit_ends_only_their_own_hung_request(monkeypatch):
    capacity = Capacity(places=10, for_a_player=1)

    async def hang(player):
        with capacity.place(player, space=0):
            await asyncio.Event().wait()

    mine, theirs = asyncio.create_task(hang(1)), asyncio.create_task(hang(2))
    await asyncio.sleep(0)
    assert not capacity.admits(1, space=0)
    monkeypatch.setattr("bot.discord_ui.inbound.capacity.HUNG_SECONDS", 0)
    assert capacity.admits(1, space=0)
    assert (mine.cancelling(), theirs.cancelling()) == (1, 0)
    theirs.cancel()


async def test_a_command_that_hangs_is_given_up(ann, monkeypatch):
    async def never(name):
        await asyncio.Event().wait()

    monkeypatch.setattr("bot.commands.dispatch.TIME_LIMIT", 0.2)
    assert "took too long" in refusal(await ann("/skeleton file:x", fetch=never))


async def test_a_clock_that_steps_back_locks_nobody_out(typing, clock):
    await typing.send(1, "move AB")
    clock.advance(-600)
    await typing.send(1, "move AB")
    assert typing.played == [1, 1]


async def test_a_huge_board_counts_as_several_commands(host, ann):
    Gate(None, host)
    await ann("/coins either 1000")
    for left in (1, 2):
        await ann(f"/weigh {left}-{left + 498} vs 501-999")
    for _look in range(10):
        await ann("/board")
    assert not host.throttle.allows(ann.id)


async def test_a_line_has_at_most_40_options(ann):
    assert (await ann("/hanoi" + " level:easy" * 40)).ok
    assert "at most 40 options" in refusal(await ann("/hanoi" + " level:easy" * 41))
    assert (await ann("/hanoi" + " easy" * 16)).ok
    assert "too many words" in refusal(await ann("/hanoi" + " easy" * 17))
