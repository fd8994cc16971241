"""Why a weighing gives up par or the proof, or why an accusation would not win.

Its sentences teach one method: count the answers that fit, and split them three ways.
"""

from puzzles.coins.rules.scale import Pans, World
from puzzles.coins.rules.state import Instance, State, weighings_left
from puzzles.coins.solver import judge
from puzzles.coins.solver.kinds import knowledge_of
from puzzles.coins.solver.knowledge import Knowledge
from puzzles.coins.view.ending import ruled_out_by
from puzzles.i18n import N_, _, ngettext

_IF = {"=": N_("If the pans balance"), ">": N_("If the left pan sinks"), "<": N_("If the right pan sinks")}


def on_weighing(instance: Instance, state: State, pans: Pans) -> str:
    """It is judged against par while that can still be made, and then against the budget."""
    known = knowledge_of(instance.setup, state.history)
    if judge.proved(known):
        return _("Only one answer fits, so you can accuse now.")
    budgets = (instance.par - len(state.history), weighings_left(instance, state))
    budget = next((budget for budget in budgets if known.can_finish(budget)), None)
    if budget is None:
        return ""
    after = judge.branches(known, pans)
    losing = [result for result in after if after[result].can_finish(budget - 1) is False]
    if not losing:
        return ""
    worst = max(losing, key=lambda result: after[result].count() or 0)
    return _too_many(_(_IF[worst]), after[worst], budget - 1)


def _too_many(condition: str, known: Knowledge, weighings: int) -> str:
    answers = known.count() or 0
    if not weighings:
        return _("{condition}, {answers} answers still fit.", condition=condition, answers=answers)
    if answers > 3**weighings:
        return ngettext(
            "{condition}, {answers} answers fit, but {n} weighing tells only {most} apart.",
            "{condition}, {answers} answers fit, but {n} weighings tell only {most} apart.",
            weighings,
            condition=condition,
            answers=answers,
            most=3**weighings,
        )
    return _(
        "{condition}, {answers} answers fit, and they cannot be split evenly enough to finish in time.",
        condition=condition,
        answers=answers,
    )


def on_accusation(instance: Instance, state: State, accused: World | None) -> str:
    """Nothing is said once the proof is out of reach, since no retry could mend that."""
    known = knowledge_of(instance.setup, state.history)
    if not known.can_finish(weighings_left(instance, state)):
        return ""
    if accused is None:
        return _("An answer can be proved here.")
    if number := ruled_out_by(instance.setup, state.history, accused):
        return _("Weighing {number} had ruled your answer out.", number=number)
    if judge.proved(known):
        return ""
    return _("That is a guess: {answers} answers still fit.", answers=known.count())
