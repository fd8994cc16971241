"""Finding the puzzle that something stored belongs to. It may have come from a plug-in that was since removed."""

from typing import Any

from bot.host.refusals import Refused
from bot.host.replies.spans import Quoted, Rich, say
from puzzles.contract import Puzzle
from puzzles.registry import PUZZLES


def puzzle_called(name: str) -> Puzzle[Any, Any]:
    if name not in PUZZLES:
        raise Refused(not_installed(name))
    return PUZZLES[name]


def not_installed(name: str) -> Rich:
    return say(
        "The puzzle {name} is not installed here any more. Its games and results are kept. `/play` shows the others.",
        name=Quoted(name),
    )
