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
from bot.host.replies.blocks import Block, Controls, Heading, Note, Text
from bot.host.replies.spans import Bold, CommandLine, joined
from bot.host.replies.wording import level_name, puzzle_name
from bot.store.records import Game
from puzzles.contract import Options, Puzzle
from puzzles.controls import Action, Button, Choice, Menu
from puzzles.declarations import LEVELS
from puzzles.i18n import N_, _, comma, speaking
from puzzles.registry import PUZZLES

ALL_COMMANDS = "commands"
"""The topic of `/help` that lists them."""

_OFFERS = (daily_home.on_the_home_card, duels.on_the_home_card, contest_pages.on_the_home_card)
"""Each gives a line and the button that goes with it, or None."""


async def show(host: Host, request: Request, options: Options) -> Reply:
    games = await in_progress(host, request)
    puzzles = list(PUZZLES.values())
    with speaking(request.audience.language):
        blocks = _games_in_progress(request, games) if games else []
        offers = [found for offer in _OFFERS if (found := await offer(host, request))]
        blocks += [Text(line) for line, _button in offers]
        blocks.append(Controls([[button for _line, button in offers]]))

        blocks += [Heading(_("Pick a puzzle")), *map(_introduction, puzzles)]
        starts = [Button(puzzle_name(puzzle.name), Action(puzzle.name), "primary") for puzzle in puzzles]
        more = [
            Button(_("Train"), Action("mysteps"), "success"),
            Button(_("Learn"), Action("learn")),
            Button(_("All commands"), Action("help", {"topic": ALL_COMMANDS})),
        ]
        return Reply.of(*blocks, Controls([starts, [_levels(puzzles)], more]), card=True)


def _introduction(puzzle: Puzzle[Any, Any]) -> Note:
    return Note((Bold(puzzle_name(puzzle.name)), " · ", _(puzzle.pitch or puzzle.about)))


def _levels(puzzles: list[Puzzle[Any, Any]]) -> Menu:
    """Each choice is a whole command."""
    choices = [
        Choice(f"{puzzle_name(puzzle.name)} · {level_name(level)}", f"{puzzle.name} level:{level}")
        for puzzle in puzzles
        for level in LEVELS
    ]
    return Menu(_("Or choose a level"), Action(""), choices)


def _games_in_progress(request: Request, games: list[Game]) -> list[Block]:
    if not request.can_tap:
        names = joined(comma(), map(board.name_of, games))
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
