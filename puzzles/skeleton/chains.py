"""Why a trial fails: the placements that it forces, and the contradiction at their end."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from puzzles.skeleton.reasoning import Notes, Step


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
    guess: Step
    forced: tuple[Step, ...]
    end: DeadEnd


def chain_of(notes: Notes, trial: Step) -> Chain:
    """The chain behind one of `notes.trials()`, without the placements that play no part in it."""
    guess = Step("word", trial.slot, trial.text)
    forced = notes.refutation(guess)
    assert forced is not None
    chain = _replayed(notes, guess, forced)
    assert chain is not None
    for link in reversed(chain.forced):
        others = [other for other in chain.forced if other.slot != link.slot]
        chain = _replayed(notes, guess, others) or chain
    return chain


def needed(notes: Notes, steps: Sequence[Step]) -> list[Step]:
    """Of the steps up to a placement, those that it rests on, and the placement."""
    kept = list(steps)
    for step in reversed(steps[:-1]):
        others = [other for other in kept if other != step]
        if _all_follow(notes, others):
            kept = others
    return kept


def _all_follow(notes: Notes, steps: Sequence[Step]) -> bool:
    notes = notes.copy()
    for step in steps:
        if not notes.allows(step):
            return False
        notes.take(step)
    return True


def _replayed(notes: Notes, guess: Step, links: Sequence[Step]) -> Chain | None:
    """These placements as a chain, if each is forced in its turn and they reach a dead end."""
    before = notes
    after = notes.after(guess)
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


def _dead_end(before: Notes, last: Step, after: Notes) -> DeadEnd:
    """What the last placement broke."""
    for slot, bits in after.options.items():
        if not bits:
            name = after.names[slot]
            is_used_up = last.text not in after.unplaced()
            was_wanted = before.candidates(name) == [last.text]
            return DeadEnd("taken" if is_used_up and was_wanted else "empty", name)
    return DeadEnd("homeless", next(word for word in after.unplaced() if not after.homes(word)))
