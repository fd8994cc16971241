"""Breadth-first search, for any rule and any number of pegs.

Each position has a number, so a table of every position's distance is one array.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from puzzles.hanoi.rules.tower import PEGS, allowed_steps

_UNSEEN = -1
_DIGITS = str.maketrans(PEGS, "01234")


def position_number(position: str, pegs: int) -> int:
    """A position read as a number in base `pegs`: a digit for each disk, with the smallest disk lowest."""
    largest_first = position[::-1]
    return int(largest_first.translate(_DIGITS), base=pegs)


@lru_cache(maxsize=4)
def _top_disks(disks: int, pegs: int) -> NDArray[np.uint8]:
    """For each peg and numbered position, the index of the top disk; `disks` where the peg is empty."""
    tops = np.full((pegs, pegs**disks), disks, np.uint8)
    for index in reversed(range(disks)):  # Largest first, so that a smaller disk overwrites it.
        for peg in range(pegs):
            # The axes are the digits of the larger disks, this disk's digit, and those of the smaller disks.
            by_digit = tops[peg].reshape(-1, pegs, pegs**index)
            by_digit[:, peg] = index
    return tops


@lru_cache(maxsize=8)
def distances(goal: str, pegs: int, rule: str) -> NDArray[np.int32]:
    """Every numbered position's distance from the goal."""
    return _search(np.array([position_number(goal, pegs)]), len(goal), pegs, rule)


@lru_cache(maxsize=64)
def distances_home(disks: int, peg: str, pegs: int, rule: str) -> NDArray[np.int32]:
    """Every numbered position's distance from the nearest one that has the largest disk on this peg."""
    smaller_disks = np.arange(pegs ** (disks - 1))
    largest_disk = PEGS.index(peg) * pegs ** (disks - 1)
    return _search(largest_disk + smaller_disks, disks, pegs, rule)


def _search(goals: NDArray[np.int_], disks: int, pegs: int, rule: str) -> NDArray[np.int32]:
    """Every numbered position's distance from the nearest goal, searching outwards over reversed moves.

    There can be a million positions, so each round moves the whole frontier at once, as arrays.
    """
    tops = _top_disks(disks, pegs)
    place_values = pegs ** np.arange(disks)

    # The search runs backwards, so each route's second peg is its source.
    steps = allowed_steps(pegs, rule)
    sources = np.array([PEGS.index(step[1]) for step in steps])
    targets = np.array([PEGS.index(step[0]) for step in steps])
    digit_changes = targets - sources

    table = np.full(pegs**disks, _UNSEEN, np.int32)
    frontier = goals
    depth = 0
    while frontier.size:
        table[frontier] = depth
        depth += 1

        # Every legal move, as a route and the place in the frontier that it starts from.
        top_disks = tops[:, frontier]
        route, origin = np.nonzero(top_disks[sources] < top_disks[targets])
        moving_disk = top_disks[sources[route], origin]
        reached = frontier[origin] + digit_changes[route] * place_values[moving_disk]
        reached = reached[table[reached] == _UNSEEN]

        # Drop repeats without sorting. Each entry writes a mark of its own into its position's cell, and of
        # those that share a cell only one reads its mark back. The next round overwrites the marks.
        marks = _UNSEEN - 1 - np.arange(reached.size, dtype=np.int32)
        table[reached] = marks
        frontier = reached[table[reached] == marks]
    return table
