"""Reading skeleton puzzles as other people saved them. `choosing` explains how."""

from puzzles.skeleton.reader.choosing import read_puzzle, understand
from puzzles.skeleton.reader.lines import EXAMPLE, MAX_WORDS
from puzzles.skeleton.reader.result import Understood

__all__ = ["EXAMPLE", "MAX_WORDS", "Understood", "read_puzzle", "understand"]
