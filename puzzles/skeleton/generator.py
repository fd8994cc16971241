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

_WORDS_PER_TRIAL = 14  # A hard puzzle needs more than one trial for every so many words.
_MOST_TRIALS = 8


@dataclass(frozen=True)
class Sheet:
    """A puzzle that has been proved to have one fill."""

    frame: Frame
    words: tuple[str, ...]
    solution: Frame
    grade: str

    def word_in(self, slot: str) -> str:
        """The right word for the slot of this name."""
        return slots_of(self.frame)[slot].read(self.solution)


@dataclass(frozen=True)
class Recipe:
    """How to lay the frames of one level."""

    size: int
    lengths: dict[int, int]  # How welcome each word length is. Fewer lengths make a harder puzzle.
    wide: float  # How often neighbouring lines of words are three cells apart rather than two.
    crossings: float  # The fewest crossings per word.


_RECIPES = {
    "easy": Recipe(size=9, lengths={3: 2, 4: 6, 5: 6, 6: 6, 7: 6, 8: 4, 9: 4}, wide=0.4, crossings=1.0),
    "medium": Recipe(size=11, lengths={3: 2, 4: 6, 5: 12, 6: 12, 7: 12, 8: 8, 9: 8}, wide=0.2, crossings=1.3),
    "hard": Recipe(size=13, lengths={3: 1, 4: 4, 5: 16, 6: 16, 7: 16, 8: 4}, wide=0.1, crossings=1.3),
}


# Most Japanese words are short, and with 70 kana far fewer of them agree by chance.
_KANA_LENGTHS = {3: 6, 4: 24, 5: 48, 6: 24, 7: 12}
# The letters allowed at the crossings of a medium or hard puzzle. The commonest come first.
_COMMON = {"en": "EASTRINOLDCP", "ja": "ウンイシクカツヨキコトリユスチセサラタルー", "digits": "1234567890"}


def generate(
    level: str, alphabet: str, size: int | None, rng: Random, avoid: frozenset[str] = frozenset()
) -> Sheet:
    recipe = _RECIPES[level]
    if size is not None and size not in SIZES:
        raise Illegal(_("The size can be {least} to {most}.", least=SIZES[0], most=SIZES[-1]))
    while True:
        frame = _well_crossed_frame(recipe, alphabet, size or recipe.size, rng)
        crossing_letters = _crossing_letters(level, alphabet, rng)
        if alphabet == "digits":
            solution: Frame | None = fill_with_digits(frame, rng, crossing_letters)
        else:
            solution = fill(frame, dictionary(alphabet, avoid), rng, crossing_letters)
        if solution is None:
            continue
        words = in_list_order([slot.read(solution) for slot in slots_of(frame).values()])
        if len(set(words)) < len(words) or not avoid.isdisjoint(words):  # Random digits can do either.
            continue
        if fills(frame, words) == [solution] and level_of(frame, words) == level:
            return Sheet(frame, words, solution, grade="lookahead" if level == "hard" else "logic")


def _well_crossed_frame(recipe: Recipe, alphabet: str, size: int, rng: Random) -> Frame:
    """Lay frames until one has enough words and enough crossings."""
    lengths = _KANA_LENGTHS if alphabet == "ja" else recipe.lengths
    fewest_words = size - 2
    fewest_crossings = recipe.crossings if size > 10 else 1  # A small lattice has too few lines for more.
    while True:
        frame = lay_frame(size, weights=lengths, wide=recipe.wide, rng=rng)
        if len(slots_of(frame)) >= fewest_words and crossings_per_word(frame) >= fewest_crossings:
            return frame


def _crossing_letters(level: str, alphabet: str, rng: Random) -> str:
    """The letters to allow at crossings, or "" for any. With fewer, more words look alike there."""
    if level == "easy":
        return ""
    common = _COMMON[alphabet]
    how_many = rng.randint(len(common) // 2, len(common))
    return common[:how_many]


def level_of(frame: Frame, words: tuple[str, ...]) -> str | None:
    """The level at which a person would solve it, or None for a puzzle between or beyond the levels."""
    notes = Notes(frame, words)
    steps = Counter(step.rule for step in notes.steps())
    if notes.options:  # The steps ran out with slots still empty.
        return None
    trials = steps["trial"]
    if trials:
        return "hard" if len(words) // _WORDS_PER_TRIAL < trials <= _MOST_TRIALS else None
    harder_steps = steps["letter"] + steps["slot"]
    if harder_steps <= 1:
        return "easy"
    if harder_steps >= 3:
        return "medium"
    return None
