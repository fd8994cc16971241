"""Shortest solutions: by recursion on three classic pegs, by breadth-first search for the rest."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from puzzles.errors import Illegal
from puzzles.hanoi.rules import PEGS, Tower, fits, moved, routes
from puzzles.i18n import _, local_name

_SEARCHED_DISKS = {3: 10, 4: 10, 5: 8}


def is_classic(tower: Tower) -> bool:
    return (tower.pegs, tower.rule) == (3, "classic")


def check_size(disks: int, pegs: int, rule: str, classic_limit: int) -> None:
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
    return int(distances(tower.goal, tower.pegs, tower.rule)[_number(position, tower.pegs)])


def best_step(tower: Tower, position: str) -> str:
    """The first step of a shortest solution."""
    legal = [step for step in routes(tower.pegs, tower.rule) if fits(position, step)]
    return min(legal, key=lambda step: distance(tower, moved(position, step)))


def solution(tower: Tower, position: str) -> Iterator[str]:
    while position != tower.goal:
        step = best_step(tower, position)
        yield step
        position = moved(position, step)


def third(a: str, b: str) -> str:
    return "ABC".replace(a, "").replace(b, "")


def gather(position: str, peg: str) -> int:
    """The moves it takes to gather every disk on one of three pegs (or to scatter them from it)."""
    moves = 0
    for disk in reversed(range(len(position))):
        if position[disk] != peg:
            # The smaller disks clear off to the third peg; then this one moves, and they follow.
            moves += 2**disk
            peg = third(position[disk], peg)
    return moves


def once_or_twice(position: str, goal: str) -> tuple[int, int]:
    """Three pegs: the cost when the largest misplaced disk moves once, and when it moves twice."""
    disk = max((i for i in range(len(goal)) if position[i] != goal[i]), default=None)
    if disk is None:
        return 0, 0
    source, target = position[disk], goal[disk]
    before, after, spare = position[:disk], goal[:disk], third(source, target)
    once = gather(before, spare) + 1 + gather(after, spare)
    twice = gather(before, target) + 1 + (2**disk - 1) + 1 + gather(after, source)
    return once, twice


def _number(position: str, pegs: int) -> int:
    return sum(PEGS.index(peg) * pegs**disk for disk, peg in enumerate(position))


@lru_cache(maxsize=4)
def _tops(disks: int, pegs: int) -> NDArray[np.uint8]:
    """For each peg and numbered position, the index of the top disk; `disks` where the peg is empty."""
    tops = np.full((pegs, pegs**disks), disks, np.uint8)
    for disk in reversed(range(disks)):
        for peg in range(pegs):
            tops[peg].reshape(-1, pegs, pegs**disk)[:, peg] = disk
    return tops


@lru_cache(maxsize=8)
def distances(goal: str, pegs: int, rule: str) -> NDArray[np.int32]:
    """Every numbered position's distance from the goal, searching outwards over reversed moves."""
    tops = _tops(len(goal), pegs)
    targets, sources = np.array([[PEGS.index(peg) for peg in step] for step in routes(pegs, rule)]).T
    weights = pegs ** np.arange(len(goal))
    table = np.full(pegs ** len(goal), -1, np.int32)
    frontier = np.array([_number(goal, pegs)])
    depth = 0
    while frontier.size:
        table[frontier] = depth
        depth += 1
        here = tops[:, frontier]
        route, origin = np.nonzero(here[sources] < here[targets])
        reached = frontier[origin] + (targets - sources)[route] * weights[here[sources[route], origin]]
        reached = reached[table[reached] == -1]
        # Drop repeats without sorting: of the entries that write to one cell, only one reads itself back.
        marks = -2 - np.arange(reached.size, dtype=np.int32)
        table[reached] = marks
        frontier = reached[table[reached] == marks]
    return table
