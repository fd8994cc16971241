"""The idea that a tower turns on: what all its shortest solutions do, and the usual plan does not."""

from collections.abc import Callable

from puzzles.hanoi.rules.tower import Tower, fewest_steps, top_disk
from puzzles.hanoi.solver import shortest, usual_plan
from puzzles.hanoi.solver.usual_plan import Leg, TurningPoint


def of(tower: Tower) -> str:
    """The idea's name. `teach/ideas.py` has a sentence for each."""
    if not usual_plan.can_compare(tower):
        return "plain"
    turn = usual_plan.turning_point(tower)
    return _idea_at(tower, turn) if turn else _usual_idea(tower)


def _usual_idea(tower: Tower) -> str:
    """Where the usual plan makes par, the idea is how it brings the first disk home."""
    legs = usual_plan.shortest_legs(tower, tower.start)
    if all(len(leg.road) > 2 for leg in legs):
        return "stages"
    if usual_plan.recursion_cost(tower) == shortest.distance(tower, tower.start):
        return "recursion"
    if all(len(set(leg.end[: leg.disk - 1])) > 1 for leg in legs):
        return "spread"
    return "plain"


def _idea_at(tower: Tower, turn: TurningPoint) -> str:
    """The first feature that every better leg has, and the usual one lacks."""

    def is_needed(feature: Callable[[Tower, Leg], bool]) -> bool:
        return all(feature(tower, leg) for leg in turn.better) and not feature(tower, turn.usual)

    if is_needed(_goes_the_long_way):
        return "late detour" if turn.opening else "detour"
    if all(leg.road != turn.usual.road for leg in turn.better):
        return "other road"
    if is_needed(_next_is_home):
        return "head start"
    if is_needed(_next_is_on_top):
        return "stay on top"
    return "parking"


def _goes_the_long_way(tower: Tower, leg: Leg) -> bool:
    steps = len(leg.road) - 1
    return steps > fewest_steps(tower, leg.road[0], leg.road[-1])


def _next_is_home(tower: Tower, leg: Leg) -> bool:
    next_disk = leg.disk - 1
    return leg.end[next_disk - 1] == tower.goal[next_disk - 1]


def _next_is_on_top(tower: Tower, leg: Leg) -> bool:
    next_disk = leg.disk - 1
    return top_disk(leg.end, leg.end[next_disk - 1]) == next_disk
