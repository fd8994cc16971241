"""What a game stores: the puzzle, which never changes, and the player's progress."""

from dataclasses import dataclass

from puzzles.contract import Hints
from puzzles.skeleton.rules.frame import Frame, slots_of, written
from puzzles.tables.notes import Notes


@dataclass(frozen=True)
class Sheet:
    """A puzzle that has been proved to have one fill, which is one way to put in all its words."""

    frame: Frame
    words: tuple[str, ...]
    solution: Frame
    grade: str  # The reasoning that it needs: logic, lookahead, search or esper.

    def word_in(self, slot: str) -> str:
        """The right word for the slot of this name."""
        return slots_of(self.frame)[slot].read(self.solution)


Entries = tuple[tuple[str, str], ...]  # Slots with their words.


@dataclass(frozen=True)
class Instance:
    """A puzzle, and how this game of it was set up."""

    sheet: Sheet
    pencil: bool = False  # Whether words are judged only when the grid is full.
    own: bool = False  # Whether a member supplied the puzzle.
    unused: tuple[str, ...] = ()  # The words of a member's list that found no place in the grid.
    theme: str = ""  # One of the bundled themes, or the name of a server's own.
    notes: Notes = ()  # What was left out or changed in reading a member's puzzle.


@dataclass(frozen=True)
class State:
    placed: Entries = ()
    wrong: Entries = ()  # Placements that were mistakes. Trying one again is refused at no cost.
    trail: Entries = ()  # For undo: each slot that changed, and what it held before.
    moves: int = 0
    mistakes: int = 0
    erasures: int = 0
    hints: Hints = Hints()
    stage: int = 0  # How many stages of solving a BN square the hints have told.


def grid_of(sheet: Sheet, placed: Entries) -> Frame:
    """The frame with the placed words written in."""
    slots = slots_of(sheet.frame)
    return written(sheet.frame, ((slots[name], word) for name, word in placed))


def answer_of(sheet: Sheet) -> dict[str, str]:
    """The right word for each slot, in slot order."""
    return {name: slot.read(sheet.solution) for name, slot in slots_of(sheet.frame).items()}
