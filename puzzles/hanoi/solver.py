"""Shortest solutions: by recursion on three classic pegs, by breadth-first search for the rest."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from puzzles.errors import Illegal
from puzzles.hanoi.rules import PEGS, Tower, largest_misplaced, legal_steps, moved, routes
from puzzles.i18n import _, local_name

_SEARCHED_DISKS = {3: 10, 4: 10, 5: 8}  # The most disks that the search takes on, by the number of pegs.
_UNSEEN = -1
_DIGITS = str.maketrans(PEGS, "01234")


def is_classic(tower: Tower) -> bool:
    return (tower.pegs, tower.rule) == (3, "classic")


def check_size(disks: int, pegs: int, rule: str, classic_limit: int) -> None:
    """Refuse a tower that is too large. Three classic pegs need no search, so the caller sets their limit."""
    if pegs not in _SEARCHED_DISKS:
        raise Illegal(_("There can be 3, 4 or 5 pegs."))
    most = classic_limit if (pegs, rule) == (3, "classic") else _SEARCHED_DISKS[pegs]
    if not 1 <= disks <= most:
        raise Illegal(
            _(
                "With {pegs} pegs and the {rule} rule there can be 1 to {most} disks.",
                pegs=pegs,
                rule=local_name(rule),
                most=most,
            )
        )


def distance(tower: Tower, position: str) -> int:
    """The fewest moves from a position to the goal."""
    if is_classic(tower):
        return min(once_or_twice(position, tower.goal))
    table = distances(tower.goal, tower.pegs, tower.rule)
    return int(table[_number(position, tower.pegs)])


def distance_home(tower: Tower, position: str, disk: int) -> int:
    """The fewest moves that bring one disk to its goal peg, wherever that leaves the smaller ones."""
    table = _distances_home(disk, tower.goal[disk - 1], tower.pegs, tower.rule)
    return int(table[_number(position[:disk], tower.pegs)])


def best_step(tower: Tower, position: str) -> str:
    """The first step of a shortest solution."""
    return min(legal_steps(tower, position), key=lambda step: distance(tower, moved(position, step)))


def solution(tower: Tower, position: str) -> Iterator[str]:
    """The steps of a shortest way from a position to the goal."""
    while position != tower.goal:
        step = best_step(tower, position)
        yield step
        position = moved(position, step)


def third(a: str, b: str) -> str:
    """Of three pegs, the one that is neither of these."""
    return "ABC".replace(a, "").replace(b, "")


def gather(position: str, peg: str) -> int:
    """The moves it takes to gather every disk on one of three pegs (or to scatter them from it)."""
    moves = 0
    for index in reversed(range(len(position))):
        if position[index] != peg:
            # The smaller disks must first gather on the third peg. Then this disk moves (1), and they
            # follow it as a whole tower (2**index - 1).
            moves += 2**index
            peg = third(position[index], peg)
    return moves


def once_or_twice(position: str, goal: str) -> tuple[int, int]:
    """Three pegs: the cost when the largest misplaced disk moves once, and when it moves twice."""
    disk = largest_misplaced(position, goal)
    if not disk:
        return 0, 0
    smaller = disk - 1  # How many disks are smaller, and so also this one's index.
    source = position[smaller]
    target = goal[smaller]
    spare = third(source, target)
    smaller_now = position[:smaller]
    smaller_at_goal = goal[:smaller]

    # The smaller disks wait on the spare peg while it goes straight to the target.
    once = gather(smaller_now, spare) + 1 + gather(smaller_at_goal, spare)

    # They wait on the target while it goes to the spare peg, and cross to the source to let it finish.
    crossing = 2**smaller - 1
    twice = gather(smaller_now, target) + 1 + crossing + 1 + gather(smaller_at_goal, source)
    return once, twice


def _number(position: str, pegs: int) -> int:
    """A position read as a number in base `pegs`: a digit for each disk, with the smallest disk lowest."""
    largest_first = position[::-1]
    return int(largest_first.translate(_DIGITS), base=pegs)


@lru_cache(maxsize=4)
def _tops(disks: int, pegs: int) -> NDArray[np.uint8]:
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
    return _search(np.array([_number(goal, pegs)]), len(goal), pegs, rule)


@lru_cache(maxsize=64)
def _distances_home(disks: int, peg: str, pegs: int, rule: str) -> NDArray[np.int32]:
    """Every numbered position's distance from the nearest one that has the largest disk on this peg."""
    smaller_disks = np.arange(pegs ** (disks - 1))
    largest_disk = PEGS.index(peg) * pegs ** (disks - 1)
    return _search(largest_disk + smaller_disks, disks, pegs, rule)


def _search(goals: NDArray[np.int_], disks: int, pegs: int, rule: str) -> NDArray[np.int32]:
    """Every numbered position's distance from the nearest goal, searching outwards over reversed moves.

    There can be a million positions, so each round moves the whole frontier at once, as arrays.
    """
    tops = _tops(disks, pegs)
    place_values = pegs ** np.arange(disks)

    # The search runs backwards, so each route's second peg is its source.
    steps = routes(pegs, rule)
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
