"""Candidates for a keyed 12 x 12 square, a size at which they barely exist.

The down words are drawn from the 56 that leave 16 modulo 17, the one remainder that twelve words can share.
What is left is to order them so that nine or more rows share another remainder. Modulo 17 the twelve
positions weigh 8 4 2 1 -8 -4 -2 -1 8 4 2 1: six weights, and the same six doubled. So one table of
half-squares serves for both halves, and all 30 million orders that differ are compared at once.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, permutations
from random import Random

import numpy as np
from numpy.typing import NDArray

from puzzles.skeleton.bn.order import has_way_in
from puzzles.skeleton.bn.square import mirrored, spelled
from puzzles.skeleton.frame import Frame

_SIZE, _PRIME, _DOWN = 12, 17, 16
_AGREEING = 9
_HALF = (1, 1, 4, 4, 13, 16)
_WEIGHTS = [pow(2, _SIZE - 1 - position, _PRIME) for position in range(_SIZE)]


def squares(rng: Random) -> Iterator[Frame]:
    """Endless squares whose down words share a remainder, as do most across words."""
    while True:
        for columns in _balanced_sets(rng):
            # Distances do not depend on the order of the columns, so hopeless sets are dropped cheaply.
            unordered = mirrored([spelled(column, _SIZE) for column in columns])
            if len(set(unordered)) < _SIZE or not has_way_in(unordered, 2):
                continue
            for weights in _weighings(columns, rng):
                # Columns of equal weight can trade places. The key survives, so it is left to chance.
                waiting = rng.sample(list(zip(weights, columns)), _SIZE)
                ordered = [waiting.pop([own for own, _ in waiting].index(w))[1] for w in _WEIGHTS]
                yield mirrored([spelled(column, _SIZE) for column in ordered])


def _balanced_sets(rng: Random) -> Iterator[list[int]]:
    """Sets of twelve down words with six N's at each position, made by pairing random sets of six."""
    pool = [word for word in range(1 << _SIZE) if word.bit_count() == 6 and word % _PRIME == _DOWN]
    counts = {word: int(f"{word:b}", 16) for word in pool}  # A hexadecimal digit for each position.
    wanted = int("6" * _SIZE, 16)
    seen: dict[int, list[int]] = {}
    for _draw in range(20_000):
        six = rng.sample(pool, 6)
        own = sum(counts[word] for word in six)
        if len(both := {*six, *seen.get(wanted - own, ())}) == _SIZE:
            yield sorted(both)
        seen[own] = six


@cache
def _halves() -> tuple[NDArray[np.intp], NDArray[np.int16]]:
    """The ways to choose six columns, opposite ones at opposite ends, and the ways to weigh the six."""
    choices = np.array(list(combinations(range(_SIZE), 6)))
    return choices, np.array(sorted(set(permutations(_HALF))), np.int16)


def _weighings(columns: list[int], rng: Random) -> Iterator[list[int]]:
    """Ways to give each column a position's weight so that most rows agree."""
    choices, orders = _halves()
    bits = np.array([[column >> shift & 1 for column in columns] for shift in range(_SIZE)])
    patterns = bits[:, choices] @ (1 << np.arange(6))  # Each row's six letters, for each choice.
    worth = ((np.arange(64)[:, None] >> np.arange(6) & 1) @ orders.T).astype(np.int16)
    left, right = (
        (worth % _PRIME)[patterns],
        (2 * worth % _PRIME)[patterns[:, ::-1]],
    )  # By row, choice, order.
    rows = rng.sample(range(_SIZE), _SIZE)
    for four in (rows[:4], rows[4:8], rows[8:]):  # Usually one of these has none of the stray rows.
        agree = _fingerprint(left[four])[:, :, None] == _fingerprint(-right[four])[:, None, :]
        choice, first, second = np.unravel_index(np.flatnonzero(agree), agree.shape)
        remainders = (left[:, choice, first] + right[:, choice, second]) % _PRIME
        common = remainders[four[0]]
        for hit in np.flatnonzero(((remainders == common).sum(axis=0) >= _AGREEING) & (common != _DOWN)):
            weights = np.empty(_SIZE, int)
            weights[choices[choice[hit]]] = orders[first[hit]]
            weights[choices[-1 - choice[hit]]] = 2 * orders[second[hit]] % _PRIME
            yield weights.tolist()


def _fingerprint(rows: NDArray[np.int16]) -> NDArray[np.int16]:
    """How three rows differ from the first, as one number. Halves whose differences cancel make rows agree."""
    gaps = rows[1:] - rows[0]
    gaps -= gaps // _PRIME * _PRIME  # Many times faster than numpy's `%`.
    packed: NDArray[np.int16] = (gaps[0] * _PRIME + gaps[1]) * _PRIME + gaps[2]
    return packed
