"""Shortest solutions: by recursion on three classic pegs, by breadth-first search for the rest."""

from collections.abc import Iterator

from puzzles.errors import Illegal
from puzzles.hanoi.rules.state import Instance
from puzzles.hanoi.rules.tower import Tower, legal_steps, moved
from puzzles.hanoi.solver.recursion import once_or_twice
from puzzles.i18n import _, local_name

_SEARCHED_DISKS = {3: 10, 4: 10, 5: 8}  # The most disks that the search takes on, by the number of pegs.


def is_classic(tower: Tower) -> bool:
    """Whether it can be solved by recursion, with no search."""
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
    from puzzles.hanoi.solver import search  # It needs numpy, which only a process that searches should load.

    table = search.distances(tower.goal, tower.pegs, tower.rule)
    return table.item(search.position_number(position, tower.pegs))


def distance_home(tower: Tower, position: str, disk: int) -> int:
    """The fewest moves that bring one disk to its goal peg, wherever that leaves the smaller ones."""
    from puzzles.hanoi.solver import search

    table = search.distances_home(disk, tower.goal[disk - 1], tower.pegs, tower.rule)
    return table.item(search.position_number(position[:disk], tower.pegs))


def lost_by(tower: Tower, position: str, step: str) -> int:
    """The moves that a step adds to a shortest solution."""
    return 1 + distance(tower, moved(position, step)) - distance(tower, position)


def best_step(tower: Tower, position: str) -> str:
    """The first step of a shortest solution."""
    return min(legal_steps(tower, position), key=lambda step: distance(tower, moved(position, step)))


def solution(tower: Tower, position: str) -> Iterator[str]:
    """The steps of a shortest way from a position to the goal."""
    while position != tower.goal:
        step = best_step(tower, position)
        yield step
        position = moved(position, step)


def with_par(tower: Tower) -> Instance:
    """The tower as a puzzle to play."""
    return Instance(tower, par=distance(tower, tower.start))
