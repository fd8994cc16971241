"""A frame and its words, indexed for the solver, the generator and the hints.

A set of words is an integer in which bit i stands for the i-th distinct word, so one `&` filters a whole
list. The inner loops that use these sets spell out a few idioms rather than pay for a call:

    1 << word                 the set of just that word
    bits & ~others            the words of `bits` that are not in `others`
    bits & (bits - 1)         not zero if the set has two words or more
    bits.bit_length() - 1     the word in a set of one
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from puzzles.skeleton.rules.frame import OPEN, Cell, Frame, slots_of, written


def set_bits(bits: int) -> Iterator[int]:
    """The positions of the set bits, lowest first."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


class WordIndex:
    """Which words have a given length, and a given letter at a given position.

    `of_length[5]` is the five-letter words, and `having[5, 0]["T"]` is those of them that start with T.
    """

    def __init__(self, words: Iterable[str]) -> None:
        counts = Counter(words)
        self.words = list(counts)
        self.copies = list(counts.values())  # How often each word is listed.
        self.of_length: dict[int, int] = defaultdict(int)
        self.having: dict[tuple[int, int], dict[str, int]] = defaultdict(dict)
        for index, word in enumerate(self.words):
            bit = 1 << index
            length = len(word)
            self.of_length[length] |= bit
            for position, letter in enumerate(word):
                letters = self.having[length, position]
                letters[letter] = letters.get(letter, 0) | bit

    def matching(self, pattern: str) -> int:
        """The words that fit a pattern such as `T.T..`."""
        bits = self.of_length[len(pattern)]
        for position, letter in enumerate(pattern):
            if letter != OPEN:
                bits &= self.having[len(pattern), position].get(letter, 0)
        return bits


Crossing = tuple[int, int, dict[str, int], dict[str, int]]
"""A shared cell as one of its two slots sees it: `(position, other, mine, theirs)`.

`position` is the cell's place in this slot, and `other` is the slot that crosses there. For each letter,
`mine` holds the words that would put it in the cell from this slot, and `theirs` from the other.
"""


class Problem:
    """A frame's slots, each known by its index in `slots`.

    By that index, `options` holds the words that match a slot's given letters, `crossings` its crossings,
    and `peers` the slots of its length (itself included), which compete for the same words.
    """

    def __init__(self, frame: Frame, index: WordIndex) -> None:
        self.frame = frame
        self.index = index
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
        """The filled frame, given a set of one word for each slot."""
        words = [self.index.words[bit.bit_length() - 1] for bit in chosen]
        return written(self.frame, zip(self.slots, words))
