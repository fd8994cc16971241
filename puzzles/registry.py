"""Every puzzle that the bot hosts."""

from typing import Any

from puzzles.coins.game import Coins
from puzzles.contract import Puzzle
from puzzles.declarations import by_name
from puzzles.hanoi.game import Hanoi
from puzzles.skeleton.game import Skeleton

_ALL: tuple[Puzzle[Any, Any], ...] = (
    Hanoi(),
    Skeleton(),
    Coins(),
)
PUZZLES = by_name("puzzles", _ALL)
