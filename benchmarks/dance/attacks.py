"""Recovering the key from the grid alone, by linear algebra modulo the prime.

Each attack knows how keys work. It takes a grid's rows and gives the solution that the recovered key certifies.
The two that guess go on until they succeed, so run them with a limit.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from random import Random

import numpy as np

from benchmarks.dance.surface import marks_of
from puzzles.dance.generator.habanero import prime_for
from puzzles.dance.rules.key import Key, certifies, columns_of


def row_equations(rows: Sequence[str]) -> list[int]:
    """All but one of the columns that mark a row are decoys, so their sums add up to its marks less one.

    That is a linear equation in the weights for each row, with nothing to guess.
    """
    prime = prime_for(len(rows))
    marks = marks_of(rows)
    shared_columns = marks.astype(float) @ marks.T  # NumPy multiplies floats far faster than integers.
    decoys = marks.sum(axis=1) - 1
    all_sum_to_zero = [1] * len(rows) + [0]
    equations = np.vstack([np.column_stack([shared_columns, decoys]), all_sum_to_zero])
    return _first_certified(rows, _solutions((equations % prime).astype(np.int16), prime))


def guessing(rows: Sequence[str]) -> list[int]:
    """Guess that just enough columns to fix the weights are all decoys, and start afresh if they are not."""

    def candidates() -> Iterator[np.ndarray]:
        rng = Random(0)
        while True:
            guess = _Guess(rows, rng)
            yield from guess.keys_among(guess.sums()[np.newaxis])

    return _first_certified(rows, candidates())


def swapping(rows: Sequence[str]) -> list[int]:
    """Guessing, with two savings from information-set decoding.

    One guessed column may be wrong (after Lee and Brickell), and the next guess swaps a single column, which
    takes one step of elimination (after Canteaut and Chabaud).
    """

    def candidates() -> Iterator[np.ndarray]:
        rng = Random(0)
        guess = _Guess(rows, rng)
        while True:
            yield from guess.keys_among(guess.sums_with_one_wrong())
            guess.swap(rng)

    return _first_certified(rows, candidates())


class _Guess:
    """Some columns that are taken for decoys, and a table that writes every other column in terms of them.

    The table's first column marks every row, and is known to sum to 0. The grid's columns follow. Last come
    columns of a single mark, whose sums are the weights.
    """

    def __init__(self, rows: Sequence[str], rng: Random) -> None:
        height, width = len(rows), len(rows[0])
        self.prime = prime_for(height)
        self.grid = range(1, width + 1)
        self.table = np.column_stack([np.ones(height), marks_of(rows), np.eye(height)]).astype(np.int16)
        singles = range(self.grid.stop, self.grid.stop + height)
        _eliminate(self.table, [0, *rng.sample(self.grid, width), *singles], self.prime)

    def sums(self) -> np.ndarray:
        """What each column sums to, if every guessed column sums to 1."""
        return _reduced(self.table[1:].sum(axis=0, dtype=np.int16), self.prime)

    def sums_with_one_wrong(self) -> np.ndarray:
        """A line of sums for each guessed column, if that one sums to 0 instead."""
        return _reduced(self.sums() - self.table[1:], self.prime)

    def keys_among(self, lines: np.ndarray) -> np.ndarray:
        """The weights from those lines in which all the grid's columns sum to 0 or 1."""
        fitting = lines[:, self.grid.start : self.grid.stop].max(axis=1) <= 1
        return lines[fitting, self.grid.stop :]

    def swap(self, rng: Random) -> None:
        line = rng.randrange(1, len(self.table))
        column = rng.choice(self.grid)
        if self.table[line, column]:
            _pivot(self.table, line, column, self.prime)


def _first_certified(rows: Sequence[str], candidates: Iterable[np.ndarray]) -> list[int]:
    columns = columns_of(rows)
    for weights in candidates:
        key = Key(prime_for(len(rows)), tuple(weights.tolist()))
        solution = [number for number, column in enumerate(columns, start=1) if key.sum_of(column) == 0]
        if certifies(rows, solution, key):
            return solution
    raise ValueError("The grid has no key")


def _solutions(equations: np.ndarray, prime: int) -> Iterator[np.ndarray]:
    """Every solution of equations that have one. Each line is the coefficients and then the total."""
    unknowns = range(equations.shape[1] - 1)
    fixed = _eliminate(equations, unknowns, prime)
    free = [unknown for unknown in unknowns if unknown not in fixed]
    reduced = equations[: len(fixed)]
    for choice in product(range(prime), repeat=len(free)):
        values = np.zeros(len(unknowns), dtype=int)
        values[free] = choice
        values[fixed] = (reduced[:, -1] - reduced[:, :-1] @ values) % prime
        yield values


def _eliminate(table: np.ndarray, columns: Iterable[int], prime: int) -> list[int]:
    """Gauss-Jordan elimination in place, on each column that is independent of those before it. Gives those."""
    pivots: list[int] = []
    for column in columns:
        line = len(pivots)
        [usable] = table[line:, column].nonzero()
        if usable.size:
            if usable[0]:
                other = line + usable[0]
                table[[line, other]] = table[[other, line]]
            _pivot(table, line, column, prime)
            pivots.append(column)
        if len(pivots) == len(table):
            break
    return pivots


def _pivot(table: np.ndarray, line: int, column: int, prime: int) -> None:
    """Make the column 1 on this line and 0 on the others."""
    scaled = table[line] * pow(int(table[line, column]), -1, prime) % prime
    table[:] = _reduced(table - table[:, column, np.newaxis] * scaled, prime)
    table[line] = scaled


def _reduced(values: np.ndarray, prime: int) -> np.ndarray:
    """`values % prime`. NumPy has vector instructions for dividing, but not for remainders."""
    return values - values // prime * prime
