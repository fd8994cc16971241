"""The puzzle that was set. It stays the same throughout a game."""

from dataclasses import dataclass

from puzzles.dance.grid import Grid
from puzzles.dance.key import Key
from puzzles.dance.search import Solution
from puzzles.tables.notes import Notes


@dataclass(frozen=True)
class Instance:
    grid: Grid
    solution: Solution
    key: Key | None = None  # A habanero grid has one. It is as secret as the solution.
    notes: Notes = ()  # What was left out in reading a member's grid.
