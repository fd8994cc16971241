"""The home card: everything that a newcomer needs for a first game, and that a regular needs for the next."""

from typing import Any

from bot.features.competitions.contest import pages as contest_pages
from bot.features.daily import home as daily_home
from bot.features.duels import command as duels
from bot.host import Host
from bot.host.games import board
from bot.host.games.lookup import in_progress
from bot.host.inputs.command import Command, in_private_if_possible
from bot.host.messages import Reply, Request
from bot.host.replies.blocks import Block, Controls, Heading, Text
from bot.host.replies.spans import Bold, CommandLine, joined
from bot.host.replies.wording import level_name, puzzle_name
from bot.store.records import Game
from puzzles.contract import Options, Puzzle
from puzzles.controls import MENU_SIZE, Action, Button, Choice, Menu
from puzzles.declarations import LEVELS
from puzzles.i18n import N_, _, speaking
from puzzles.registry import PUZZLES

ALL_COMMANDS = "commands"
"""The topic of `/help` that lists them."""

_MOST_WITH_BUTTONS = 4  # More puzzles would not fit in one message, so the rest go in a menu.


_OFFERS = (daily_home.on_the_home_card, duels.on_the_home_card, contest_pages.on_the_home_card)
"""Each gives a line and the button that goes with it, or None."""


async def show(host: Host, request: Request, options: Options) -> Reply:
    games = await in_progress(host, request)
    puzzles = list(PUZZLES.values())
    with speaking(request.audience.language):
        blocks: list[Block] = [Heading(_("Pick a puzzle"))]
        for puzzle in puzzles[:_MOST_WITH_BUTTONS]:
            blocks += [_introduction(puzzle), Controls([_levels(puzzle)])]
        if others := puzzles[_MOST_WITH_BUTTONS:]:
            blocks.append(_menu_of(others))
        if games:
            blocks += _games_in_progress(request, games)
        steps = []
        for line, button in filter(None, [await offer(host, request) for offer in _OFFERS]):
            blocks.append(Text(line))
            steps.append(button)
        steps.append(Button(_("Learn"), Action("learn")))
        steps.append(Button(_("All commands"), Action("help", {"topic": ALL_COMMANDS})))
    return Reply.of(*blocks, Controls([steps]), card=True)


def _introduction(puzzle: Puzzle[Any, Any]) -> Text:
    return Text((Bold(puzzle_name(puzzle.name)), " · ", _(puzzle.pitch or puzzle.about)))


def _levels(puzzle: Puzzle[Any, Any]) -> list[Button]:
    return [
        Button(level_name(level).capitalize(), Action(puzzle.name, {"level": level}), "primary")
        for level in LEVELS
    ]


def _menu_of(puzzles: list[Puzzle[Any, Any]]) -> Controls:
    choices = [Choice(puzzle_name(puzzle.name), puzzle.name) for puzzle in puzzles[:MENU_SIZE]]
    return Controls([[Menu(_("More puzzles"), Action(""), choices)]])


def _games_in_progress(request: Request, games: list[Game]) -> list[Block]:
    if not request.can_tap:
        names = joined(", ", map(board.name_of, games))
        return [Text((Bold(_("In progress")), ": ", names, " · ", CommandLine("board")))]
    choices = [Choice(board.name_of(game), f"game:{game.id}") for game in games]
    if len(choices) > 1:
        return [Controls([[Menu(_("Go on with a game in progress"), Action("board"), choices)]])]
    label = _("Go on: {game}", game=choices[0].label)
    return [Controls([[Button(label, Action("board", {"game": games[0].id}), "success")]])]


PLAY = Command(
    "play",
    N_("Pick a puzzle, or go on with a game"),
    show,
    name_is_common=True,
    scene=in_private_if_possible,
)
