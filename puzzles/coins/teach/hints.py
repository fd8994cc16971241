"""Hints: first the idea, and then the move.

A player has the *guarantee* while some strategy is sure to prove the answer within the budget.

A hint is stored in one of these forms:

    lost                            The guarantee is gone.
    unknown                         The search could not decide.
    riddle                          This mystery has no answer.
    accuse 7 heavy                  The weighings prove this answer.
    weigh 1-3 vs 4-6;3;1-6;3 3 3    A move that keeps the guarantee; the size of a pan; the coins weighed; and
                                    the candidates that each result would leave (not counted in a marathon).
"""

from puzzles.coins.notation.writer import write_coins, write_pans, write_world
from puzzles.coins.rules import points
from puzzles.coins.rules.scale import Pans
from puzzles.coins.solver import judge
from puzzles.coins.solver.knowledge import Knowledge
from puzzles.contract import Hints
from puzzles.i18n import _


def find(known: Knowledge, budget: int) -> str:
    """The hint for a position with `budget` weighings left, in its stored form."""
    if known.setup.is_riddle:
        return "riddle"
    answer = judge.proved(known)
    if answer:
        return f"accuse {write_world(known.setup, answer)}"
    safe = known.can_finish(budget)
    if safe is False:
        return "lost"
    pans = known.best(budget) if safe else None
    if pans is None:
        return "unknown"
    return _weighing_hint(known, pans)


def _weighing_hint(known: Knowledge, pans: Pans) -> str:
    left, right = pans
    counts = []
    if not known.setup.is_marathon:
        counts = sorted(branch.count() or 0 for branch in judge.branches(known, pans).values())
    split = " ".join(map(str, counts))
    return f"weigh {write_pans(pans)};{len(left)};{write_coins(left + right)};{split}"


def steps_in(hint: str) -> int:
    """How many steps of a hint can be paid for. Most have two: the idea, and then the move."""
    if hint == "unknown":
        return 0
    if hint == "lost":
        return 1
    return 2


def explain(hint: str, in_full: bool) -> str:
    """A stored hint in words. Only in full does it give the move away."""
    move, *details = hint.split(";")
    if move == "lost":
        return _("No weighing can make sure of a win now: too few weighings are left.")
    if move == "unknown":
        return _("I could not decide this position in time, so I have no hint. That cost you nothing.")
    if move.startswith("accuse"):
        if in_full:
            return _("The weighings already prove the answer: `/{move}`.", move=move)
        return _("You need no more weighings.")

    if move == "riddle":
        idea = _(
            "Say the fakes are heavy. Would the scale behave differently if all the others were light instead?"
        )
        answer = _("It would not: `/accuse impossible`.")
    else:
        idea = _idea_of_weighing(*details)
        answer = _("After this you can still be sure to win: `/{move}`.", move=move)
    return f"{idea} {answer}" if in_full else idea


def _idea_of_weighing(size: str, coins: str, split: str) -> str:
    counts = split.split()
    if not counts:
        return _(
            "Sort a few coins at a time, and compare whole blocks later. Look at {coins} next.", coins=coins
        )
    return _(
        "{total} answers are still possible. With {size} on each pan, the scale can split them {split}.",
        total=sum(map(int, counts)),
        size=size,
        split=" / ".join(counts),
    )


def price(hints: Hints) -> int:
    """What the next hint costs. Asking again is free once a hint has nothing more to say."""
    all_said = hints.showing and hints.depth == steps_in(hints.showing)
    return 0 if all_said else points.HINT_COST
