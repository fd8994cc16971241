"""A frame and its words, indexed as bit sets: bit i stands for the i-th distinct word."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from puzzles.skeleton.frame import Cell, Frame, slots_of, written
from puzzles.skeleton.letters import OPEN


def members(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


class WordIndex:
    """Which words have a given length, and a given letter at a given position."""

    def __init__(self, words: Iterable[str]) -> None:
        counts = Counter(words)
        self.words = list(counts)
        self.copies = list(counts.values())
        self.of_length: dict[int, int] = defaultdict(int)
        self.having: dict[tuple[int, int], dict[str, int]] = defaultdict(dict)
        for index, word in enumerate(self.words):
            bit, length = 1 << index, len(word)
            self.of_length[length] |= bit
            for position, letter in enumerate(word):
                letters = self.having[length, position]
                letters[letter] = letters.get(letter, 0) | bit

    def matching(self, pattern: str) -> int:
        bits = self.of_length[len(pattern)]
        for position, letter in enumerate(pattern):
            if letter != OPEN:
                bits &= self.having[len(pattern), position].get(letter, 0)
        return bits


Crossing = tuple[int, int, dict[str, int], dict[str, int]]
"""Seen from one slot: the position in it, the other slot, and each side's words by their letter there."""


class Problem:
    """Slots are known by their place in `slots`."""

    def __init__(self, frame: Frame, index: WordIndex) -> None:
        self.frame, self.index = frame, index
        self.slots = list(slots_of(frame).values())
        self.options = [index.matching(slot.read(frame)) for slot in self.slots]
        self.crossings: list[list[Crossing]] = [[] for _slot in self.slots]
        self.by_length: dict[int, list[int]] = defaultdict(list)
        seen: dict[Cell, tuple[int, int, dict[str, int]]] = {}
        for this, slot in enumerate(self.slots):
            self.by_length[len(slot.cells)].append(this)
            for position, cell in enumerate(slot.cells):
                mine = index.having[len(slot.cells), position]
                if cell in seen:
                    other, other_position, theirs = seen[cell]
                    self.crossings[this].append((position, other, mine, theirs))
                    self.crossings[other].append((other_position, this, theirs, mine))
                seen[cell] = (this, position, mine)
        self.peers = [self.by_length[len(slot.cells)] for slot in self.slots]

    def grid(self, chosen: Sequence[int]) -> Frame:
        """The filled frame, given a single bit for each slot."""
        return written(
            self.frame, zip(self.slots, (self.index.words[bit.bit_length() - 1] for bit in chosen))
        )
