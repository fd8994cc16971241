"""Every puzzle that the bot hosts: its own, and then those of installed plug-ins."""

from typing import Any

from puzzles import plugins
from puzzles.coins.game import Coins
from puzzles.contract import Puzzle
from puzzles.dance.game import Dance
from puzzles.declarations import by_name
from puzzles.hanoi.game import Hanoi
from puzzles.skeleton.game import Skeleton

_OWN: tuple[Puzzle[Any, Any], ...] = (
    Hanoi(),
    Skeleton(),
    Coins(),
    Dance(),
)
BUILT_IN = frozenset(puzzle.name for puzzle in _OWN)
PLUG_INS = plugins.discover(_OWN)
PUZZLES = by_name("puzzles", [*_OWN, *(plug_in.puzzle for plug_in in PLUG_INS if plug_in.puzzle)])
