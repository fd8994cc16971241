"""Frames and their slots.

A frame is a tuple of rows, in which `#` is a block, `.` is an open cell, and a letter is given to the player.
A grid is a frame with words written in, so it has the same type.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

BLOCK = "#"
OPEN = "."

Frame = tuple[str, ...]
Cell = tuple[int, int]


def in_list_order(words: list[str] | tuple[str, ...]) -> tuple[str, ...]:
    """By length, then alphabet: the one order that says nothing about where a word goes."""
    return tuple(sorted(sorted(words), key=len))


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
        starts_a_slot = False
        for direction, down, right in (("a", 0, 1), ("d", 1, 0)):
            behind = (row - down, column - right)
            ahead = (row + down, column + right)
            if behind in inside or ahead not in inside:
                continue
            run = [(row, column)]
            while ahead in inside:
                run.append(ahead)
                ahead = (ahead[0] + down, ahead[1] + right)
            slots[f"{number}{direction}"] = Slot(number, direction, tuple(run))
            starts_a_slot = True
        if starts_a_slot:
            number += 1
    return slots


def written(frame: Frame, entries: Iterable[tuple[Slot, str]]) -> Frame:
    """The frame with words written into slots."""
    rows = [list(row) for row in frame]
    for slot, word in entries:
        for (row, column), letter in zip(slot.cells, word):
            rows[row][column] = letter
    return tuple("".join(row) for row in rows)


def with_letters(frame: Frame, letters: Mapping[Cell, str]) -> Frame:
    """The frame with single letters written into cells."""
    rows = [list(row) for row in frame]
    for (row, column), letter in letters.items():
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


def words_of(grid: Frame) -> tuple[str, ...]:
    return tuple(slot.read(grid) for slot in slots_of(grid).values())


def emptied(grid: Frame) -> Frame:
    """The frame of a solved grid. A letter that is in no word stays, since no word could supply it."""
    in_words = {cell for slot in slots_of(grid).values() for cell in slot.cells}
    return tuple(
        "".join(OPEN if (r, c) in in_words else mark for c, mark in enumerate(row))
        for r, row in enumerate(grid)
    )
