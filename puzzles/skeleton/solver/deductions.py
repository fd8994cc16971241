"""Solving as a person does, one explainable step at a time. Grades, levels and hints all rest on these steps."""

import copy
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from puzzles.skeleton.rules.frame import Frame
from puzzles.skeleton.solver.problem import Problem, WordIndex, set_bits

# A trial puts a word in a slot, in one's head, to see whether it leads to a dead end.
TRIAL_STEPS = 3  # How many further placements a person follows.
TRIAL_WORDS = 6  # A slot with more words than this is not worth trying.
TRIALS = 120  # How many trials a person makes before giving up.

_CROSSINGS_COMPARED = 20  # How many one-letter crossings are searched for one that leads to a word.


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


class Knowledge:
    """What a person knows so far.

    `options` maps each empty slot to the words that still fit it, as a bit set (see `problem`).
    `unused` counts, for each word, the copies that are still to be placed.
    """

    def __init__(self, frame: Frame, words: Sequence[str], placed: Iterable[tuple[str, str]] = ()) -> None:
        self.problem = Problem(frame, WordIndex(words))
        self.words = self.problem.index.words
        self.names = [slot.name for slot in self.problem.slots]
        self.options = dict(enumerate(self.problem.options))
        self.unused = list(self.problem.index.copies)
        for slot, word in placed:
            self.take(Step("word", slot, word))

    def copy(self) -> "Knowledge":
        twin = copy.copy(self)
        twin.options = dict(self.options)
        twin.unused = list(self.unused)
        return twin

    def after(self, *steps: Step) -> "Knowledge":
        """A copy in which these steps are taken."""
        twin = self.copy()
        for step in steps:
            twin.take(step)
        return twin

    def candidates(self, slot: str) -> list[str]:
        """The words that an empty slot may still take."""
        return [self.words[word] for word in set_bits(self.options[self.names.index(slot)])]

    def homes(self, word: str) -> list[str]:
        """The empty slots that may still take a word."""
        bit = 1 << self.words.index(word)
        return [self.names[slot] for slot, bits in self.options.items() if bits & bit]

    def unplaced(self) -> list[str]:
        return [word for word, copies in zip(self.words, self.unused) if copies]

    def tightest(self) -> str:
        """The empty slot with the fewest words."""
        return self.names[min(self.options, key=lambda slot: self.options[slot].bit_count())]

    def allows(self, step: Step) -> bool:
        """Whether the step can be deduced just now."""
        if step.rule == "trial":
            is_open = step.text in self.candidates(step.slot)
            return is_open and self.refutation(Step("word", step.slot, step.text)) is not None
        return step in (self.placements() if step.places else self.letters())

    def take(self, step: Step) -> None:
        slot = self.names.index(step.slot)
        if step.rule == "trial":
            self.options[slot] &= ~(1 << self.words.index(step.text))
        elif step.rule == "letter":
            self._fix_letter(slot, step.other, step.text)
        else:
            self._place(slot, step.text)

    def _fix_letter(self, slot: int, other_name: str, letter: str) -> None:
        """In two crossing slots, keep only the words with this letter in the shared cell."""
        for _position, other, mine, theirs in self.problem.crossings[slot]:
            if self.names[other] == other_name:
                self.options[slot] &= mine[letter]
                self.options[other] &= theirs[letter]

    def _place(self, slot: int, text: str) -> None:
        """Fill a slot. Crossing words must agree with it, and its last copy is no option elsewhere."""
        options = self.options
        del options[slot]
        for position, other, _mine, theirs in self.problem.crossings[slot]:
            if other in options:
                options[other] &= theirs.get(text[position], 0)
        word = self.words.index(text)
        self.unused[word] -= 1
        if not self.unused[word]:
            for peer in options.keys() & self.problem.peers[slot]:
                options[peer] &= ~(1 << word)

    def placements(self) -> Iterator[Step]:
        """Every placement that is plain to see, slots with one word first."""
        once = 0  # The words that fit at least one slot.
        twice = 0  # The words that fit at least two.
        for slot, bits in self.options.items():
            if bits.bit_count() == 1:
                yield Step("word", self.names[slot], self.words[bits.bit_length() - 1])
            twice |= once & bits
            once |= bits
        for slot, bits in self.options.items():
            for word in set_bits(bits & ~twice):
                yield Step("slot", self.names[slot], self.words[word])

    def letters(self) -> Iterator[Step]:
        """Every crossing where only one letter suits both slots, and knowing it rules out a word."""
        for slot, bits in self.options.items():
            for _position, other, mine, theirs in self.problem.crossings[slot]:
                if other < slot:  # This crossing was seen from its other slot.
                    continue
                other_bits = self.options.get(other)
                if not other_bits:
                    continue
                suit_both = [
                    letter
                    for letter, words in mine.items()
                    if words & bits and theirs.get(letter, 0) & other_bits
                ]
                if len(suit_both) != 1:
                    continue
                [letter] = suit_both
                rules_out_a_word = bits & ~mine[letter] or other_bits & ~theirs[letter]
                if rules_out_a_word:
                    yield Step("letter", self.names[slot], letter, other=self.names[other])

    def is_stuck(self) -> bool:
        """Whether a slot has no word left, or a word no slot."""
        with_a_slot = 0
        for bits in self.options.values():
            if not bits:
                return True
            with_a_slot |= bits
        words_left = len(self.unused) - self.unused.count(0)
        return with_a_slot.bit_count() < words_left

    def trials(self) -> Iterator[Step]:
        """Words that fail within a few steps of being tried."""
        for guess in islice(self._guesses(), TRIALS):
            if self.refutation(guess) is not None:
                yield Step("trial", guess.slot, guess.text)

    def _guesses(self) -> Iterator[Step]:
        """The placements worth trying, in the slots with the fewest words first."""
        for slot in sorted(self.options, key=lambda slot: self.options[slot].bit_count()):
            if self.options[slot].bit_count() <= TRIAL_WORDS:
                for word in set_bits(self.options[slot]):
                    yield Step("word", self.names[slot], self.words[word])

    def refutation(self, guess: Step) -> list[Step] | None:
        """The few placements that lead from a guess to a dead end. None if it does not fail so soon."""
        trial = self.after(guess)
        chain: list[Step] = []
        while not trial.is_stuck():
            forced = next(trial.placements(), None)
            if forced is None or len(chain) == TRIAL_STEPS:
                return None
            trial.take(forced)
            chain.append(forced)
        return chain

    def next_step(self) -> Step | None:
        """The easiest step there is. Of the crossings, one that leads straight to a word is preferred."""
        placement = next(self.placements(), None)
        if placement:
            return placement
        letters = list(islice(self.letters(), _CROSSINGS_COMPARED))
        for step in letters:
            if self._opens_up(step):
                return step
        if letters:
            return letters[0]
        return next(self.trials(), None)

    def _opens_up(self, step: Step) -> bool:
        return any(self.after(step).placements())

    def steps(self) -> Iterator[Step]:
        """Take steps until the grid is full or none is left."""
        while self.options:
            step = self.next_step()
            if step is None:
                return
            self.take(step)
            yield step
