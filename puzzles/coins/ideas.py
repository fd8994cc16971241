"""The idea that a position turns on, as found by its solver."""

from dataclasses import replace

from puzzles.coins import two
from puzzles.coins.knowledge import Knowledge, thirds
from puzzles.coins.scale import Setup
from puzzles.coins.single import Suspects
from puzzles.i18n import N_

SENTENCES = {
    "thirds": N_(
        "Every suspect would tip the scale the same way, so weigh a third against a third "
        "and leave a third aside."
    ),
    "match": N_(
        "Some suspects can only be heavy and others only light, so match the pans: "
        "a tilt then keeps just the heavy suspects that sank and the light ones that rose."
    ),
    "direction": N_(
        "Each suspect may be heavy or light, but a tilt gives every coin on the scale a direction, "
        "and the later weighings must use it."
    ),
    "borrow": N_(
        "Borrow a coin that is known to be genuine, so that the pans can hold unequal numbers of suspects."
    ),
    "unweighed": N_(
        "You need not say whether the fake is heavy or light, so one suspect can stay off the scale to the end."
    ),
    "groups": N_(
        "There is one fake in each of two groups, and searching them in turn takes too long, "
        "so make a weighing tell you about both."
    ),
    "camps": N_(
        "The suspects fall into camps, with both fakes in the same camp, "
        "so count the pairs of all the camps together and split that total three ways."
    ),
    "pairs": N_("Count the pairs that may be the fakes, not the coins, and split those pairs three ways."),
    "yardstick": N_("A coin that is known to be fake is still useful: weigh with it, to measure the others."),
    "sets": N_(
        "A balance only compares how many fakes each pan holds, "
        "so count the sets that may be the fakes and split those three ways."
    ),
    "majority": N_(
        "Heavy fakes look just like light fakes among the other coins, "
        "so sort the coins into heavier and lighter, and name the smaller group."
    ),
    "blocks": N_("Sort a few coins at a time, and compare whole blocks later."),
    "impossible": N_(
        "Heavy fakes look just like light fakes among the other coins, so no weighing can prove an answer."
    ),
}


def of(known: Knowledge) -> str:
    """One of the names in `SENTENCES`."""
    if known.setup.is_riddle:
        return "impossible"
    if known.setup.is_marathon:
        return "blocks"
    if isinstance(known, Suspects):
        return _with_one_fake(known)
    if isinstance(known, two.Pairs):
        return _with_two_fakes(known)
    if known.setup.kind == "mystery":
        return "majority"
    return "yardstick" if _measures_with_a_fake(known) else "sets"


def _with_one_fake(known: Suspects) -> str:
    """Before a tilt, take each advantage away in turn, and see whether the solver then needs longer."""
    heavy, light = known.suspects
    if not heavy or not light:
        return "thirds"
    if not heavy & light:
        return "match"
    needed = known.needed()
    if Suspects(replace(known.setup, kind="either"), known.history).needed() != needed:
        return "unweighed"
    if Suspects(Setup(known.setup.kind, coins=len(heavy))).needed() != needed:
        return "borrow"
    return "direction"


def _with_two_fakes(known: two.Pairs) -> str:
    graph, _coins = known.position
    if "fake" in known.marks().values():  # Only the other one is left to find.
        return "thirds"
    if _groups_must_share(known):
        return "groups"
    return "pairs" if _is_connected(graph) else "camps"


def _groups_must_share(known: two.Pairs) -> bool:
    """Whether any coin of one group may go with any of another, and a search of each in turn is too slow."""
    graph, _coins = known.position
    groups = set(graph.partners)
    if len(groups) != 2:
        return False
    in_turn = sum(thirds(group.bit_count()) for group in groups)
    return in_turn > (known.needed() or 0)


def _is_connected(graph: two.Graph) -> bool:
    """Whether a chain of possible pairs leads from the first suspect to every other."""
    reached = 1
    for _round in graph.partners:
        for suspect in two.bits(reached):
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
