"""A finished game, looked at again: what decided it, and how the possible answers shrank."""

from dataclasses import dataclass

from puzzles.coins.notation.writer import name_world, write_pans
from puzzles.coins.rules.state import Instance, State, weighings_left
from puzzles.coins.solver import judge
from puzzles.coins.solver.kinds import knowledge_of
from puzzles.coins.solver.knowledge import Knowledge
from puzzles.contract import Status
from puzzles.i18n import _


@dataclass(frozen=True)
class _Slip:
    """The first weighing after which some result left the answer not sure to be proved in time."""

    number: int
    is_certain: bool  # If not, the search could not decide.
    better: str  # A sentence on what to weigh instead, where that is known.


def review(instance: Instance, state: State) -> str:
    verdict, advice = _verdict(instance, state)
    lines = [f"**{verdict}**", advice]
    if not instance.setup.is_marathon:  # Its answers cannot always be counted.
        counts = " → ".join(f"{known.count():,}" for known in _positions(instance, state))
        lines.append(_("Possible answers: {counts}", counts=counts))
    return "\n".join(filter(None, lines))


def _positions(instance: Instance, state: State) -> list[Knowledge]:
    """What was known at the start, and after each of the player's weighings."""
    lengths = range(len(instance.opening), len(state.history) + 1)
    return [knowledge_of(instance.setup, state.history[:length]) for length in lengths]


def _verdict(instance: Instance, state: State) -> tuple[str, str]:
    """What decided the game, and any advice."""
    if instance.setup.is_riddle:
        return _("No weighing could have proved an answer."), ""
    slip = _first_slip(instance, state, instance.budget)
    if slip and not slip.is_certain:
        return _(
            "I could not decide in time whether weighing {n} kept a sure win.", n=slip.number
        ), slip.better
    if slip and state.status is Status.WON:
        return _("You won, but weighing {n} left it to luck.", n=slip.number), slip.better
    if slip:
        return _("Weighing {n} gave up a sure win.", n=slip.number), slip.better
    if state.status is Status.WON:
        return _after_a_sure_win(instance, state)
    return _after_stopping(knowledge_of(instance.setup, state.history), weighings_left(instance, state))


def _after_a_sure_win(instance: Instance, state: State) -> tuple[str, str]:
    slip = _first_slip(instance, state, instance.par) if len(state.history) > instance.par else None
    if slip and slip.is_certain:
        return _("You won, but weighing {n} risked an extra weighing.", n=slip.number), slip.better
    return _("You won, and needed no luck."), ""


def _after_stopping(known: Knowledge, budget: int) -> tuple[str, str]:
    """The weighings were sound, but the player then resigned, guessed or misread them."""
    if answer := judge.proved(known):
        return _("The weighings had proved the answer: {world}.", world=name_world(known.setup, answer)), ""
    pans = known.best(budget)
    advice = _("`{pans}` would have kept a sure win.", pans=write_pans(pans)) if pans else ""
    return _("You stopped before the answer was proved."), advice


def _first_slip(instance: Instance, state: State, budget: int) -> _Slip | None:
    for known in _positions(instance, state)[:-1]:
        made = len(known.history)
        if made == budget:
            break
        branches = judge.branches(known, state.history[made].pans).values()
        safe = [branch.can_finish(budget - made - 1) for branch in branches]
        if not all(safe):
            pans = known.best(budget - made)
            better = _("`{pans}` was safe.", pans=write_pans(pans)) if pans else ""
            return _Slip(made + 1, is_certain=False in safe, better=better)
    return None
