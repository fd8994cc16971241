"""Making puzzles: lay a frame, fill it, and keep it if it has one fill and reasons out at the level."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from puzzles.errors import Illegal
from puzzles.i18n import _
from puzzles.skeleton.dictionary import dictionary, fill, fill_with_digits
from puzzles.skeleton.frame import Frame, crossings_per_word, slots_of
from puzzles.skeleton.lattice import lay_frame
from puzzles.skeleton.letters import in_list_order
from puzzles.skeleton.reasoning import Notes
from puzzles.skeleton.solver import fills

ALPHABETS = ("en", "ja", "digits")
SIZES = range(7, 16)


@dataclass(frozen=True)
class Sheet:
    """A puzzle that has been proved to have one fill."""

    frame: Frame
    words: tuple[str, ...]
    solution: Frame
    grade: str


@dataclass(frozen=True)
class Recipe:
    size: int
    lengths: dict[int, int]  # How welcome each word length is. Fewer lengths make a harder puzzle.
    wide: float
    crossings: float


_RECIPES = {
    "easy": Recipe(9, {3: 2, 4: 6, 5: 6, 6: 6, 7: 6, 8: 4, 9: 4}, 0.4, 1.0),
    "medium": Recipe(11, {3: 2, 4: 6, 5: 12, 6: 12, 7: 12, 8: 8, 9: 8}, 0.2, 1.3),
    "hard": Recipe(13, {3: 1, 4: 4, 5: 16, 6: 16, 7: 16, 8: 4}, 0.1, 1.3),
}


# Most Japanese words are short, and with 70 kana far fewer of them agree by chance.
_KANA_LENGTHS = {3: 6, 4: 24, 5: 48, 6: 24, 7: 12}
_COMMON = {"en": "EASTRINOLDCP", "ja": "ウンイシクカツヨキコトリユスチセサラタルー", "digits": "1234567890"}


def generate(
    level: str, alphabet: str, size: int | None, rng: Random, avoid: frozenset[str] = frozenset()
) -> Sheet:
    recipe = _RECIPES[level]
    if size is not None and size not in SIZES:
        raise Illegal(_("The size can be {least} to {most}.", least=SIZES[0], most=SIZES[-1]))
    size = size or recipe.size
    crossings = recipe.crossings if size > 10 else 1  # A small lattice has too few lines to cross more.
    while True:
        frame = lay_frame(size, _KANA_LENGTHS if alphabet == "ja" else recipe.lengths, recipe.wide, rng)
        if len(slots_of(frame)) < size - 2 or crossings_per_word(frame) < crossings:
            continue
        common = _COMMON[alphabet]
        narrow = "" if level == "easy" else common[: rng.randint(len(common) // 2, len(common))]
        if alphabet == "digits":
            solution: Frame | None = fill_with_digits(frame, rng, narrow)
        else:
            solution = fill(frame, dictionary(alphabet, avoid), rng, narrow)
        if solution is None:
            continue
        words = in_list_order([slot.read(solution) for slot in slots_of(frame).values()])
        if (
            len(set(words) - avoid) == len(words)
            and fills(frame, words) == [solution]
            and level_of(frame, words) == level
        ):
            return Sheet(frame, words, solution, "lookahead" if level == "hard" else "logic")


def level_of(frame: Frame, words: tuple[str, ...]) -> str | None:
    """The level at which a person would solve it, or None for a puzzle between or beyond the levels."""
    notes = Notes(frame, words)
    steps = Counter(step.rule for step in notes.steps())
    if notes.options:
        return None
    if steps["trial"]:
        return "hard" if len(words) // 14 < steps["trial"] <= 8 else None
    if steps["letter"] + steps["slot"] <= 1:
        return "easy"
    return "medium" if steps["letter"] + steps["slot"] >= 3 else None
