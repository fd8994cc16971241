"""The commands that play a game in any mode: each puzzle's verbs, and those that work in every puzzle."""

from dataclasses import replace
from functools import partial
from typing import Any

from bot.host.games import play, redisplay, rules
from bot.host.games.lookup import GAME, at_the_game, at_the_game_to_show
from bot.host.inputs.command import Command, in_private
from bot.host.inputs.options import SURE, Option
from bot.host.mode import HINT, RESIGN
from puzzles.contract import Puzzle
from puzzles.i18n import N_

_ANY_PUZZLE = ""
_SURE = replace(SURE, hidden=True)


def move(puzzle: str, verb: str, about: str, example: str, *options: Option) -> Command:
    """A command that makes a move. Its first option takes the rest of a typed line."""
    takes_the_rest = options and not options[0].hidden
    return Command(
        verb,
        about,
        partial(play.act, verb=verb, puzzle=puzzle),
        options=options,
        example=example,
        rest=options[0].name if takes_the_rest else "",
        puzzle=puzzle,
        opens_form=any(option.kind == "long text" for option in options),
        scene=partial(at_the_game, puzzle=puzzle),
    )


def verbs_of(puzzle: Puzzle[Any, Any]) -> list[Command]:
    return [
        move(puzzle.name, verb.name, verb.about, verb.example, *map(Option.from_spec, verb.options))
        for verb in puzzle.verbs
    ]


IN_ANY_GAME = (
    Command(
        "board", N_("Show your game again"), redisplay.show_again, options=(GAME,), scene=at_the_game_to_show
    ),
    move(_ANY_PUZZLE, "undo", N_("Take back your last move"), ""),
    move(_ANY_PUZZLE, HINT, N_("Get a hint, for a few points"), "", _SURE),
    move(_ANY_PUZZLE, RESIGN, N_("Give up your game"), "", _SURE),
    Command("showrules", "", rules.show, hidden=True, scene=in_private),
    Command("notes", "", redisplay.notes, hidden=True, scene=in_private),
    Command(
        "pick",
        "",
        redisplay.pick,
        options=(Option("choice", ""),),
        rest="choice",
        hidden=True,
        scene=at_the_game,
    ),
)
