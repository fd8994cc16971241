"""Reading skeleton puzzles as other people saved them. `choosing` explains how."""

from puzzles.skeleton.reader.choosing import read_puzzle
from puzzles.skeleton.reader.lines import EXAMPLE, MAX_WORDS

__all__ = ["EXAMPLE", "MAX_WORDS", "read_puzzle"]
