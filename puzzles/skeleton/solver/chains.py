"""Why a trial fails: the placements that it forces, and the contradiction at their end."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from puzzles.skeleton.solver.deductions import Knowledge, Step


@dataclass(frozen=True)
class DeadEnd:
    """A contradiction.

    empty:    no word fits the slot `subject`.
    taken:    the only word for the slot `subject` has just gone elsewhere.
    homeless: the word `subject` fits no slot.
    """

    kind: Literal["empty", "taken", "homeless"]
    subject: str


@dataclass(frozen=True)
class Chain:
    """A word that is tried, the placements that it forces, and the dead end that they reach."""

    guess: Step
    forced: tuple[Step, ...]
    end: DeadEnd


def chain_of(known: Knowledge, trial: Step) -> Chain:
    """The chain behind one of `known.trials()`, without the placements that play no part in it."""
    guess = Step("word", trial.slot, trial.text)
    forced = known.refutation(guess)
    assert forced is not None
    chain = _replayed(known, guess, forced)
    assert chain is not None
    for link in reversed(chain.forced):
        others = [other for other in chain.forced if other.slot != link.slot]
        chain = _replayed(known, guess, others) or chain
    return chain


def _replayed(known: Knowledge, guess: Step, links: Sequence[Step]) -> Chain | None:
    """These placements as a chain, if each is forced in its turn and they reach a dead end."""
    before = known
    after = known.after(guess)
    forced = []
    for link in links:
        if after.is_stuck():
            break
        reasons = [step for step in after.placements() if (step.slot, step.text) == (link.slot, link.text)]
        if not reasons:
            return None
        forced.append(reasons[0])
        before, after = after, after.after(link)
    if not after.is_stuck():
        return None
    last = forced[-1] if forced else guess
    return Chain(guess, tuple(forced), _dead_end(before, last, after))


def _dead_end(before: Knowledge, last: Step, after: Knowledge) -> DeadEnd:
    """What the last placement broke."""
    for slot, bits in after.options.items():
        if not bits:
            name = after.names[slot]
            is_used_up = last.text not in after.unplaced()
            was_wanted = before.candidates(name) == [last.text]
            return DeadEnd("taken" if is_used_up and was_wanted else "empty", name)
    return DeadEnd("homeless", next(word for word in after.unplaced() if not after.homes(word)))
