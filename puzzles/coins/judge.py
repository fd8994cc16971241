"""Judging from the weighings alone: which solver knows a kind, the devious scale, and proof."""

from puzzles.coins import marathon, two
from puzzles.coins.knowledge import Knowledge
from puzzles.coins.scale import MAX_COINS, RESULTS, History, Pans, Setup, World
from puzzles.coins.single import Suspects
from puzzles.coins.subsets import Subsets
from puzzles.errors import Illegal
from puzzles.i18n import _

_MOST_COINS = {"two": two.MOST_COINS, "many": marathon.MOST_COINS, "mystery": marathon.MOST_COINS}

# How bad a position is for the player, from best to worst.
_SAFE, _UNDECIDED, _LOST = range(3)


def knowledge(setup: Setup, history: History = ()) -> Knowledge:
    """What a history proves, as worked out by the solver for this set-up."""
    if setup.is_marathon:
        return marathon.Marathon(setup, history)
    if setup.kind in ("many", "mystery"):
        return Subsets(setup, history)
    if setup.kind == "two":
        return two.Pairs(setup, history)
    return Suspects(setup, history)


def check(setup: Setup, least: int = 1) -> None:
    """Refuse a set-up that is no puzzle, or is beyond its solver."""
    most = _MOST_COINS.get(setup.kind, MAX_COINS)
    # A genuine majority takes two genuine coins beside the one fake.
    least = max(least, 3 if setup.majority else setup.fewest_fakes)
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
    """The result that leaves the player worst off, with `budget` weighings to follow."""
    possible = branches(known, pans)
    return max(possible, key=lambda result: _hardship(possible[result], budget))


def _hardship(known: Knowledge, budget: int) -> tuple[int, int, int]:
    """Greater is worse: first by danger, then by the weighings still needed, then by the candidates left."""
    safe = known.can_finish(budget)
    candidates = known.count() or 0
    if safe:
        return _SAFE, known.needed() or 0, candidates
    danger = _UNDECIDED if safe is None else _LOST
    return danger, 0, candidates


def same_answer(setup: Setup, one: World, other: World) -> bool:
    if setup.kind == "odd":  # It asks only for the coin.
        return one.fakes == other.fakes
    return one == other


def rival(known: Knowledge, accused: World) -> World | None:
    """Another answer that fits the weighings, with other coins if there is one."""
    # At most two worlds, a heavy and a light one, have the accused coins. So three are enough to look at.
    rivals = [world for world in known.worlds(3) if not same_answer(known.setup, world, accused)]
    for world in rivals:
        if world.fakes != accused.fakes:
            return world
    return rivals[0] if rivals else None


def proved(known: Knowledge) -> World | None:
    """The answer, if the weighings leave only one."""
    [first] = known.worlds(1)
    return None if rival(known, first) else first


def twin(setup: Setup, world: World) -> World:
    """In the riddle, the world that no weighing can tell from this one."""
    rest = tuple(coin for coin in range(1, setup.coins + 1) if coin not in world.fakes)
    opposite = "light" if world.weight == "heavy" else "heavy"
    # If every coin is fake, the pans always balance, as they would if every coin had the opposite weight.
    return World(fakes=rest or world.fakes, weight=opposite)
