"""The word lists, and filling a frame from one."""

from collections import Counter
from functools import lru_cache
from pathlib import Path
from random import Random

from puzzles.skeleton.frame import Cell, Frame, slots_of
from puzzles.skeleton.letters import BLOCK, in_list_order
from puzzles.skeleton.problem import Problem, WordIndex

_TRIES_A_SLOT = 8


@lru_cache(maxsize=4)
def dictionary(alphabet: str, avoid: frozenset[str] = frozenset()) -> WordIndex:
    listed = (Path(__file__).with_name("words") / f"{alphabet}.txt").read_text("utf-8").split()
    return WordIndex(in_list_order([word for word in listed if word not in avoid]))


def fill_with_digits(frame: Frame, rng: Random, crossing: str) -> Frame:
    """No number starts with 0, which a spreadsheet would drop."""
    slots = slots_of(frame).values()
    uses, starts = Counter(cell for slot in slots for cell in slot.cells), {slot.cells[0] for slot in slots}

    def digit(cell: Cell) -> str:
        choices = crossing if crossing and uses[cell] > 1 else "0123456789"
        return rng.choice(choices.replace("0", "") if cell in starts else choices)

    return tuple(
        "".join(digit((r, c)) if uses[r, c] else BLOCK for c in range(len(row)))
        for r, row in enumerate(frame)
    )


def fill(frame: Frame, index: WordIndex, rng: Random, crossing: str = "") -> Frame | None:
    """Fill the frame with different random words, the tightest slot first. None if that proves hard.

    Allowing only a few letters at the crossings makes more words look alike there, and the puzzle harder.
    """
    problem = Problem(frame, index)
    for slot, crossings in enumerate(problem.crossings if crossing else ()):
        for _position, _other, mine, _theirs in crossings:
            problem.options[slot] &= sum(mine.get(letter, 0) for letter in crossing)
    chosen = [0] * len(problem.slots)
    patience = 6 * len(chosen)

    def extend(options: dict[int, int]) -> bool:
        nonlocal patience
        if not options:
            return True
        slot = min(options, key=lambda slot: options[slot].bit_count())
        untried = options[slot]
        for _try in range(_TRIES_A_SLOT):
            if not untried or (patience := patience - 1) < 0:
                break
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
    """A uniformly chosen set bit, found by halving."""
    rank, offset = rng.randrange(bits.bit_count()), 0
    while bits > 1:
        half = bits.bit_length() // 2
        low = bits & ((1 << half) - 1)
        if rank < low.bit_count():
            bits = low
        else:
            rank, bits, offset = rank - low.bit_count(), bits >> half, offset + half
    return offset
