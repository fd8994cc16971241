"""The bundled word lists: English, Japanese and numbers."""

from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from random import Random

from puzzles.skeleton.generator.filler import Filler
from puzzles.skeleton.rules.frame import Frame, in_list_order
from puzzles.skeleton.solver.problem import Problem, WordIndex

FOLDER = Path(__file__).parents[1] / "words"

_NUMBERS_PER_LENGTH = 2000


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
    return [
        str(number) for each in ranges for number in rng.sample(each, min(len(each), _NUMBERS_PER_LENGTH))
    ]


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


def fill(frame: Frame, index: WordIndex, rng: Random, crossing: str = "") -> Frame | None:
    """Fill the frame with different random words. None if that proves hard. `crossing` is as for digits."""
    filler = Filler(Problem(frame, index), rng)
    filler.cross_only_at(crossing)
    return filler.grid() if filler.fill() else None
