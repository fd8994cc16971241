"""Laying out frames as magazines do: connected, with half-turn symmetry, on a lattice of lines.

Words lie only on a few chosen rows and columns, the lines. A word starts and ends at a stop, which is the
edge of the frame, or a cell where a line of the other direction crosses its own.

Most random frames are thrown away, so a frame is first judged as a bit set, in which the cell at (row, column)
is bit `row * size + column`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, islice, product
from random import Random
from typing import NamedTuple

from puzzles.skeleton.rules.frame import BLOCK, OPEN, Frame

_LAYOUTS = 10  # On one lattice, so many layouts across are each tried with so many down.

Spans = tuple[tuple[int, int], ...]  # The first and last position of each word along a line.
Weights = tuple[tuple[int, int], ...]  # Word lengths, each with how welcome it is.


@dataclass(frozen=True)
class FrameNeeds:
    """What a frame must have."""

    words: range = range(1, 1000)
    crossings: float = 0  # The fewest for each word.
    lengths: range = range(1, 1000)  # How many different word lengths.
    no_lone_length: bool = False  # A word that alone has its length gives its slot away.
    odd_and_even: bool = False

    def are_met(self, lengths: Sequence[int], crossings: int) -> bool:
        if crossings < self.crossings * len(lengths) or len(lengths) not in self.words:
            return False
        different = set(lengths)
        if self.no_lone_length and min(map(lengths.count, different)) == 1:
            return False
        if self.odd_and_even and len({length % 2 for length in different}) == 1:
            return False
        return len(different) in self.lengths


class _Pattern(NamedTuple):
    """The words along one line. Its cells are given as if it were the first line, and after a half turn there."""

    lengths: tuple[int, ...]
    cells: int
    turned: int


def lay_frame(
    size: int,
    weights: dict[int, int],
    wide: float,
    rng: Random,
    inset: float = 0,
    needs: FrameNeeds = FrameNeeds(),
) -> Frame:
    """A square frame. `weights` says how welcome each word length is, `wide` how often lines are three apart.

    `inset` says how often the outer lines lie one cell in from the edge, so that words stick out past them.
    """
    welcome = tuple(weights.items())
    while True:
        rows = _lines(size, wide, inset, rng)
        columns = _lines(size, wide, inset, rng)
        acrosses = _layouts(size, rows, columns, welcome, rng, is_across=True)
        downs = _layouts(size, columns, rows, welcome, rng, is_across=False)
        pairs = product(islice(acrosses, _LAYOUTS), islice(downs, _LAYOUTS))
        for (across, across_lengths), (down, down_lengths) in pairs:
            if not needs.are_met(across_lengths + down_lengths, crossings=(across & down).bit_count()):
                continue
            if not _is_one_piece(across | down, size):
                continue
            frame = _drawn(across | down, size)
            reaches_the_edges = OPEN in frame[0] and any(row[0] == OPEN for row in frame)
            if reaches_the_edges:
                return frame


def _is_one_piece(cells: int, size: int) -> bool:
    """Whether every cell can be reached from the first, by spreading to neighbours until nothing changes."""
    first_column = sum(1 << row * size for row in range(size))
    last_column = first_column << size - 1
    reached = cells & -cells
    while True:
        sideways = (reached & ~last_column) << 1 | (reached & ~first_column) >> 1
        further = cells & (reached | sideways | reached << size | reached >> size)
        if further == reached:
            return reached == cells
        reached = further


def _drawn(cells: int, size: int) -> Frame:
    marks = "".join([OPEN if cells >> cell & 1 else BLOCK for cell in range(size * size)])
    return tuple(marks[start : start + size] for start in range(0, len(marks), size))


def _lines(size: int, wide: float, inset: float, rng: Random) -> list[int]:
    """Symmetric positions, two or three apart, so that words never touch side by side."""
    while True:
        first = 1 if rng.random() < inset else 0
        gaps = [3 if rng.random() < wide else 2 for _line in range(size // 2)]
        half = [line for line in accumulate([first, *gaps]) if 2 * line <= size - 1]
        middle_gap = size - 1 - 2 * half[-1]  # 0 when the two halves share the middle line.
        if middle_gap in (0, 2, 3):
            return sorted({*half, *(size - 1 - line for line in half)})


def _layouts(
    size: int, lines: list[int], crossed: list[int], weights: Weights, rng: Random, is_across: bool
) -> Iterator[tuple[int, list[int]]]:
    """Endless random ways to put words on the lines of one direction: their cells, and their lengths."""
    stops = tuple(sorted({0, *crossed, size - 1}))
    along, between = (1, size) if is_across else (size, 1)  # How far apart neighbouring cells' bits are.
    pairs = [(line, size - 1 - line) for line in lines if 2 * line <= size - 1]
    menus = [_patterns(stops, weights, along, is_middle=line == opposite) for line, opposite in pairs]
    while True:
        cells = 0
        lengths: list[int] = []
        for (line, opposite), (patterns, chances) in zip(pairs, menus):
            [pattern] = rng.choices(patterns, cum_weights=chances)
            cells |= pattern.cells << line * between
            lengths += pattern.lengths
            if opposite != line:
                cells |= pattern.turned << opposite * between
                lengths += pattern.lengths
        yield cells, lengths


@lru_cache(maxsize=256)
def _patterns(
    stops: tuple[int, ...], weights: Weights, along: int, is_middle: bool
) -> tuple[list[_Pattern], list[float]]:
    """Every pattern for a line, and their cumulative chances."""
    last = stops[-1]
    patterns = []
    chances = []
    for spans, chance in _spans(stops, dict(weights)):
        positions = [position for start, end in spans for position in range(start, end + 1)]
        cells = sum(1 << position * along for position in positions)
        turned = sum(1 << (last - position) * along for position in positions)
        if cells == turned or not is_middle:  # The half turn maps the middle line onto itself.
            patterns.append(_Pattern(tuple(end - start + 1 for start, end in spans), cells, turned))
            chances.append(chance)
    return patterns, list(accumulate(chances))


def _spans(stops: Sequence[int], weights: dict[int, int]) -> Iterator[tuple[Spans, float]]:
    """Every way to put words between these stops, with its chance."""
    if len(stops) < 2:
        yield (), 1
        return
    start = stops[0]
    ends = {end: weights[end - start + 1] for end in stops if weights.get(end - start + 1)}
    total = 1 + sum(ends.values())  # The 1 is for starting no word at this stop.
    for spans, chance in _spans(stops[1:], weights):
        yield spans, chance / total
    for end, weight in ends.items():
        later = [stop for stop in stops if stop > end + 1]
        for spans, chance in _spans(later, weights):
            yield ((start, end), *spans), chance * weight / total
