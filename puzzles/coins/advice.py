"""Hints, reviews and solutions. Where the search cannot decide, they say so and claim nothing.

A player has the *guarantee* while some strategy is sure to prove the answer within the budget.

A hint is stored in one of these forms:

    lost                            The guarantee is gone.
    unknown                         The search could not decide.
    riddle                          This mystery has no answer.
    accuse 7 heavy                  The weighings prove this answer.
    weigh 1-3 vs 4-6;3;1-6;3 3 3    A move that keeps the guarantee; the size of a pan; the coins weighed; and
                                    the candidates that each result would leave (not counted in a marathon).
"""

from puzzles.coins import judge
from puzzles.coins.knowledge import Knowledge
from puzzles.coins.notation import IMPOSSIBLE, ranges, write_pans, write_world
from puzzles.coins.scale import History, Pans, Setup
from puzzles.i18n import N_, _, ngettext

_AFTER = {
    "=": N_("If the pans balance: {move}"),
    ">": N_("If the left pan sinks: {move}"),
    "<": N_("If the right pan sinks: {move}"),
}


def find_hint(known: Knowledge, budget: int) -> str:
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
    return f"weigh {write_pans(pans)};{len(left)};{ranges(left + right)};{split}"


def steps_in(hint: str) -> int:
    """How many steps of a hint can be paid for. Most have two: the idea, and then the move."""
    if hint == "unknown":
        return 0
    if hint == "lost":
        return 1
    return 2


def explain_hint(hint: str, in_full: bool) -> str:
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


def review(setup: Setup, history: History, given: int, budget: int) -> str:
    """A verdict, then the candidates left after each weighing. The first `given` were there at the start."""
    verdict = ""
    if setup.is_riddle:
        verdict = _("No weighing could have helped: two answers always gave the same results.")

    known = judge.knowledge(setup, history[:given])
    lines = [_("At the start: {left}", left=_candidates(known))]
    for number, weighing in enumerate(history[given:], given + 1):
        if not verdict:
            verdict = _criticism(known, weighing.pans, number, budget_after=budget - number)
        known = known.after(weighing.pans, weighing.result)
        lines.append(f"`{number}. {write_pans(weighing.pans, weighing.result)}` · {_candidates(known)}")

    if not verdict:
        verdict = _("No weighing left the win to luck.")
    return "\n".join([f"**{verdict}**", *lines])


def _criticism(known: Knowledge, pans: Pans, number: int, budget_after: int) -> str:
    """What was wrong with a weighing. Empty if it kept the guarantee, whatever its result might have been."""
    safe = [branch.can_finish(budget_after) for branch in judge.branches(known, pans).values()]
    if False in safe:
        text = _("Weighing {number} left the win to luck.", number=number)
    elif None in safe:
        text = _("I could not decide in time whether weighing {number} left the win to luck.", number=number)
    else:
        return ""
    better = known.best(budget_after + 1)
    if better:
        text += " " + _("`{pans}` would have made sure of it.", pans=write_pans(better))
    return text


def _candidates(known: Knowledge) -> str:
    count = known.count()
    if count is None:
        return _("too many to count")
    return ngettext("{n:,} possible answer", "{n:,} possible answers", count)


def strategy(known: Knowledge, budget: int) -> str:
    """The first two levels of a plan that always works."""
    first = _best_command(known, budget)
    lines = [_("Start with {move}.", move=first)]
    pans = None if known.setup.is_riddle else known.best(budget)
    if pans:
        for result, branch in judge.branches(known, pans).items():
            lines.append(_(_AFTER[result], move=_best_command(branch, budget - 1)))
    return "\n".join(lines)


def _best_command(known: Knowledge, budget: int) -> str:
    move, *_details = find_hint(known, budget).split(";")
    if move == "riddle":
        return f"`/accuse {IMPOSSIBLE}`"
    if move in ("lost", "unknown"):
        return _("a weighing that I could not find in time")
    return f"`/{move}`"
