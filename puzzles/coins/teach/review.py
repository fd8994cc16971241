"""A finished game, looked at again: the first weighing that left the win to luck."""

from puzzles.coins.notation.writer import write_pans
from puzzles.coins.rules.scale import History, Pans, Setup
from puzzles.coins.solver import judge
from puzzles.coins.solver.kinds import knowledge_of
from puzzles.coins.solver.knowledge import Knowledge
from puzzles.i18n import _, ngettext


def review(setup: Setup, history: History, given: int, budget: int) -> str:
    """A verdict, then the candidates left after each weighing. The first `given` were there at the start."""
    verdict = ""
    if setup.is_riddle:
        verdict = _("No weighing could have helped: two answers always gave the same results.")

    known = knowledge_of(setup, history[:given])
    lines = [_("At the start: {left}", left=_answers_left(known))]
    for number, weighing in enumerate(history[given:], given + 1):
        if not verdict:
            verdict = _criticism(known, weighing.pans, number, budget_after=budget - number)
        known = known.after(weighing.pans, weighing.result)
        lines.append(f"`{number}. {write_pans(weighing.pans, weighing.result)}` · {_answers_left(known)}")

    if not verdict:
        verdict = _("No weighing left the win to luck.")
    return "\n".join([f"**{verdict}**", *lines])


def _criticism(known: Knowledge, pans: Pans, number: int, budget_after: int) -> str:
    """What was wrong with a weighing. Empty if a win was still certain after every result it could have had."""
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


def _answers_left(known: Knowledge) -> str:
    count = known.count()
    if count is None:
        return _("too many to count")
    return ngettext("{n:,} possible answer", "{n:,} possible answers", count)
