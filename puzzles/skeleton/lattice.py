"""Laying out frames as magazines do: connected, with half-turn symmetry, on a lattice of lines."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from random import Random

from puzzles.skeleton.frame import Cell, Frame, is_connected
from puzzles.skeleton.letters import BLOCK, OPEN


def lay_frame(size: int, weights: dict[int, int], wide: float, rng: Random) -> Frame:
    """A square frame. `weights` says how welcome each word length is, `wide` how often lines are three apart."""
    while True:
        rows, columns = _lines(size, wide, rng), _lines(size, wide, rng)
        cells = set(_words(rows, columns, weights, rng))
        cells |= {(row, column) for column, row in _words(columns, rows, weights, rng)}
        cells |= {(size - 1 - row, size - 1 - column) for row, column in cells}
        frame = tuple("".join(OPEN if (r, c) in cells else BLOCK for c in range(size)) for r in range(size))
        if OPEN in frame[0] and any(row[0] == OPEN for row in frame) and is_connected(frame):
            return frame


def _lines(size: int, wide: float, rng: Random) -> list[int]:
    """Symmetric positions from edge to edge, two or three apart, so that words never touch side by side."""
    while True:
        gaps = [3 if rng.random() < wide else 2 for _line in range(size)]
        half = [line for line in accumulate([0, *gaps]) if 2 * line <= size - 1]
        if size - 1 - 2 * half[-1] in (0, 2, 3):
            return sorted({*half, *(size - 1 - line for line in half)})


def _words(
    lines: Sequence[int], stops: Sequence[int], weights: dict[int, int], rng: Random
) -> Iterator[Cell]:
    """The cells of words along the first half of `lines`. Each word runs from one stop to another."""
    last = stops[-1]
    for line in lines[: (len(lines) + 1) // 2]:
        spans = _spans(stops, weights, rng)
        while 2 * line == lines[-1] and spans != {(last - end, last - start) for start, end in spans}:
            spans = _spans(stops, weights, rng)  # The middle line is its own mirror image.
        yield from ((line, along) for start, end in spans for along in range(start, end + 1))


def _spans(stops: Sequence[int], weights: dict[int, int], rng: Random) -> set[tuple[int, int]]:
    spans = set()
    while len(stops) > 1:
        # Ending where it starts, a "word" of one cell just passes the stop by.
        end = rng.choices(
            range(len(stops)), [weights.get(stop - stops[0] + 1, 0) + (stop == stops[0]) for stop in stops]
        )[0]
        if end:
            spans.add((stops[0], stops[end]))
        stops = stops[end + 1 :]
    return spans
