"""The real discord.py client, in process, against simcord's model of Discord."""

import multiprocessing
from contextlib import closing
from unittest.mock import patch

import discord
import pytest

from bot.commands.catalogue import FAMILIES
from bot.discord_ui.client import PuzzleBot
from bot.host.games.loaded import LoadedGame
from bot.host.jobs import Runner
from bot.runtime.workers import Workers
from tests import oracles
from tests.standin.model import TEXT, flattened

pytestmark = pytest.mark.simcord(settle_timeout=20)


@pytest.fixture(scope="module")
def workers():
    """Spawned, not forked: simcord stops the clock, and asking if a forked one is alive would then never end."""
    spawned = patch("bot.runtime.process.PROCESSES", multiprocessing.get_context("spawn"))
    with spawned, closing(Workers(size=1, niceness=0)) as pool:
        yield pool


@pytest.fixture
def simcord_bot(host, monkeypatch, request):
    if not request.node.get_closest_marker("throttled"):
        monkeypatch.setattr("bot.discord_ui.inbound.gate.BURST", 1000)
    return PuzzleBot(host)


@pytest.fixture
async def env(simcord_env):
    simcord_env.channel = simcord_env.create_guild().create_text_channel("general")
    simcord_env.ann = simcord_env.guild.add_member(simcord_env.create_user("ann"))
    await simcord_env.settle()
    return simcord_env


async def game_of(host, space, player):
    return LoadedGame.of(await host.store.games.last_public(space, player, "")).summary(host.now())


def text_of(message):
    """simcord gives a response's components as JSON, and those in a channel's history as discord.py's."""
    components = [each if isinstance(each, dict) else each.to_dict() for each in message.components]
    displays = [part["content"] for part in flattened(components) if part["type"] == TEXT]
    return message.content or "\n".join(displays)


def menu(message, placeholder):
    controls = flattened(message.components)
    return next(control["custom_id"] for control in controls if placeholder in control.get("placeholder", ""))


async def test_hanoi_by_taps_across_a_restart(env, host):
    board = (await env.ann.slash(env.channel, "hanoi", disks=3)).response
    for number, move in enumerate(oracles.hanoi_paths("AAA")["CCC"]):
        if number == 3:
            await env.restart_bot(PuzzleBot(host))
        await env.ann.click(board, label="→".join(move))
    [message] = env.channel.history()
    assert "Solved" in text_of(message)
    assert [file.description[:14] for file in message.attachments] == ["Tower of Hanoi"]


async def test_skeleton_by_taps(env, host):
    board = (await env.ann.slash(env.channel, "skeleton")).response
    for slot, word in oracles.placements((await game_of(host, env.guild.id, env.ann.id))["view"]).items():
        if f"pick slot {slot}'" in str(board.components):
            await env.ann.click(board, label=slot)
        elif f"place {slot} " not in str(board.components):
            await env.ann.select(board, [slot], custom_id=menu(board, "slot"))
        if f"place {slot} {word}'" in str(board.components):
            await env.ann.click(board, label=word)
        else:
            await env.ann.select(board, [word], custom_id=menu(board, "more word"))
    assert "Solved" in text_of(board) and "100 points" in text_of(board)


async def test_coins_by_taps(env, host):
    board = (await env.ann.slash(env.channel, "coins", kind="either", coins=12)).response
    while (line := oracles.best_line(await game_of(host, env.guild.id, env.ann.id)).split())[0] == "/weigh":
        for side, text in (("Left", line[1]), ("Right", line[3])):
            spans = [[int(end) for end in part.split("-")] for part in text.split(",")]
            coins = [str(coin) for span in spans for coin in range(span[0], span[-1] + 1)]
            await env.ann.select(board, coins, custom_id=menu(board, side))
        await env.ann.click(board, label="Weigh")
    if "Accuse…" in str(board.components):
        await env.ann.click(board, label="Accuse…")
    await env.ann.select(board, [line[1]], custom_id=menu(board, "fake"))
    await env.ann.click(board, label=line[2].title())
    await env.ann.click(board, label="Give this answer")
    assert "Solved" in text_of(board)


@pytest.mark.parametrize("puzzle", ["hanoi", "skeleton", "coins"])
@pytest.mark.parametrize("way", ["slash", "mention", "thread", "dm"])
async def test_each_puzzle_by_typing(env, host, puzzle, way):
    channel, space = env.channel, env.guild.id
    if way == "thread":
        await env.bot.get_channel(channel.id).create_thread(
            name="games", type=discord.ChannelType.public_thread
        )
        await env.settle()
        [channel] = channel.threads
    if way == "dm":
        channel, space = env.ann.user.dm_channel, env.ann.id

    async def type_(line):
        name, _space, rest = line[1:].partition(" ")
        names = {
            "move": ["moves"],
            "submit": ["answer"],
            "weigh": ["left", "right"],
            "accuse": ["coins", "weight"],
        }
        if way == "slash":
            values = rest.replace(" vs", "").split() if puzzle == "coins" else [rest]
            await env.ann.slash(channel, name, **dict(zip(names.get(name, []), values)))
        elif way == "dm":
            await env.ann.send_dm(line[1:])
        else:
            await env.ann.send(channel, f"{env.bot.user.mention} {line[1:]}")

    await type_(f"/{puzzle}")
    while (game := await game_of(host, space, env.ann.id))["status"] == "open":
        await type_(oracles.best_line(game))
    assert "Solved" in text_of(channel.last_message)


