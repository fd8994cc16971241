"""Frames and their slots. A frame is a tuple of rows: `#` a block, `.` an open cell, or a letter."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from puzzles.skeleton.letters import BLOCK, OPEN

Frame = tuple[str, ...]
Cell = tuple[int, int]


@dataclass(frozen=True)
class Slot:
    """A run of two or more cells, numbered as in a crossword."""

    number: int
    direction: str  # "a" or "d"
    cells: tuple[Cell, ...]

    @property
    def name(self) -> str:
        return f"{self.number}{self.direction}"

    def read(self, frame: Frame) -> str:
        return "".join([frame[row][column] for row, column in self.cells])


def open_cells(frame: Frame) -> list[Cell]:
    return [(r, c) for r, row in enumerate(frame) for c, mark in enumerate(row) if mark != BLOCK]


@lru_cache(maxsize=256)
def slots_of(frame: Frame) -> dict[str, Slot]:
    """The slots by name, in reading order."""
    cells = open_cells(frame)
    inside = set(cells)
    slots: dict[str, Slot] = {}
    number = 1
    for row, column in cells:
        before = len(slots)
        for direction, down, right in (("a", 0, 1), ("d", 1, 0)):
            if (row - down, column - right) in inside or (row + down, column + right) not in inside:
                continue
            run = [(row, column)]
            while (ahead := (run[-1][0] + down, run[-1][1] + right)) in inside:
                run.append(ahead)
            slots[f"{number}{direction}"] = Slot(number, direction, tuple(run))
        number += len(slots) > before
    return slots


def written(frame: Frame, entries: Iterable[tuple[Slot, str]]) -> Frame:
    """The frame with words written into slots."""
    rows = [list(row) for row in frame]
    for slot, word in entries:
        for (row, column), letter in zip(slot.cells, word):
            rows[row][column] = letter
    return tuple("".join(row) for row in rows)


def is_full(frame: Frame) -> bool:
    return not any(OPEN in row for row in frame)


def is_connected(frame: Frame) -> bool:
    unseen = set(open_cells(frame))
    edge = [unseen.pop()] if unseen else []
    while edge:
        row, column = edge.pop()
        near = unseen & {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
        unseen -= near
        edge += near
    return not unseen


def crossings_per_word(frame: Frame) -> float:
    slots = slots_of(frame).values()
    return (sum(len(slot.cells) for slot in slots) - len(open_cells(frame))) / len(slots)
