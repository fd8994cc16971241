"""Laying out frames as magazines do: connected, with half-turn symmetry, on a lattice of lines.

Words lie only on a few chosen rows and columns, the lines. A word starts and ends at a stop, which is a
cell where a line of the other direction crosses its own.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from random import Random

from puzzles.skeleton.frame import Cell, Frame, is_connected
from puzzles.skeleton.letters import BLOCK, OPEN


def lay_frame(size: int, weights: dict[int, int], wide: float, rng: Random) -> Frame:
    """A square frame. `weights` says how welcome each word length is, `wide` how often lines are three apart."""
    while True:
        rows = _lines(size, wide, rng)
        columns = _lines(size, wide, rng)
        across = set(_words(rows, columns, weights, rng))
        down = {(row, column) for column, row in _words(columns, rows, weights, rng)}
        half = across | down
        cells = half | {(size - 1 - row, size - 1 - column) for row, column in half}
        frame = tuple("".join(OPEN if (r, c) in cells else BLOCK for c in range(size)) for r in range(size))
        reaches_the_edges = OPEN in frame[0] and any(row[0] == OPEN for row in frame)
        if reaches_the_edges and is_connected(frame):
            return frame


def _lines(size: int, wide: float, rng: Random) -> list[int]:
    """Symmetric positions from edge to edge, two or three apart, so that words never touch side by side."""
    while True:
        gaps = [3 if rng.random() < wide else 2 for _line in range(size)]
        half = [line for line in accumulate([0, *gaps]) if 2 * line <= size - 1]
        middle_gap = size - 1 - 2 * half[-1]  # 0 when the two halves share the middle line.
        if middle_gap in (0, 2, 3):
            return sorted({*half, *(size - 1 - line for line in half)})


def _words(
    lines: Sequence[int], stops: Sequence[int], weights: dict[int, int], rng: Random
) -> Iterator[Cell]:
    """The cells of words along the first half of `lines`. Each word runs from one stop to another."""
    last = stops[-1]
    for line in lines[: (len(lines) + 1) // 2]:
        spans = _spans(stops, weights, rng)
        is_middle = 2 * line == lines[-1]  # The half turn maps it onto itself, so it must be symmetric.
        while is_middle and spans != {(last - end, last - start) for start, end in spans}:
            spans = _spans(stops, weights, rng)
        yield from ((line, along) for start, end in spans for along in range(start, end + 1))


def _spans(stops: Sequence[int], weights: dict[int, int], rng: Random) -> set[tuple[int, int]]:
    """The first and last positions of random words along one line."""
    spans = set()
    while len(stops) > 1:
        start = stops[0]
        chances = [weights.get(stop - start + 1, 0) for stop in stops]
        chances[0] += 1  # Ending where it starts means that no word starts at this stop.
        [end] = rng.choices(range(len(stops)), chances)
        if end:
            spans.add((start, stops[end]))
        stops = stops[end + 1 :]
    return spans
