from dataclasses import replace

import pytest

from bot.host.jobs import Runner
from bot.host.notifier import Undeliverable
from bot.store import open_store
from tests import oracles
from tests.players import Player, labels, rows

pytestmark = pytest.mark.both_databases


async def start(first, *others, options="coins"):
    lobby = await first(f"/race {options}")
    for player in others:
        assert (await player.tap(lobby, "Join")).in_place
    return await first.tap(lobby, "Start")


async def step(player, race):
    board = await player.tap(race, "Open my board")
    return await player(oracles.best_line(board.game))


async def test_a_race_from_lobby_to_rematch(host, ann, bob, wait):
    cy, dee, sent = Player(host, "Cy"), Player(host, "Dee"), host.notifier.sent
    assert "at least two" in (await ann.tap(await ann("/race coins"), "Start")).text
    race = await start(ann, bob, cy, dee, options="")
    assert "not in this race" in (await Player(host, "Eve").tap(race, "Open")).text
    mine, theirs = await ann.tap(race, "Open"), await bob.tap(race, "Open")
    assert mine.private and mine.game["ranked"] and mine.game["view"] == theirs.game["view"]
    await wait(20)
    await bob.win(theirs)
    assert "still playing" in (await bob("/review")).text
    await step(cy, race)
    await step(dee, race)
    await dee.tap(race, "Leave")
    await wait(10)
    await ann.win(mine)
    await wait(3)
    assert rows(sent[0].reply) == [
        "1 Bob · ✅ 100 · 0:20",
        "2 Ann · ✅ 100 · 0:30",
        "3 Cy · ⏳ 1 move",
        "4 Dee · left",
    ]
    await wait(600)
    assert len(sent) == 1 and "over" in sent[0].reply.text and (await bob("/review")).ok
    ratings = rows(await ann("/leaderboard rating"))
    assert [row.split(" · ")[0].split()[-1] for row in ratings] == ["Bob", "Ann", "Cy", "Dee"]
    assert all("?" in row for row in ratings)
    again = await cy.tap(sent[0].reply, "Rematch")
    assert "Join" in labels(again) and not again.in_place
    assert "2/25" in (await ann.tap(sent[0].reply, "Rematch")).text


@pytest.mark.parametrize(("millis_past", "counts"), [(0, True), (1, False)])
async def test_the_board_and_the_race_agree_on_what_is_late(ann, bob, clock, millis_past, counts):
    board = await ann.tap(await start(ann, bob), "Open")
    clock.advance(600 + millis_past * 0.0015)
    assert ("earns no rank" not in (await ann.win(board)).text) == counts
    assert ("✅" in (await ann("/race")).text) == counts


async def test_it_needs_two_who_really_played_and_three_a_day_at_most(ann, bob, wait):
    race = await start(ann, bob)
    await ann.win(await ann.tap(race, "Open"))
    assert "not rated" in (await bob.tap(race, "Leave")).text
    rated = []
    for pause in (0, 0, 0, 0, 86400):
        await wait(pause)
        race = await start(ann, bob)
        await ann.win(await ann.tap(race, "Open"))
        await step(bob, race)
        rated.append("not rated" not in (await bob.tap(race, "Leave")).text)
    assert rated == [True, True, True, False, True]


async def test_refused_standings_are_left_alone_until_the_result(host, ann, bob, wait):
    refusals = host.notifier.trouble = [(Undeliverable("Missing Access"), False)] * 10
    race = await start(ann, bob)
    for player in (ann, bob):
        await step(player, race)
        await wait(3)
    assert len(refusals) == 9 and "⏳" in (await ann("/race")).text
    await wait(600)
    await wait(600)
    assert len(refusals) == 8 and len(rows(await ann("/leaderboard rating"))) == 2
    assert "The race is over" in (await ann("/race standings")).text


async def test_a_race_holds_25(host, ann):
    lobby = await ann("/race")
    joined = [await Player(host, f"{n:_>32}").tap(lobby, "Join") for n in range(25)]
    assert [reply.ok for reply in joined] == [True] * 24 + [False]
    assert len((await ann("/race start")).text) < 2000


async def test_a_race_survives_a_restart(host, location, ann, bob, clock):
    race = await start(ann, bob)
    await step(bob, race)
    async with open_store(location) as store:
        later = replace(host, store=store)
        ann = Player(later, "Ann")
        await ann.win(await ann.tap(race, "Open"))
        clock.advance(601)
        await Runner(later).catch_up()
        assert len(rows(await ann("/leaderboard rating"))) == 2


@pytest.mark.parametrize("line", ["/race", "/together", "/temple", "/setup status"])
async def test_what_needs_a_server_says_so(host, ann, line):
    assert "in a Discord server" in (await Player(host, "Ann", space=ann.id)(line)).text


async def test_the_result_can_be_asked_for(ann, bob):
    await start(ann, bob)
    for player in (ann, bob):
        await player.win(await player("/race play"))
    for line in ("/race", "/race standings"):
        assert "The race is over" in (await ann(line)).text
    assert "Join" in labels(await ann("/race"))
