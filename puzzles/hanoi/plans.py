"""The usual plan, and the point at which a shortest solution must leave it.

Any sensible solution is a series of *legs*. Each brings the largest misplaced disk home, where it then stays.
The *usual plan* makes every leg as short as it can be, with no thought for the next. On three classic pegs that
is the textbook recursion. Elsewhere it also makes full use of the spare pegs, so it is a fair rival.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial

from puzzles.hanoi import solver
from puzzles.hanoi.rules import Tower, largest_misplaced, legal_steps, moved, top

# Comparing every tie takes too long beyond these. All ranked towers are within them.
_MOST_POSITIONS = 5**7
_MOST_MOVES = 64


@dataclass(frozen=True)
class Leg:
    disk: int
    road: str  # The pegs that the disk stands on in turn, such as `ABC`.
    steps: tuple[str, ...]
    end: str  # The position once the disk is home.


@dataclass(frozen=True)
class Turn:
    """A position from which every leg of the usual plan loses ground."""

    opening: tuple[str, ...]  # The steps up to it, which are both usual and shortest.
    position: str
    usual: Leg
    usual_total: int  # The moves in the whole game, for one who keeps to the usual plan from here.
    better: list[Leg]  # The legs with which a shortest solution can go on.


def can_compare(tower: Tower) -> bool:
    return tower.pegs**tower.disks <= _MOST_POSITIONS and solver.distance(tower, tower.start) <= _MOST_MOVES


@lru_cache(maxsize=4096)
def usual_cost(tower: Tower, position: str) -> int:
    """The moves that the usual plan takes from a position, if it is lucky in every tie."""
    if position == tower.goal:
        return 0
    return min(_usual_cost_by(tower, leg) for leg in _usual_legs(tower, position))


def turning_point(tower: Tower) -> Turn | None:
    """Follow the usual plan for as long as it loses nothing. There is no turn if it makes par."""
    opening: tuple[str, ...] = ()
    position = tower.start
    while position != tower.goal:
        legs = sorted(_usual_legs(tower, position), key=partial(_usual_cost_by, tower))
        to_go = solver.distance(tower, position)
        sound = [leg for leg in legs if len(leg.steps) + solver.distance(tower, leg.end) == to_go]
        if not sound:
            total = len(opening) + usual_cost(tower, position)
            return Turn(opening, position, legs[0], total, better=shortest_legs(tower, position))
        opening += sound[0].steps
        position = sound[0].end
    return None


def shortest_legs(tower: Tower, position: str) -> list[Leg]:
    """The legs that begin a shortest solution."""
    return _legs(tower, position, partial(solver.distance, tower))


def _usual_legs(tower: Tower, position: str) -> list[Leg]:
    disk = largest_misplaced(position, tower.goal)
    return _legs(tower, position, partial(solver.distance_home, tower, disk=disk))


def _usual_cost_by(tower: Tower, leg: Leg) -> int:
    return len(leg.steps) + usual_cost(tower, leg.end)


def _legs(tower: Tower, position: str, distance: Callable[[str], int]) -> list[Leg]:
    """The legs in which every step lessens `distance`. Of those with the same road and end, one is enough."""
    disk = largest_misplaced(position, tower.goal)
    home = tower.goal[disk - 1]
    finished = []
    under_way = [Leg(disk, road=position[disk - 1], steps=(), end=position)]
    while under_way:
        longer = {(leg.road, leg.end): leg for short in under_way for leg in _extend(tower, short, distance)}
        finished += [leg for leg in longer.values() if leg.road.endswith(home)]
        under_way = [leg for leg in longer.values() if not leg.road.endswith(home)]
    return finished


def _extend(tower: Tower, leg: Leg, distance: Callable[[str], int]) -> Iterator[Leg]:
    """The leg with one more step, in each way that lessens `distance`."""
    before = distance(leg.end)
    for step in legal_steps(tower, leg.end):
        after = moved(leg.end, step)
        if distance(after) < before:
            moves_the_disk = top(leg.end, step[0]) == leg.disk
            road = leg.road + step[1] if moves_the_disk else leg.road
            yield Leg(leg.disk, road, steps=(*leg.steps, step), end=after)
