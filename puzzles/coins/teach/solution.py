"""A short solution: the first weighing, and what to do after each of its results."""

from puzzles.coins.notation.writer import IMPOSSIBLE
from puzzles.coins.solver import judge
from puzzles.coins.solver.knowledge import Knowledge
from puzzles.coins.teach import hints
from puzzles.i18n import N_, _

_AFTER = {
    "=": N_("If the pans balance: {move}"),
    ">": N_("If the left pan sinks: {move}"),
    "<": N_("If the right pan sinks: {move}"),
}


def first_two_weighings(known: Knowledge, budget: int) -> str:
    """How a strategy that always works begins."""
    first = _best_command(known, budget)
    lines = [_("Start with {move}.", move=first)]
    pans = None if known.setup.is_riddle else known.best(budget)
    if pans:
        for result, branch in judge.branches(known, pans).items():
            lines.append(_(_AFTER[result], move=_best_command(branch, budget - 1)))
    return "\n".join(lines)


def _best_command(known: Knowledge, budget: int) -> str:
    move, *_details = hints.find(known, budget).split(";")
    if move == "riddle":
        return f"`/accuse {IMPOSSIBLE}`"
    if move in ("lost", "unknown"):
        return _("a weighing that I could not find in time")
    return f"`/{move}`"
