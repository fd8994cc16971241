"""The word lists, and filling a frame from one."""

from collections import Counter
from functools import lru_cache
from pathlib import Path
from random import Random

from puzzles.skeleton.frame import Cell, Frame, slots_of
from puzzles.skeleton.letters import BLOCK, in_list_order
from puzzles.skeleton.problem import Problem, WordIndex

_TRIES_A_SLOT = 8  # Words tried in one slot before going back to the slot before.
_PATIENCE_A_SLOT = 6  # Words tried in the whole fill, for each slot of the frame.


@lru_cache(maxsize=4)
def dictionary(alphabet: str, avoid: frozenset[str] = frozenset()) -> WordIndex:
    path = Path(__file__).with_name("words") / f"{alphabet}.txt"
    allowed = [word for word in path.read_text("utf-8").split() if word not in avoid]
    return WordIndex(in_list_order(allowed))


def fill_with_digits(frame: Frame, rng: Random, crossing: str) -> Frame:
    """Fill the frame with random digits. `crossing`, unless empty, lists those allowed at crossings."""
    slots = slots_of(frame).values()
    uses = Counter(cell for slot in slots for cell in slot.cells)
    starts = {slot.cells[0] for slot in slots}

    def mark(cell: Cell) -> str:
        if not uses[cell]:
            return BLOCK
        digits = crossing if crossing and uses[cell] > 1 else "0123456789"
        if cell in starts:  # A spreadsheet would drop a leading 0.
            digits = digits.replace("0", "")
        return rng.choice(digits)

    return tuple("".join(mark((r, c)) for c in range(len(row))) for r, row in enumerate(frame))


def fill(frame: Frame, index: WordIndex, rng: Random, crossing: str = "") -> Frame | None:
    """Fill the frame with different random words, the tightest slot first. None if that proves hard.

    Allowing only a few letters at the crossings makes more words look alike there, and the puzzle harder.
    """
    problem = Problem(frame, index)
    if crossing:
        for slot, crossings in enumerate(problem.crossings):
            for _position, _other, mine, _theirs in crossings:
                problem.options[slot] &= sum(mine.get(letter, 0) for letter in crossing)
    chosen = [0] * len(problem.slots)
    patience = _PATIENCE_A_SLOT * len(problem.slots)

    def extend(options: dict[int, int]) -> bool:
        """Choose a word for each of these slots, and say whether that worked."""
        nonlocal patience
        if not options:
            return True
        slot = min(options, key=lambda slot: options[slot].bit_count())
        untried = options[slot]
        for _try in range(_TRIES_A_SLOT):
            if not untried or not patience:
                break
            patience -= 1
            word = _random_member(untried, rng)
            chosen[slot] = 1 << word
            untried ^= chosen[slot]
            rest = {other: bits for other, bits in options.items() if other != slot}
            for peer in rest.keys() & problem.peers[slot]:
                rest[peer] &= ~chosen[slot]
            for position, other, _mine, theirs in problem.crossings[slot]:
                if other in rest:
                    rest[other] &= theirs.get(index.words[word][position], 0)
            if extend(rest):
                return True
        return False

    return problem.grid(chosen) if extend(dict(enumerate(problem.options))) else None


def _random_member(bits: int, rng: Random) -> int:
    """A uniformly chosen set bit. A dictionary has thousands, so it is found by halving, not by counting."""
    rank = rng.randrange(bits.bit_count())  # How many set bits lie below the one we want.
    offset = 0
    while bits > 1:
        half = bits.bit_length() // 2
        low = bits & ((1 << half) - 1)
        if rank < low.bit_count():
            bits = low
        else:
            rank -= low.bit_count()
            bits >>= half
            offset += half
    return offset
