"""A first minute with no manual: the home card, and examples that can be sent as they are shown."""

import re

import pytest

from bot.commands import dispatch
from bot.commands.catalogue import TYPED
from bot.host.messages import TERMINAL
from scripts.translations import template
from tests.players import Player, labels, solve


@pytest.mark.parametrize("line", ["/play", "/help", "/プレイ"])
async def test_the_home_card_starts_a_game_in_one_tap(ann, line):
    home = await ann(line)
    assert home.private and labels(home)[:3] == ["Today's daily", "🗼 Hanoi", "🦴 Skeleton"]
    assert len(set(labels(home))) == len(labels(home)) <= 8
    assert (await ann.tap(home, "Coins")).game["level"] == "easy"
    assert (await ann.tap(home, "choose a level", "hanoi level:medium")).game["level"] == "medium"
    assert "`/weigh" in (await ann.tap(home, "All commands")).text


@pytest.mark.both_databases
async def test_the_home_card_knows_where_a_player_stands(ann):
    await solve(ann, "coins")
    practice = await ann("/hanoi hard")
    home = await ann("/play")
    assert "to play: 🗼🦴💃" in home.text and "Streak: 1 day" in home.text
    assert (await ann.tap(home, "Go on: 🗼 Hanoi · hard")).pin == practice.pin
    daily = await ann("/daily skeleton")
    assert (await ann.tap(await ann("/play"), "in progress", f"game:{daily.pin.game}")).private
    assert "Go on: 🗼 Hanoi · hard" in labels(await ann("/play", exposed=True))


async def test_help_in_the_terminal_lists_the_commands(host):
    assert "`/weigh" in (await Player(host, "Ann", space=TERMINAL)("/help")).text


def test_play_with_more_words_is_left_to_other_bots():
    assert (dispatch.language_of("play"), dispatch.language_of("play music")) == ("en", "")


def as_discord_sends(line):
    """Discord puts `name:value` in its box, and loose text in the first required one. It needs all of those."""
    name = max((name for name in TYPED if f"{line} ".startswith(f"{name} ")), key=len)
    offered = TYPED[name].offered
    loose, *named = re.split(rf" ({'|'.join(option.name for option in offered)}):", line.removeprefix(name))
    options = dict(zip(named[::2], named[1::2]))
    required = [option.name for option in offered if option.required]
    if loose.strip():
        assert required, f"/{line} has no box for its loose words"
        options[required[0]] = loose.strip()
    assert set(required) <= set(options), f"/{line} leaves a required box empty"
    assert not re.search(r"\b[a-z]+:", " ".join(options.values())), f"/{line} names a box that is not offered"
    return name, options


def examples():
    messages = [message.id if isinstance(message.id, str) else message.id[0] for message in template()]
    quoted = [line for text in messages for line in re.findall(r"`/([a-z][^`]*)`", text)]
    whole = [line for line in quoted if line not in TYPED and " " in line and not line.endswith(":")]
    return sorted({*whole, *(command.line for command in TYPED.values())})


async def test_every_example_can_be_sent_as_shown(host, admin, clock):
    for line in examples():
        mentioned = re.sub(r"@\w+|#(?=[a-z]{4})\w+", "123456789012345678", line)
        name, options = as_discord_sends(mentioned)
        if "{" in line:
            continue
        setting = {
            "hanoi": "/hanoi disks:3",
            "skeleton": "/skeleton",
            "coins": "/coins either 12",
            "dance": "/dance",
        }
        player = Player(host, line, manager=True)
        if TYPED[name].puzzle and name != TYPED[name].puzzle:
            await player(setting[TYPED[name].puzzle])
        slashed = await dispatch.slashed(host, player.request(), name, options)
        assert slashed.ok or not re.search(
            "can be .*, but not|takes a|not know|needs a value|is not a", slashed.text
        ), line
