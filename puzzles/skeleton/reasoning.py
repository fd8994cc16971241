"""Solving as a person does, one explainable step at a time. It grades puzzles and writes the hints."""

import copy
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from puzzles.i18n import _
from puzzles.skeleton.frame import Frame
from puzzles.skeleton.problem import Problem, WordIndex, members

TRIAL_STEPS = 3  # How far a person follows a trial in their head,
TRIAL_WORDS = 6  # among how many words for a slot,
TRIALS = 120  # and how many trials they make before giving up.


@dataclass(frozen=True)
class Step:
    """One deduction about a slot.

    word:   only `text` fits the slot.
    slot:   the word `text` fits only this slot.
    letter: where it crosses `other`, only the letter `text` suits both.
    trial:  putting `text` in the slot soon leads to a dead end.
    """

    rule: Literal["word", "slot", "letter", "trial"]
    slot: str
    text: str
    other: str = ""

    @property
    def places(self) -> bool:
        return self.rule in ("word", "slot")


class Notes:
    """What a person knows so far: for each empty slot, the words that still fit."""

    def __init__(self, frame: Frame, words: Sequence[str], placed: Iterable[tuple[str, str]] = ()) -> None:
        self.problem = Problem(frame, WordIndex(words))
        self.words = self.problem.index.words
        self.names = [slot.name for slot in self.problem.slots]
        self.options = dict(enumerate(self.problem.options))
        self.unused = list(self.problem.index.copies)
        for slot, word in placed:
            self.take(Step("word", slot, word))

    def copy(self) -> "Notes":
        twin = copy.copy(self)
        twin.options, twin.unused = dict(self.options), list(self.unused)
        return twin

    def take(self, step: Step) -> None:
        slot, options = self.names.index(step.slot), self.options
        if step.rule == "trial":
            options[slot] &= ~(1 << self.words.index(step.text))
        elif step.rule == "letter":
            for _position, other, mine, theirs in self.problem.crossings[slot]:
                if self.names[other] == step.other:
                    options[slot] &= mine[step.text]
                    options[other] &= theirs[step.text]
        else:
            del options[slot]
            for position, other, _mine, theirs in self.problem.crossings[slot]:
                if other in options:
                    options[other] &= theirs.get(step.text[position], 0)
            word = self.words.index(step.text)
            self.unused[word] -= 1
            if not self.unused[word]:
                for peer in options.keys() & self.problem.peers[slot]:
                    options[peer] &= ~(1 << word)

    def placements(self) -> Iterator[Step]:
        """Every placement that is plain to see, slots with one word first."""
        once = twice = 0
        for slot, bits in self.options.items():
            if bits.bit_count() == 1:
                yield Step("word", self.names[slot], self.words[bits.bit_length() - 1])
            twice |= once & bits
            once |= bits
        for slot, bits in self.options.items():
            for word in members(bits & ~twice):
                yield Step("slot", self.names[slot], self.words[word])

    def letters(self) -> Iterator[Step]:
        """Every crossing where only one letter suits both slots, and knowing it rules out a word."""
        for slot, bits in self.options.items():
            for _position, other, mine, theirs in self.problem.crossings[slot]:
                if other < slot or not (across := self.options.get(other)):
                    continue
                both = [
                    letter for letter, ours in mine.items() if ours & bits and theirs.get(letter, 0) & across
                ]
                if len(both) == 1 and (bits & ~mine[both[0]] or across & ~theirs[both[0]]):
                    yield Step("letter", self.names[slot], both[0], self.names[other])

    def is_stuck(self) -> bool:
        """Whether a slot has no word left, or a word no slot."""
        housed = 0
        for bits in self.options.values():
            if not bits:
                return True
            housed |= bits
        return housed.bit_count() < len(self.unused) - self.unused.count(0)

    def trials(self) -> Iterator[Step]:
        """Words that fail within a few steps of being tried, in the slots with the fewest words first."""
        slots = sorted(self.options, key=lambda slot: self.options[slot].bit_count())
        guesses = (
            Step("word", self.names[slot], self.words[word])
            for slot in slots
            if self.options[slot].bit_count() <= TRIAL_WORDS
            for word in members(self.options[slot])
        )
        for guess in islice(guesses, TRIALS):
            trial, step = self.copy(), guess
            for _depth in range(1 + TRIAL_STEPS):
                trial.take(step)
                if trial.is_stuck():
                    yield Step("trial", guess.slot, guess.text)
                    break
                if not (following := next(trial.placements(), None)):
                    break
                step = following

    def next_step(self) -> Step | None:
        """The easiest step there is. Of the crossings, one that leads straight to a word is preferred."""
        if step := next(self.placements(), None):
            return step
        if letters := list(islice(self.letters(), 20)):
            return next((step for step in letters if self._opens_up(step)), letters[0])
        return next(self.trials(), None)

    def _opens_up(self, step: Step) -> bool:
        after = self.copy()
        after.take(step)
        return any(after.placements())

    def steps(self) -> Iterator[Step]:
        """Take steps until the grid is full or none is left."""
        while self.options and (step := self.next_step()):
            self.take(step)
            yield step


def grade(frame: Frame, words: Sequence[str]) -> str:
    """The weakest reasoning that finishes a puzzle with one fill."""
    notes = Notes(frame, words)
    rules = {step.rule for step in notes.steps()}
    return "search" if notes.options else "lookahead" if "trial" in rules else "logic"


def verdict(grade: str) -> str:
    grades = {"logic": _("logic"), "lookahead": _("lookahead"), "search": _("search"), "esper": _("esper")}
    return _("Exactly one fill. Grade: {grade}.", grade=grades[grade])
