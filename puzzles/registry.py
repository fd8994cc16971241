"""Every puzzle that the bot hosts."""

from typing import Any

from puzzles.coins.game import Coins
from puzzles.contract import Puzzle
from puzzles.hanoi.game import Hanoi
from puzzles.skeleton.game import Skeleton

_ALL: tuple[Puzzle[Any, Any], ...] = (
    Hanoi(),
    Skeleton(),
    Coins(),
)
PUZZLES = {puzzle.name: puzzle for puzzle in _ALL}
