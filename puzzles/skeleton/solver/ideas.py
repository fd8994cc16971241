"""The idea of a puzzle: the kind of reasoning that breaks it open.

The puzzle is solved as a person would solve it, and its idea is named after the step that mattered most.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from puzzles.skeleton.bn.key import has_key
from puzzles.skeleton.bn.square import is_bn_square
from puzzles.skeleton.rules.frame import OPEN, Frame, Slot, slots_of
from puzzles.skeleton.solver.chains import Chain, chain_of
from puzzles.skeleton.solver.deductions import Knowledge, Step
from puzzles.skeleton.solver.problem import Problem, WordIndex
from puzzles.skeleton.solver.search import narrow

_RARE = 2  # A length is rare if it has no more words than this.


@dataclass
class Deduction:
    """The steps up to a placement, and as `follow_ups` the easy placements that it opens up."""

    before: Knowledge
    steps: list[Step] = field(default_factory=list)
    follow_ups: list[Step] = field(default_factory=list)

    @property
    def trials(self) -> list[Step]:
        return [step for step in self.steps if step.rule == "trial"]

    def known_before(self, step: Step) -> Knowledge:
        """What is known just before one of the deduction's steps."""
        return self.before.after(*self.steps[: self.steps.index(step)])


def deductions_of(frame: Frame, words: Sequence[str]) -> list[Deduction]:
    """A person's way through the puzzle. It is empty if the steps do not finish it."""
    known = Knowledge(frame, words)
    deductions: list[Deduction] = []
    before = known.copy()
    steps: list[Step] = []
    for step in known.steps():
        steps.append(step)
        if not step.places:
            continue
        if deductions and steps[0].rule == "word":
            deductions[-1].follow_ups.append(step)
        else:
            deductions.append(Deduction(before, steps))
        before = known.copy()
        steps = []
    return [] if known.options else deductions


def key_step_of(deductions: Sequence[Deduction]) -> tuple[Deduction, Step]:
    """The deduction that matters most, and the step that decides it.

    A trial that no elimination could replace comes first, then any trial, then whatever places most words.
    """
    start = deductions[0].before
    trials = [(deduction, step) for deduction in deductions for step in deduction.trials]
    if not trials:
        longest = max(deductions, key=lambda deduction: len(deduction.follow_ups))
        return longest, longest.steps[-2 if len(longest.steps) > 1 else -1]

    left = _after_elimination(start.problem)

    def weight(trial: tuple[Deduction, Step]) -> tuple[bool, int]:
        deduction, step = trial
        survives = left[start.names.index(step.slot)] & (1 << start.words.index(step.text))
        return bool(survives), len(deduction.follow_ups)

    return max(reversed(trials), key=weight)  # Of equals, the last is the one that lets a word in.


def idea_of_step(deduction: Deduction, step: Step) -> str:
    """The name of the idea behind a key step. `teach.ideas` explains each name."""
    frame = deduction.before.problem.frame
    slots = slots_of(frame)
    if step.rule == "trial":
        return _trial_idea(chain_of(deduction.known_before(step), step), slots)
    if step.rule == "letter":
        return _crossing_idea(step, slots) if step == deduction.steps[0] else "letter-chain"
    if step.rule == "slot":
        return "only-home"
    has_given_letter = set(slots[step.slot].read(frame)) != {OPEN}
    return "given-letter" if has_given_letter else "lone-length"


def _trial_idea(chain: Chain, slots: dict[str, Slot]) -> str:
    if chain.end.kind == "homeless":
        return "homeless-word"
    if chain.end.kind == "taken":
        return "contested-word"
    emptied = set(slots[chain.end.subject].cells)
    crossers = [link for link in (chain.guess, *chain.forced) if emptied & set(slots[link.slot].cells)]
    if len(crossers) > 1:
        return "ring"
    return "domino" if chain.forced else "dead-crossing"


def _crossing_idea(step: Step, slots: dict[str, Slot]) -> str:
    one, other = slots[step.slot].cells, slots[step.other].cells
    lengths = [len(slot.cells) for slot in slots.values()]
    if min(lengths.count(len(one)), lengths.count(len(other))) <= _RARE:
        return "rare-length"
    ends_meet = {one[0], one[-1]} & {other[0], other[-1]}
    return "corner" if ends_meet else "shared-letter"


def idea_of(frame: Frame, words: Sequence[str]) -> str:
    """A fixed name for the idea of a puzzle with one fill."""
    if is_bn_square(frame, words):
        return "hidden-key" if has_key(words) else "balance"
    deductions = deductions_of(frame, words)
    return idea_of_step(*key_step_of(deductions)) if deductions else "search"


def falls_to_elimination(frame: Frame, words: Sequence[str]) -> bool:
    """Whether someone who keeps a full list of candidates for every slot finishes with no trial.

    They strike out a word that is used, or that no candidate of a crossing slot agrees with, and they place a
    word that is left in only one list.
    """
    left = _after_elimination(Problem(frame, WordIndex(words)))
    return all(bits.bit_count() == 1 for bits in left)


def _after_elimination(problem: Problem) -> list[int]:
    """The words left in each slot's list. A contradiction leaves none."""
    options = list(problem.options)
    is_possible = narrow(problem, options, set(range(len(options))))
    return options if is_possible else [0] * len(options)
