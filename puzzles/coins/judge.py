"""Judging from the weighings alone: which solver knows a kind, the devious scale, and proof."""

from puzzles.coins import marathon, two
from puzzles.coins.knowledge import Knowledge
from puzzles.coins.scale import MAX_COINS, RESULTS, History, Pans, Setup, World
from puzzles.coins.single import Suspects
from puzzles.coins.subsets import Subsets
from puzzles.errors import Illegal
from puzzles.i18n import _


def knowledge(setup: Setup, history: History = ()) -> Knowledge:
    if setup.kind in ("many", "mystery"):
        return marathon.Marathon(setup, history) if setup.is_marathon else Subsets(setup, history)
    return two.Pairs(setup, history) if setup.kind == "two" else Suspects(setup, history)


def check(setup: Setup, least: int = 1) -> None:
    """Refuse a set-up that is no puzzle, or is beyond its solver."""
    most = {"two": two.MOST_COINS, "many": marathon.MOST_COINS, "mystery": marathon.MOST_COINS}.get(
        setup.kind, MAX_COINS
    )
    least = max(least, 3 if setup.majority else setup.fakes.start)
    if not least <= setup.coins <= most:
        raise Illegal(_("With that kind there can be {least} to {most:,} coins.", least=least, most=most))
    if setup.majority and setup.kind != "mystery":
        raise Illegal(_("`majority` goes only with `kind:mystery`."))
    if setup.is_riddle and setup.spare:
        raise Illegal(_("A mystery has a spare coin only with `majority:yes`."))


def branches(known: Knowledge, pans: Pans) -> dict[str, Knowledge]:
    """What would be known after each result that a weighing can still have."""
    after = {result: known.after(pans, result) for result in RESULTS}
    return {result: branch for result, branch in after.items() if branch.worlds(1)}


def devious(known: Knowledge, pans: Pans, budget: int) -> str:
    """The result that leaves the player worst off, with `budget` weighings to follow.

    A lost position comes first, then one that is not known to be safe, then the longest, then the widest.
    """

    def hardship(branch: Knowledge) -> tuple[int, int, int]:
        safe = branch.can_finish(budget)
        return {False: 2, None: 1, True: 0}[safe], (branch.needed() or 0) if safe else 0, branch.count() or 0

    options = branches(known, pans)
    return max(options, key=lambda result: hardship(options[result]))


def same_answer(setup: Setup, one: World, other: World) -> bool:
    return one.fakes == other.fakes and (one.weight == other.weight or setup.kind == "odd")


def rival(known: Knowledge, accused: World) -> World | None:
    """Another answer that fits the weighings, with other coins if there is one."""
    others = [world for world in known.worlds(3) if not same_answer(known.setup, world, accused)]
    return min(others, key=lambda world: world.fakes == accused.fakes, default=None)


def proved(known: Knowledge) -> World | None:
    [first] = known.worlds(1)
    return None if rival(known, first) else first


def twin(setup: Setup, world: World) -> World:
    """In the riddle, the world that no weighing can tell from this one."""
    rest = tuple(coin for coin in range(1, setup.coins + 1) if coin not in world.fakes)
    return World(rest or world.fakes, "light" if world.weight == "heavy" else "heavy")
