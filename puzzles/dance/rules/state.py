"""The puzzle that was set, and the state of a game."""

from dataclasses import dataclass

from puzzles.contract import Hints
from puzzles.dance.rules.grid import Grid, Position, Solution
from puzzles.dance.rules.key import Key
from puzzles.tables.notes import Notes


@dataclass(frozen=True)
class Instance:
    grid: Grid
    solution: Solution
    key: Key | None = None  # A habanero grid has one. It is as secret as the solution.
    notes: Notes = ()  # What was left out in reading a member's grid.


@dataclass(frozen=True)
class Choices:
    """A position without its grid, in the form that is stored."""

    kept: tuple[int, ...] = ()
    dropped: tuple[int, ...] = ()

    def on(self, grid: Grid) -> Position:
        return Position(grid, frozenset(self.kept), frozenset(self.dropped))


@dataclass(frozen=True)
class State:
    choices: Choices = Choices()
    trail: tuple[Choices, ...] = ()  # For undo: the choices before each of the latest moves.
    moves: int = 0  # One for each column that a move names.
    taken_back: int = 0  # Kept columns, however they were taken back.
    hints: Hints = Hints()

    @property
    def undo_takes_back(self) -> int:
        """How many kept columns an undo would take back."""
        return len(set(self.choices.kept) - set(self.trail[-1].kept)) if self.trail else 0
