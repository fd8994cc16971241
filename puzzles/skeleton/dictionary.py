"""The word lists, and filling a frame from one."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from random import Random

from puzzles.skeleton.filling import Filler
from puzzles.skeleton.frame import Cell, Frame, slots_of
from puzzles.skeleton.letters import BLOCK, in_list_order
from puzzles.skeleton.problem import Problem, WordIndex

FOLDER = Path(__file__).with_name("words")

_NUMBERS_A_LENGTH = 2000


@lru_cache(maxsize=6)
def dictionary(alphabet: str, avoid: frozenset[str] = frozenset(), extra: tuple[str, ...] = ()) -> WordIndex:
    """The words of an alphabet, and any `extra` ones."""
    listed = _numbers() if alphabet == "digits" else (FOLDER / f"{alphabet}.txt").read_text("utf-8").split()
    allowed = [word for word in dict.fromkeys([*listed, *extra]) if word not in avoid]
    return WordIndex(in_list_order(allowed))


def _numbers() -> list[str]:
    """A fixed sample of each length. None starts with 0, which a spreadsheet would drop."""
    rng = Random(0)
    ranges = [range(10 ** (length - 1), 10**length) for length in range(3, 10)]
    return [str(number) for each in ranges for number in rng.sample(each, min(len(each), _NUMBERS_A_LENGTH))]


def bits_of(index: WordIndex, words: Iterable[str]) -> int:
    """Those of the words that are in the index, as a bit set."""
    bits = 0
    for word in words:
        bits |= index.matching(word)
    return bits


def spelling(word: str) -> str:
    """How a Japanese word of the list is usually written, such as 学校 for ガツコウ. Any other word is unchanged."""
    return _spellings().get(word, word)


@cache
def _spellings() -> dict[str, str]:
    lines = (FOLDER / "ja.spellings.txt").read_text("utf-8").splitlines()
    return dict(line.split(" ", 1) for line in lines)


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
    """Fill the frame with different random words. None if that proves hard. `crossing` is as for digits."""
    filler = Filler(Problem(frame, index), rng)
    filler.cross_only_at(crossing)
    return filler.grid() if filler.fill() else None
