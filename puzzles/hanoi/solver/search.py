"""Breadth-first search, for any rule and any number of pegs.

Each position has a number, so a table of every position's distance is one array.
"""

from functools import cache, lru_cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from puzzles.hanoi.rules.tower import PEGS, allowed_steps

_UNSEEN = -1
_MOST_POSITIONS_KEPT = 4**8  # A table of moves for more positions takes too much memory to keep.
_DIGITS = str.maketrans(PEGS, "01234")


@lru_cache(maxsize=4096)
def position_number(position: str, pegs: int) -> int:
    """A position read as a number in base `pegs`: a digit for each disk, with the smallest disk lowest."""
    largest_first = position[::-1]
    return int(largest_first.translate(_DIGITS), base=pegs)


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


def _predecessors(disks: int, pegs: int, rule: str) -> NDArray[np.int32]:
    """For each numbered position, a row of those from which one step leads to it.

    Between two pegs only one disk can have moved, so a row has a cell for each pair of pegs. If none can, the
    cell holds the position itself.
    """
    tops = _top_disks(disks, pegs)
    place_values = pegs ** np.arange(disks + 1, dtype=np.int32)
    allowed = allowed_steps(pegs, rule)
    columns = []
    for pair in combinations(range(pegs), 2):
        column = np.arange(pegs**disks, dtype=np.int32)
        directions = [(a, b) for a, b in (pair, pair[::-1]) if PEGS[a] + PEGS[b] in allowed]
        for source, target in directions:
            can_go_back = tops[target] < tops[source]
            column += can_go_back * ((source - target) * place_values).take(tops[target])
        if directions:
            columns.append(column)
    return np.stack(columns, axis=1)


_kept_predecessors = cache(_predecessors)


def _search(goals: NDArray[np.int_], disks: int, pegs: int, rule: str) -> NDArray[np.int32]:
    """Every numbered position's distance from the nearest goal, searching backwards from the goals.

    There can be a million positions, so each round moves the whole frontier at once, as arrays.
    """
    is_small = pegs**disks <= _MOST_POSITIONS_KEPT
    predecessors = (_kept_predecessors if is_small else _predecessors)(disks, pegs, rule)
    table = np.full(pegs**disks, _UNSEEN, np.int32)
    frontier = goals
    depth = 0
    while frontier.size:
        table[frontier] = depth
        depth += 1
        reached = predecessors.take(frontier, axis=0).ravel().astype(np.intp)
        frontier = reached.compress(table.take(reached) == _UNSEEN)
        if frontier.size > 1:
            # Drop repeats without sorting. Each entry writes a mark of its own into its position's cell, and
            # of those that share a cell only one reads its mark back. The next round overwrites the marks.
            marks = np.arange(frontier.size, dtype=np.int32)
            table[frontier] = marks
            frontier = frontier.compress(table.take(frontier) == marks)
    return table
