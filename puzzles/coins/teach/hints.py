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

from puzzles.coins.notation.writer import IMPOSSIBLE, write_coins, write_pans, write_world
from puzzles.coins.rules import points
from puzzles.coins.rules.scale import Pans
from puzzles.coins.solver import judge
from puzzles.coins.solver.knowledge import Knowledge
from puzzles.contract import Hints
from puzzles.i18n import _, ngettext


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


def named_move(hints: Hints) -> str:
    """The move that the hint on the board gives away, if it gives one."""
    if not hints.in_full:
        return ""
    move, *_details = hints.showing.split(";")
    return f"accuse {IMPOSSIBLE}" if move == "riddle" else move


def explain(hints: Hints) -> str:
    """The hint on the board, in words."""
    if move := named_move(hints):
        if move.startswith("weigh"):
            return _("Safe: `/{move}`", move=move)
        return _("Proved: `/{move}`", move=move)
    move, *details = hints.showing.split(";")
    if move == "lost":
        return _("No weighing can make sure of a win now.")
    if move == "unknown":
        return _("I found no hint in time. That cost you nothing.")
    if move == "riddle":
        return _("Could the scale tell heavy fakes from the other coins being light?")
    if move.startswith("accuse"):
        return _("You need no more weighings.")
    return _idea_of_weighing(*details)


def _idea_of_weighing(size: str, coins: str, split: str) -> str:
    if not split:
        return _("Sort a few coins at a time. Look at {coins} next.", coins=coins)
    return ngettext(
        "With {size} on each pan, you can leave just {n} answer.",
        "With {size} on each pan, you can leave at most {n} answers.",
        max(map(int, split.split())),
        size=size,
    )


def price(hints: Hints) -> int:
    """What the next hint costs. Asking again is free once a hint has nothing more to say."""
    all_said = hints.showing and hints.depth == steps_in(hints.showing)
    return 0 if all_said else points.HINT_COST
