"""The usual plan, and the point at which a shortest solution must leave it.

A shortest solution is a series of *legs*. Each brings the largest misplaced disk home, where it then stays.
The *usual plan* makes every leg as short as it can be, with no thought for the next. On three classic pegs that
is the textbook recursion. With more pegs it uses all the spare ones, as a sensible player would.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from puzzles.hanoi.rules.tower import (
    Tower,
    allowed_steps,
    fewest_steps,
    largest_misplaced,
    legal_steps,
    moved,
    top_disk,
)
from puzzles.hanoi.solver import shortest

# The plan may have several equally short legs to choose from, and every such tie is tried.
# Beyond these limits that takes too long. All ranked towers are within them.
_MOST_POSITIONS = 5**7
_MOST_MOVES = {3: 1023, 4: 64, 5: 40}  # By the number of pegs: with more, there are more ties.


@dataclass(frozen=True)
class Leg:
    disk: int
    road: str  # The pegs that the disk stands on in turn, such as `ABC`.
    steps: tuple[str, ...]
    end: str  # The position once the disk is home.


@dataclass(frozen=True)
class TurningPoint:
    """A position from which every leg of the usual plan makes the solution longer than par."""

    opening: tuple[str, ...]  # The steps up to it, which are both usual and shortest.
    position: str
    usual: Leg
    better: list[Leg]  # The legs with which a shortest solution can go on.


def can_compare(tower: Tower) -> bool:
    """Whether the tower is small enough to work out what the usual plan costs."""
    if tower.pegs**tower.disks > _MOST_POSITIONS:
        return False
    return shortest.distance(tower, tower.start) <= _MOST_MOVES[tower.pegs]


@lru_cache(maxsize=4096)
def recursion_cost(tower: Tower) -> int:
    """The moves that the textbook recursion takes, if it is lucky in every choice of peg.

    The largest disk takes a shortest road. Before each of its steps, the others go into one pile on a spare peg.
    """
    if not tower.disks:
        return 0
    smaller, here, home = tower.start[:-1], tower.start[-1], tower.goal[-1]
    if here == home:
        return recursion_cost(replace(tower, start=smaller, goal=tower.goal[:-1]))
    costs = []
    for there in _next_stops(tower, here, home):
        for spare in set(tower.letters) - {here, there}:
            pile = spare * len(smaller)
            making_way = recursion_cost(replace(tower, start=smaller, goal=pile))
            the_rest = recursion_cost(replace(tower, start=pile + there))
            costs.append(making_way + 1 + the_rest)
    return min(costs)


def _next_stops(tower: Tower, here: str, home: str) -> list[str]:
    """The pegs one step along a shortest road."""
    within_reach = [step[1] for step in allowed_steps(tower.pegs, tower.rule) if step[0] == here]
    return [peg for peg in within_reach if fewest_steps(tower, peg, home) < fewest_steps(tower, here, home)]


@lru_cache(maxsize=4096)
def usual_cost(tower: Tower, position: str) -> int:
    """The moves that the usual plan takes from a position, if it is lucky in every tie."""
    if position == tower.goal:
        return 0
    return min(_usual_cost_by(tower, leg) for leg in _usual_legs(tower, position))


@lru_cache(maxsize=16)
def turning_point(tower: Tower) -> TurningPoint | None:
    """Follow the usual plan for as long as it loses nothing.

    There is no turn if it makes par, and none is sought in a tower that is too large to compare.
    """
    if not can_compare(tower):
        return None
    opening: tuple[str, ...] = ()
    position = tower.start
    while position != tower.goal:
        legs = sorted(_usual_legs(tower, position), key=partial(_usual_cost_by, tower))
        to_go = shortest.distance(tower, position)
        sound = [leg for leg in legs if len(leg.steps) + shortest.distance(tower, leg.end) == to_go]
        if not sound:
            return TurningPoint(opening, position, usual=legs[0], better=shortest_legs(tower, position))
        opening += sound[0].steps
        position = sound[0].end
    return None


def shortest_legs(tower: Tower, position: str) -> list[Leg]:
    """The legs that begin a shortest solution."""
    return _legs(tower, position, partial(shortest.distance, tower))


@lru_cache(maxsize=256)
def _usual_legs(tower: Tower, position: str) -> list[Leg]:
    disk = largest_misplaced(position, tower.goal)
    return _legs(tower, position, partial(shortest.distance_home, tower, disk=disk))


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
            moves_the_disk = top_disk(leg.end, step[0]) == leg.disk
            road = leg.road + step[1] if moves_the_disk else leg.road
            yield Leg(leg.disk, road, steps=(*leg.steps, step), end=after)
