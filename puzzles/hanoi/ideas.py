"""The idea that a tower turns on: what all its shortest solutions do, and the usual plan does not."""

from collections.abc import Callable

from puzzles.hanoi import plans, solver
from puzzles.hanoi.plans import Leg, Turn
from puzzles.hanoi.rules import Tower, fewest_steps, largest_misplaced, top
from puzzles.i18n import N_, _

# `disk` is the one that is being brought home, and `next` is one size smaller.
_SENTENCES = {
    "plain": N_(
        "Work from the largest disk down: clear its way, move it, and then do the same for the rest."
    ),
    "recursion": N_(
        "Recursion: pile the smaller disks on the spare peg, move disk {disk}, and then do the same for the rest."
    ),
    "spread": N_(
        "Spread out: share the smaller disks among the spare pegs, and disk {disk} gets home sooner."
    ),
    "stages": N_("By stages: disk {disk} cannot go straight home, so clear its way one step at a time."),
    "detour": N_(
        "A detour: disk {disk} takes an extra step, which saves the smaller disks more than it costs."
    ),
    "late detour": N_("A late detour: begin as usual, but then send disk {disk} home by a longer road."),
    "other road": N_(
        "The other road: disk {disk} has more than one way home, and the usual plan takes the wrong one."
    ),
    "head start": N_("A head start: have disk {next} on its own goal peg by the time disk {disk} gets home."),
    "stay on top": N_("Stay on top: while you make way for disk {disk}, do not leave disk {next} buried."),
    "parking": N_("Careful parking: bring disk {disk} home later, with the smaller disks better placed."),
}


def name(tower: Tower) -> str:
    if not plans.can_compare(tower):
        return "plain"
    turn = plans.turning_point(tower)
    return _idea_at(tower, turn) if turn else _usual_idea(tower)


def sentence(tower: Tower) -> str:
    turn = plans.turning_point(tower)
    disk = largest_misplaced(turn.position if turn else tower.start, tower.goal)
    return _(_SENTENCES[name(tower)], disk=disk, next=disk - 1)


def _usual_idea(tower: Tower) -> str:
    """Where the usual plan makes par, the idea is how it brings the first disk home."""
    legs = plans.shortest_legs(tower, tower.start)
    if all(len(leg.road) > 2 for leg in legs):
        return "stages"
    if plans.recursion_cost(tower) == solver.distance(tower, tower.start):
        return "recursion"
    if all(len(set(leg.end[: leg.disk - 1])) > 1 for leg in legs):
        return "spread"
    return "plain"


def _idea_at(tower: Tower, turn: Turn) -> str:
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
    return top(leg.end, leg.end[next_disk - 1]) == next_disk
