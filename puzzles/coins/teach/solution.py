"""A short solution: the first weighing, and what to do after each of its results."""

from puzzles.coins.notation.writer import IMPOSSIBLE, name_world, write_pans
from puzzles.coins.solver.knowledge import Knowledge
from puzzles.coins.solver.strategy_tree import StrategyTree
from puzzles.i18n import N_, _

_AFTER = {
    ">": N_("Left sinks: {next}"),
    "=": N_("Level: {next}"),
    "<": N_("Right sinks: {next}"),
}


def first_two_weighings(known: Knowledge, budget: int) -> str:
    """How a strategy that always works begins."""
    if known.setup.is_riddle:
        return _("The answer is {move}.", move=f"`/accuse {IMPOSSIBLE}`")
    root = StrategyTree(known, budget)
    lines = [_("Start with {move}.", move=f"`/weigh {write_pans(root.pans)}`")]
    lines += [_(_AFTER[result], next=_next(branch)) for result, branch in root.branches.items()]
    return "\n".join(lines)


def _next(branch: StrategyTree) -> str:
    if branch.answer:
        return name_world(branch.known.setup, branch.answer)
    return f"`{write_pans(branch.pans)}`"
