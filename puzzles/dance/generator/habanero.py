"""Habanero grids: too large to search, and built around a key that proves their one solution. See `rules/key.py`.

The solution's columns share no row, and a solver must not be able to spot them by that. So the grid is made of
*layers*, all dealt in the same way: one is the solution, and each of the others is a cover but for one misplaced mark.
"""

from dataclasses import dataclass
from itertools import count
from random import Random

from puzzles.dance.rules.key import DECOY_SUM, SOLUTION_SUM, Column, Key

MARKS = 4  # In each column.
COLUMNS = 600  # Dancing links solves 300 in about a second. See docs/conjecture.md.
FEWEST_ROWS = 12
MOST_ROWS = 200
_DRAWS_PER_COLUMN = 300  # Before a deal counts as stuck.
_DEALS_PER_LAYER = 20  # Before the weights count as unusable.


@dataclass(frozen=True)
class KeyedGrid:
    rows: tuple[str, ...]  # "o" is a mark and "." is none.
    solution: tuple[int, ...]  # Columns, numbered from 1, in order.
    key: Key


def make(rng: Random, rows: int = 120, columns: int = COLUMNS) -> KeyedGrid:
    """Make a grid. `rows` is a multiple of 4, and `columns` is a multiple of a quarter of `rows`."""
    layers = _count_layers(rows, columns)
    dealt = None
    while dealt is None:
        key = _draw_key(rng, rows, layers)
        dealt = _deal_layers(rng, key, layers)
    return _shuffled(rng, dealt, key)


def prime_for(rows: int) -> int:
    """The smallest prime above the number of columns in a cover."""
    candidates = count(rows // MARKS + 1)
    return next(number for number in candidates if all(number % factor for factor in range(2, number)))


def _count_layers(rows: int, columns: int) -> int:
    if rows % MARKS or not FEWEST_ROWS <= rows <= MOST_ROWS:
        raise ValueError(f"rows must be a multiple of {MARKS} from {FEWEST_ROWS} to {MOST_ROWS}, not {rows}")
    size = rows // MARKS
    most_layers = rows // 3
    if columns % size or not 2 <= columns // size <= most_layers:
        raise ValueError(
            f"columns must be a multiple of {size} from {2 * size} to {most_layers * size}, not {columns}"
        )
    return columns // size


def _draw_key(rng: Random, rows: int, layers: int) -> Key:
    """Random weights that sum to 0. The first few rise in steps of what a layer of decoys sums to."""
    prime = prime_for(rows)
    step = rows // MARKS * DECOY_SUM
    start = rng.randrange(prime)
    weights = [(start + layer * step) % prime for layer in range(layers)]
    weights += [rng.randrange(prime) for _ in range(rows - layers - 1)]
    weights.append(-sum(weights) % prime)
    return Key(prime, tuple(weights))


def _deal_layers(rng: Random, key: Key, layers: int) -> list[Column] | None:
    """All the columns, with the solution first, or None if these weights do not work out.

    Decoy layer n moves a mark from row n - 1 to row n, which adds the step that its sum needs. The next layer
    moves one on again, so in the end only two rows have a mark more or fewer than the rest.
    """
    columns: list[Column] = []
    for layer in range(layers):
        marks = list(range(len(key.weights)))
        if layer:
            marks[layer - 1] = layer
        total = DECOY_SUM if layer else SOLUTION_SUM
        deals = (_deal(rng, key, marks, total, set(columns)) for _ in range(_DEALS_PER_LAYER))
        dealt = next(filter(None, deals), None)
        if dealt is None:
            return None
        columns += dealt
    return columns


def _deal(rng: Random, key: Key, marks: list[int], total: int, taken: set[Column]) -> list[Column] | None:
    """Split the marks at random into new columns that each sum to `total`, or give None when stuck."""
    left = list(marks)
    columns = []
    while left:
        column = _draw_column(rng, key, left, total, taken)
        if column is None:
            return None
        columns.append(column)
        for row in column:
            left.remove(row)
    return columns


def _draw_column(rng: Random, key: Key, marks: list[int], total: int, taken: set[Column]) -> Column | None:
    for _draw in range(_DRAWS_PER_COLUMN):
        rows = rng.sample(marks, MARKS)
        if key.sum_of(rows) == total:
            column = frozenset(rows)
            if len(column) == MARKS and column not in taken:
                return column
    return None


def _shuffled(rng: Random, columns: list[Column], key: Key) -> KeyedGrid:
    """Write the grid with its rows and columns in a random order."""
    row_order = rng.sample(range(len(key.weights)), len(key.weights))
    column_order = rng.sample(columns, len(columns))
    rows = tuple("".join("o" if row in column else "." for column in column_order) for row in row_order)
    solution = tuple(
        number for number, column in enumerate(column_order, start=1) if key.sum_of(column) == SOLUTION_SUM
    )
    return KeyedGrid(rows, solution, Key(key.prime, tuple(key.weights[row] for row in row_order)))
