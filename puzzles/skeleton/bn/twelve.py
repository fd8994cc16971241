"""Candidates for a keyed 12 x 12 square, a size at which they barely exist.

The down words are drawn from the few dozen that leave the one remainder that twelve words can share.
What is left is to order them. As a matrix, square @ weights = the rows' remainders. So instead of trying
12! orders, solve for the weights that each wanted set of remainders would need, and look for
an answer that is a rearrangement of the positions' real weights.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product
from random import Random

import numpy as np
from numpy.typing import NDArray

from puzzles.skeleton.bn.square import as_number, as_word, direction_total, mirrored
from puzzles.skeleton.rules.frame import Frame

_SIZE = 12
_STRAYS = 3  # How many across words may miss the remainder that the others share.
_FREE = 3  # The most weights worth guessing, where the equations leave some open.


@dataclass(frozen=True)
class KeyChoice:
    """A key as the setter chooses it: the base in which words are read, and the prime that divides them."""

    base: int
    prime: int

    @property
    def weights(self) -> list[int]:
        return [pow(self.base, _SIZE - 1 - position, self.prime) for position in range(_SIZE)]

    @property
    def down(self) -> int:
        """The remainder that every down word leaves: a twelfth of their total."""
        return direction_total(_SIZE, self.base) * pow(_SIZE, -1, self.prime) % self.prime


KEY_CHOICES = (KeyChoice(2, 13), KeyChoice(2, 17), KeyChoice(2, 19), KeyChoice(3, 17), KeyChoice(3, 19))


def squares(rng: Random, key: KeyChoice | None = None) -> Iterator[Frame]:
    """Endless squares whose down words share a remainder, as do nine or more across words."""
    key = key or rng.choice(
        KEY_CHOICES
    )  # Chosen once, so that the keys that are quick to fit are no commoner.
    while True:
        for columns in _balanced_sets(key, rng):
            for weights in _column_weights(columns, key):
                ordered = _in_position(columns, weights, key, rng)
                yield mirrored([as_word(column, _SIZE) for column in ordered])


def _in_position(columns: list[int], weights: list[int], key: KeyChoice, rng: Random) -> list[int]:
    """Each column at a position of its weight. Where positions weigh the same, chance decides."""
    waiting = rng.sample(list(zip(weights, columns)), _SIZE)
    ordered = []
    for wanted in key.weights:
        column = next(column for weight, column in waiting if weight == wanted)
        waiting.remove((wanted, column))
        ordered.append(column)
    return ordered


def _balanced_sets(key: KeyChoice, rng: Random) -> Iterator[list[int]]:
    """Sets of twelve down words with six N's at each position, made by pairing random sets of six."""
    words = [word for word in range(1 << _SIZE) if word.bit_count() == 6]
    pool = [word for word in words if as_number(as_word(word, _SIZE), key.base) % key.prime == key.down]
    # With a hexadecimal digit for each position, one sum counts the N's at all twelve positions.
    counts = {word: int(f"{word:b}", 16) for word in pool}
    wanted = int("6" * _SIZE, 16)
    seen: dict[int, list[int]] = {}
    for _draw in range(30_000):
        six = rng.sample(pool, 6)
        own = sum(counts[word] for word in six)
        other_six = seen.get(wanted - own, ())
        both = {*six, *other_six}
        if len(both) == _SIZE:
            yield sorted(both)
        seen[own] = six


@cache
def _patterns(key: KeyChoice) -> NDArray[np.int64]:
    """The wanted remainders of the rows, each as a number of equal steps away from the down words' one.

    Most rows are one step away, and the steps add up to the prime itself. Then no smaller set of rows adds
    up to a multiple of it, so none can trade places with down words: the split is forced. One row may be
    no steps away, which leaves it for the count by position to find.
    """
    patterns = []
    for steps in product(range(key.prime - _SIZE + _STRAYS + 1), repeat=_STRAYS):
        if sum(steps) + _SIZE - _STRAYS == key.prime and steps.count(0) <= 1:
            for rows in combinations(range(_SIZE), _STRAYS):
                patterns.append([steps[rows.index(row)] if row in rows else 1 for row in range(_SIZE)])
    table = np.unique(np.array(patterns, np.int64), axis=0)
    # Rows and columns have one total.
    possible: NDArray[np.int64] = table[table @ key.weights % key.prime == 0]
    return possible


def _column_weights(columns: list[int], key: KeyChoice) -> Iterator[list[int]]:
    """Ways to give each column a position's weight so that the rows follow one of the patterns."""
    shifts = np.arange(_SIZE - 1, -1, -1)[:, None]
    square = (np.array(columns) >> shifts) & 1  # 1 for each N.
    reduced, record, pivots = _eliminated(square, key.prime)
    rank = len(pivots)
    free = [column for column in range(_SIZE) if column not in pivots]
    # Past the rank the reduced rows are all zero, so a pattern has to come to zero there too.
    leftovers = _patterns(key) @ record[rank:].T % key.prime
    solvable = _patterns(key)[~leftovers.any(axis=1)]
    if len(free) > _FREE or not len(solvable):
        return
    guesses = np.array(list(product(sorted(set(key.weights)), repeat=len(free))))
    steps = np.arange(1, key.prime)[:, None]
    for pattern in solvable:
        # One right-hand side for each length of step.
        sides = (key.down + steps * pattern) @ record[:rank].T
        weights = np.empty((len(steps), len(guesses), _SIZE), np.int64)
        weights[:, :, free] = guesses
        weights[:, :, pivots] = (sides[:, None] - guesses @ reduced[:rank, free].T) % key.prime
        is_rearrangement = (np.sort(weights) == sorted(key.weights)).all(axis=2)
        yield from weights[is_rearrangement].tolist()


def _eliminated(
    square: NDArray[np.int64], prime: int
) -> tuple[NDArray[np.int64], NDArray[np.int64], list[int]]:
    """Gauss-Jordan modulo the prime: the reduced matrix, the matrix that reduces it, and the pivot columns."""
    both = np.hstack([square, np.eye(_SIZE, dtype=np.int64)])
    pivots: list[int] = []
    for column in range(_SIZE):
        top = len(pivots)
        row = top + both[top:, column].argmax()
        lead = int(both[row, column])
        if lead:
            pivot = both[row] * pow(lead, -1, prime) % prime
            both[row] = both[top]
            both = (both - both[:, column, None] * pivot) % prime
            both[top] = pivot
            pivots.append(column)
    return both[:, :_SIZE], both[:, _SIZE:], pivots
