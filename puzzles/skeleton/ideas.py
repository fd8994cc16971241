"""The idea of a puzzle: the kind of deduction that breaks it open."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from puzzles.skeleton import bn
from puzzles.skeleton.chains import Chain, chain_of
from puzzles.skeleton.frame import Frame, Slot, slots_of
from puzzles.skeleton.letters import OPEN
from puzzles.skeleton.problem import Problem, WordIndex
from puzzles.skeleton.reasoning import Notes, Step
from puzzles.skeleton.solver import narrow

_RARE = 2  # A length is rare if it has no more words than this.


@dataclass
class Stretch:
    """A deduction, which is the steps up to a placement, and the easy placements that follow from it."""

    before: Notes
    steps: list[Step] = field(default_factory=list)
    follow: list[Step] = field(default_factory=list)

    @property
    def trials(self) -> list[Step]:
        return [step for step in self.steps if step.rule == "trial"]

    @property
    def is_easy(self) -> bool:
        return self.steps[0].rule == "word"

    def notes_at(self, step: Step) -> Notes:
        """What is known just before one of the deduction's steps."""
        return self.before.after(*self.steps[: self.steps.index(step)])


def stretches_of(frame: Frame, words: Sequence[str]) -> list[Stretch]:
    """A person's way through the puzzle. It is empty if the steps do not finish it."""
    notes = Notes(frame, words)
    stretches: list[Stretch] = []
    before = notes.copy()
    steps: list[Step] = []
    for step in notes.steps():
        steps.append(step)
        if not step.places:
            continue
        if stretches and steps[0].rule == "word":
            stretches[-1].follow.append(step)
        else:
            stretches.append(Stretch(before, steps))
        before = notes.copy()
        steps = []
    return [] if notes.options else stretches


def key_of(stretches: Sequence[Stretch]) -> tuple[Stretch, Step]:
    """The stretch that matters most, and its telling step.

    A trial that no elimination could replace comes first, then any trial, then whatever places most words.
    """
    start = stretches[0].before
    trials = [(stretch, step) for stretch in stretches for step in stretch.trials]
    if not trials:
        longest = max(stretches, key=lambda stretch: len(stretch.follow))
        return longest, longest.steps[-2 if len(longest.steps) > 1 else -1]

    left = _after_elimination(start.problem)

    def weight(trial: tuple[Stretch, Step]) -> tuple[bool, int]:
        stretch, step = trial
        survives = left[start.names.index(step.slot)] & (1 << start.words.index(step.text))
        return bool(survives), len(stretch.follow)

    return max(reversed(trials), key=weight)  # Of equals, the last is the one that lets a word in.


def name_of(stretch: Stretch, step: Step) -> str:
    """The idea of a key stretch and its telling step."""
    frame = stretch.before.problem.frame
    slots = slots_of(frame)
    if step.rule == "trial":
        return _trial_idea(chain_of(stretch.notes_at(step), step), slots)
    if step.rule == "letter":
        return _crossing_idea(step, slots) if step == stretch.steps[0] else "letter-chain"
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
    if bn.is_square(frame, words):
        return "hidden-key" if bn.has_key(words) else "balance"
    stretches = stretches_of(frame, words)
    return name_of(*key_of(stretches)) if stretches else "search"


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
