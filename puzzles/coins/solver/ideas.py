"""The idea that a position turns on: what a player has to see in order to solve it within par."""

from dataclasses import replace

from puzzles.coins.rules.scale import Setup
from puzzles.coins.solver.knowledge import Knowledge, weighings_for
from puzzles.coins.solver.one_fake import OneFake
from puzzles.coins.solver.two_fakes.graph import Graph, bits
from puzzles.coins.solver.two_fakes.knowledge import TwoFakes


def of(known: Knowledge) -> str:
    """The idea's name. `teach/ideas.py` has a sentence for each."""
    if known.setup.is_riddle:
        return "impossible"
    if known.setup.is_marathon:
        return "blocks"
    if isinstance(known, OneFake):
        return _with_one_fake(known)
    if isinstance(known, TwoFakes):
        return _with_two_fakes(known)
    if known.setup.kind == "mystery":
        return "majority"
    return "yardstick" if _measures_with_a_fake(known) else "sets"


def _with_one_fake(known: OneFake) -> str:
    """Before a tilt, take each advantage away in turn, and see whether the solver then needs longer."""
    heavy, light = known.suspects
    if not heavy or not light:
        return "thirds"
    if not heavy & light:
        return "match"
    needed = known.needed()
    if OneFake(replace(known.setup, kind="either"), known.history).needed() != needed:
        return "unweighed"
    if OneFake(Setup(known.setup.kind, coins=len(heavy))).needed() != needed:
        return "borrow"
    return "direction"


def _with_two_fakes(known: TwoFakes) -> str:
    graph, _coins = known.position
    if "fake" in known.marks().values():  # Only the other one is left to find.
        return "thirds"
    if _groups_must_share(known):
        return "groups"
    return "pairs" if _is_connected(graph) else "camps"


def _groups_must_share(known: TwoFakes) -> bool:
    """Whether any coin of one group may go with any of another, and a search of each in turn is too slow."""
    graph, _coins = known.position
    groups = set(graph.partners)
    if len(groups) != 2:
        return False
    in_turn = sum(weighings_for(group.bit_count()) for group in groups)
    return in_turn > (known.needed() or 0)


def _is_connected(graph: Graph) -> bool:
    """Whether a chain of possible pairs leads from the first suspect to every other."""
    reached = 1
    for _round in graph.partners:
        for suspect in bits(reached):
            reached |= graph.partners[suspect]
    return reached.bit_count() == len(graph.partners)


def _measures_with_a_fake(known: Knowledge) -> bool:
    """Whether the solver's first weighing has more known fakes on one pan than on the other."""
    fakes = {coin for coin, mark in known.marks().items() if mark == "fake"}
    pans = known.best(known.needed() or 0) if fakes else None
    if pans is None:
        return False
    left, right = pans
    return len(fakes.intersection(left)) != len(fakes.intersection(right))
