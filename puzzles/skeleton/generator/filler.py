"""Filling a frame with random words from a large list."""

from collections.abc import Iterable
from functools import lru_cache
from random import Random

from puzzles.skeleton.generator.false_trails import Tie, Trail
from puzzles.skeleton.rules.frame import Frame, written
from puzzles.skeleton.solver.problem import Problem, WordIndex

_WORDS_TRIED_IN_A_SLOT = 8  # Words tried in one slot before going back to the slot before.
_SEARCH_TRIES_PER_SLOT = 6  # Words tried in a whole search, for each slot that it has to fill.
_FEW = 100  # A slot with more words than this says little about the slots that cross it.
_FEW_TO_COUNT = 4  # Up to this many bits, counting them off is quicker than halving.
_TRAIL_STARTS = 20  # Few words can begin a trail, so the search for one often starts afresh.

Limit = tuple[int, int, dict[str, int], bool]
"""How one letter of a slot limits another slot: `(position, other, theirs, is_alike)`. See `Crossing`."""


class Filler:
    """One attempt at a fill. Say what is wanted of it, and then call `fill`."""

    def __init__(self, problem: Problem, rng: Random, words: int = -1) -> None:
        """`words` is the set of the index's words that may be used."""
        self.problem = problem
        self._rng = rng
        # What each slot may take, whatever the others do. A trail's slots leave this once they have words.
        self._allowed = {slot: options & words for slot, options in enumerate(problem.options)}
        self._reserved: set[int] = set()
        self._chosen = [0] * len(problem.slots)  # Each slot's word, by its place in the index.
        self._limits: list[list[Limit]] = [
            [(position, other, theirs, True) for position, other, _mine, theirs in crossings]
            for crossings in problem.crossings
        ]
        self._tries_left = 0
        self.words_tried = 0

    def words(self) -> list[str]:
        """Each slot's word, once they are filled."""
        return [self.problem.index.words[word] for word in self._chosen]

    def grid(self) -> Frame:
        return written(self.problem.frame, zip(self.problem.slots, self.words()))

    def plant(self, trail: Trail) -> bool:
        """Choose the words of a false trail, and say whether that worked."""
        self._tie(trail.alike, is_alike=True)
        self._tie(trail.unlike, is_alike=False)
        for _start in range(_TRAIL_STARTS):
            if self._search({slot: self._allowed[slot] for slot in sorted(trail.slots)}):
                for slot in trail.slots:
                    self._allowed = self._after(self._allowed, slot, self._chosen[slot])
                return True
        return False

    def reserve(self, count: int, words: int) -> bool:
        """Keep so many slots for these words, and say whether there were enough. The freest slots are taken."""
        freedom = {
            slot: (allowed & words).bit_count() * self._rng.uniform(1, 2) / 2 ** len(self._limits[slot])
            for slot, allowed in self._allowed.items()
            if allowed & words
        }
        if len(freedom) < count:
            return False
        for _reserved in range(count):
            slot = max(freedom, key=freedom.__getitem__)
            del freedom[slot]
            self._reserved.add(slot)
            self._allowed[slot] &= words
            for other in freedom.keys() & self._crossers(slot):
                freedom[other] /= 10  # Two words of a short list seldom cross.
        return True

    def cross_only_at(self, letters: str) -> None:
        """Allow only these letters at crossings. More words then look alike there, and the puzzle is harder.

        Reserved slots have few words already, so they are not limited. If `letters` is empty, no slot is.
        """
        slots = self._allowed.keys() - self._reserved if letters else set()
        for slot in slots:
            length = len(self.problem.slots[slot].cells)
            for position, other, _mine, _theirs in self.problem.crossings[slot]:
                if other in slots:
                    self._allowed[slot] &= _having_at(self.problem.index, length, position, letters)

    def fill(self) -> bool:
        """Fill the slots with different random words, and say whether that worked."""
        return all(self._allowed.values()) and self._search(self._allowed)

    def _crossers(self, slot: int) -> set[int]:
        return {other for _position, other, _mine, _theirs in self.problem.crossings[slot]}

    def _tie(self, ties: Iterable[Tie], is_alike: bool) -> None:
        for tie in ties:
            for (slot, position), (other, other_position) in (tie, tie[::-1]):
                length = len(self.problem.slots[other].cells)
                theirs = self.problem.index.having[length, other_position]
                self._limits[slot].append((position, other, theirs, is_alike))

    def _search(self, options: dict[int, int]) -> bool:
        self._tries_left = _SEARCH_TRIES_PER_SLOT * len(options)
        return self._extend(options)

    def _extend(self, options: dict[int, int]) -> bool:
        """Choose a word for each of these slots, the tightest first, and say whether that worked."""
        if not options:
            return True
        _count, slot = min(zip(map(int.bit_count, options.values()), options))
        untried = options[slot]
        for _try in range(_WORDS_TRIED_IN_A_SLOT):
            if not untried or not self._tries_left:
                break
            self._tries_left -= 1
            self.words_tried += 1
            word = self._chosen[slot] = _random_member(untried, self._rng)
            untried ^= 1 << word
            if self._empties_a_slot(options, slot, word):
                continue
            rest = self._after(options, slot, word)
            if all(rest.values()) and self._extend(rest):
                return True
        return False

    def _empties_a_slot(self, options: dict[int, int], slot: int, word: int) -> bool:
        """Whether one of its letters leaves another slot with no word. Most tries fail so, and this is quick."""
        letters = self.problem.index.words[word]
        for position, other, theirs, is_alike in self._limits[slot]:
            must_agree = is_alike and other != slot and other in options
            if must_agree and not options[other] & theirs.get(letters[position], 0):
                return True
        return False

    def _after(self, options: dict[int, int], slot: int, word: int) -> dict[int, int]:
        """The options of the other slots, once this one has this word."""
        rest = dict(options)
        del rest[slot]
        bit = 1 << word
        for peer in rest.keys() & self.problem.peers[slot]:
            if rest[peer] & bit:
                rest[peer] ^= bit
        letters = self.problem.index.words[word]
        for position, other, theirs, is_alike in self._limits[slot]:
            if other in rest:
                agreeing = theirs.get(letters[position], 0)
                rest[other] &= agreeing if is_alike else ~agreeing
        if self._reserved:  # Short lists lead to many dead ends, so it pays to see them sooner.
            for other in rest.keys() & self._crossers(slot):
                self._limit_crossers(rest, other)
        return rest

    def _limit_crossers(self, options: dict[int, int], slot: int) -> None:
        """If a slot has few words left, keep only those that agree with one of them in the slots that cross it."""
        words = options[slot]
        if words.bit_count() > _FEW:
            return
        length = len(self.problem.slots[slot].cells)
        for position, other, _mine, theirs in self.problem.crossings[slot]:
            if other in options:
                letters = _letters_at(self.problem.index, length, position, words)
                options[other] &= _having_any(theirs, letters)


@lru_cache(maxsize=1024)
def _letters_at(index: WordIndex, length: int, position: int, words: int) -> list[str]:
    """The letters that these words have at a position."""
    return [letter for letter, having in index.having[length, position].items() if having & words]


@lru_cache(maxsize=1024)
def _having_at(index: WordIndex, length: int, position: int, letters: str) -> int:
    return _having_any(index.having[length, position], letters)


def _having_any(words_by_letter: dict[str, int], letters: Iterable[str]) -> int:
    words = 0
    for letter in letters:
        words |= words_by_letter.get(letter, 0)
    return words


def _random_member(bits: int, rng: Random) -> int:
    """A uniformly chosen set bit. A dictionary has thousands, so they are halved until few are left to count."""
    rank = rng.randrange(bits.bit_count())  # How many set bits lie below the one we want.
    offset = 0
    while rank > _FEW_TO_COUNT:
        half = bits.bit_length() // 2
        low = bits & ((1 << half) - 1)
        below = low.bit_count()
        if rank < below:
            bits = low
        else:
            rank -= below
            bits >>= half
            offset += half
    for _skipped in range(rank):
        bits &= bits - 1  # Drop the lowest bit.
    return offset + (bits & -bits).bit_length() - 1
