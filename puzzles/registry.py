"""Every puzzle that the bot hosts: its own, and then those of installed plug-ins."""

from typing import Any

from puzzles import plugins
from puzzles.coins.game import Coins
from puzzles.contract import Puzzle
from puzzles.dance.game import Dance
from puzzles.declarations import by_name
from puzzles.hanoi.game import Hanoi
from puzzles.skeleton.game import Skeleton

_BUILT_IN: tuple[Puzzle[Any, Any], ...] = (
    Hanoi(),
    Skeleton(),
    Coins(),
    Dance(),
)
PLUG_INS = plugins.discover(_BUILT_IN)
PUZZLES = by_name("puzzles", [*_BUILT_IN, *(plug_in.puzzle for plug_in in PLUG_INS if plug_in.puzzle)])