async def test_submit_through_a_form(env, host):
    board = (await env.ann.slash(env.channel, "skeleton", pencil=True)).response
    form = await env.ann.click(board, label="Submit…")
    line = oracles.best_line(await game_of(host, env.guild.id, env.ann.id))
    await env.ann.submit_modal(form, {"answer": line.split()[1].replace("/", "\n")})
    assert "Solved" in text_of(board)


async def test_autocomplete_lists_words_in_order(env, host):
    await env.ann.slash(env.channel, "skeleton")
    words = (await game_of(host, env.guild.id, env.ann.id))["view"]["words"]
    assert [
        choice["value"] for choice in await env.ann.autocomplete(env.channel, "place", "word", "")
    ] == words
    found = await env.ann.autocomplete(env.channel, "place", "word", words[0].lower())
    assert found[0]["value"] == words[0]


async def test_slips_and_private_games_are_ephemeral(env):
    assert not (await env.ann.slash(env.channel, "hanoi")).ephemeral
    slip = await env.ann.slash(env.channel, "move", moves="BC")
    assert slip.ephemeral and "Peg B is empty" in text_of(slip.response)
    assert (await env.ann.slash(env.channel, "coins", private=True)).ephemeral
    assert (await env.ann.slash(env.channel, "weigh", left="1", right="2")).ephemeral


@pytest.mark.throttled
async def test_a_flood_is_refused_with_the_limit(env, clock):
    """The clock stands still, so exactly the burst gets through."""
    answers = [text_of((await env.ann.slash(env.channel, "help")).response) for _command in range(22)]
    assert ["5 commands a second" in answer for answer in answers] == [False] * 20 + [True] * 2
    clock.advance(1)
    assert "5 commands a second" not in text_of((await env.ann.slash(env.channel, "help")).response)


async def test_the_prefix_needs_message_content_and_ignores_other_bots_commands(env, host):
    await env.ann.send(env.channel, "!hanoi")
    assert len(env.channel.history()) == 1 and not env.bot.intents.message_content
    host.settings.discord.message_content = True
    await env.restart_bot(PuzzleBot(host))
    await env.ann.send(env.channel, "!play music")
    await env.ann.send(env.channel, "!hanoi")
    assert [message.author.bot for message in env.channel.history()] == [False, False, False, True]


async def test_commands_sync_only_when_they_have_changed(env, host, monkeypatch):
    def syncs():
        return sum(call.method == "PUT" for call in env.http_requests)

    await env.restart_bot(PuzzleBot(host))
    assert syncs() == 1
    monkeypatch.setitem(FAMILIES, "setup", "Reworded")
    await env.restart_bot(PuzzleBot(host))
    assert syncs() == 2


async def test_past_capacity_the_answer_is_busy_and_nothing_is_played(env, host, monkeypatch):
    await env.ann.slash(env.channel, "hanoi")
    monkeypatch.setattr("bot.discord_ui.inbound.gate.MOST_IN_PROGRESS", 0)
    await env.restart_bot(PuzzleBot(host))
    refused = await env.ann.slash(env.channel, "move", moves="AC")
    assert refused.ephemeral and "busy" in text_of(refused.response)
    assert (await game_of(host, env.guild.id, env.ann.id))["moves"] == 0


async def test_a_race_and_a_shared_game_in_their_channels(env, host):
    bob = env.guild.add_member(env.create_user("bob"))
    lobby = (await env.ann.slash(env.channel, "race", puzzle="hanoi")).response
    await bob.click(lobby, label="Join")
    await bob.click(lobby, label="Start")
    assert (await bob.click(lobby, label="Open my board")).ephemeral
    await Runner(host, ["race"]).catch_up()
    standings, notice = env.channel.history()
    assert standings.id == lobby.id and "0 moves" in text_of(lobby) and "has started" in text_of(notice)

    await env.ann.slash(env.channel, "together", puzzle="hanoi", level="easy")
    [thread] = env.channel.threads
    await bob.click(thread.last_message, label="A→C")
    await env.ann.send(thread, f"{env.bot.user.mention} move AB CB AC BA BC AC")
    assert "ann **6** · bob **1**" in text_of(thread.last_message)


async def test_a_puzzle_is_submitted_by_a_form_and_accepted_from_a_menu(env):
    managers = env.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
    manager = env.guild.add_member(env.create_user("mia"), roles=[managers])
    await env.settle()

    guide = (await env.ann.slash(env.channel, "author submit")).response
    form = await env.ann.click(guide, label="🪙 Coins")
    card = (await env.ann.submit_modal(form, {"title": "Fourteen", "paste": "either 14\n1-4 > 5-8"})).response
    assert card.ephemeral and "Sound" in text_of(card)

    card = (await manager.slash(env.channel, "author show", number=1)).response
    await manager.select(card, ["weekday:Fri"], custom_id=menu(card, "weekday"))
    assert "next free day of these: Fri" in text_of(card)
