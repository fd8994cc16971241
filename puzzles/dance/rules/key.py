"""A hidden key that proves a grid's solution unique, after utime's conjecture of 2020. See docs/conjecture.md.

A *cover* is a set of columns that marks every row once. The key gives each row a weight. Modulo a prime, all the
weights sum to 0, each column of the solution sums to 0, and every other column, a *decoy*, sums to 1. A cover holds
every row once, so it sums to 0, and its number of decoys is a multiple of the prime. A cover has fewer columns than
that, so it has no decoy.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from puzzles.dance.rules.grid import Grid

SOLUTION_SUM = 0
DECOY_SUM = 1

Column = frozenset[int]  # The rows that it marks, numbered from 0.


@dataclass(frozen=True)
class Key:
    prime: int
    weights: tuple[int, ...]  # One for each row.

    def sum_of(self, column: Iterable[int]) -> int:
        return sum([self.weights[row] for row in column]) % self.prime


def certifies(rows: Sequence[str], solution: Sequence[int], key: Key) -> bool:
    """Whether `solution` covers the grid, and `key` proves that nothing else does."""
    if len({len(row) for row in rows}) != 1 or len(key.weights) != len(rows):
        return False
    columns = dict(enumerate(columns_of(rows), start=1))
    kept = set(solution)
    if not kept <= columns.keys():
        return False
    covered = sorted(row for number in solution for row in columns[number])
    if covered != list(range(len(rows))):
        return False
    every_cover_is_as_large = len({len(column) for column in columns.values()}) == 1
    if not every_cover_is_as_large or key.prime <= len(solution):
        return False
    # The solution holds every row once, so these sums also show that all the weights sum to 0.
    return all(
        key.sum_of(column) == (SOLUTION_SUM if number in kept else DECOY_SUM)
        for number, column in columns.items()
    )


def columns_of(rows: Sequence[str]) -> list[Column]:
    return list(map(frozenset, Grid.of(rows).marks))
