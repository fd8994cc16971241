"""Making a puzzle: lay a frame, fill it, and keep it if it has one fill and is of the level asked for."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil, inf
from random import Random

from puzzles.errors import Illegal
from puzzles.i18n import _
from puzzles.skeleton.generator.dictionary import bits_of, dictionary
from puzzles.skeleton.generator.false_trails import Trail, trails_in
from puzzles.skeleton.generator.filler import Filler
from puzzles.skeleton.generator.frames import FrameNeeds, lay_frame
from puzzles.skeleton.generator.levels import (
    FEWEST_HARDER_STEPS,
    MOST_TRIALS,
    RECIPES,
    level_of,
    steps_to_solve,
)
from puzzles.skeleton.rules.frame import Frame, in_list_order
from puzzles.skeleton.rules.state import Sheet
from puzzles.skeleton.solver.ideas import falls_to_elimination, idea_of
from puzzles.skeleton.solver.problem import Problem
from puzzles.skeleton.solver.search import fills

ALPHABETS = ("en", "ja", "digits")
SIZES = range(7, 16)

_SMALL = 10  # A frame up to this size has too few lines for many crossings, varied lengths or a false trail.
_HARD_SIZES = (11, 11, 12, 12, 13)  # Small frames have room for a trail less often, so they get more turns.
_FEWEST_WORDS = 20  # On a medium or hard frame that is not small.
_MOST_WORDS = 31  # Unless a size is asked for. More would crowd a phone.
_FILLS_PER_FRAME = 6
_EFFORT_PER_FRAME = 100  # Laying a frame takes about as long as trying so many words.
_FILLS_COMPARED = 90  # How long to look for a harder puzzle, once one is hard enough.


@dataclass(frozen=True)
class Requirements:
    """What is asked of a puzzle besides its level. Stale words and ideas were used lately, and are avoided."""

    theme: tuple[str, ...] = ()  # At least a third of the words come from these, even if they are stale.
    stale_words: frozenset[str] = frozenset()
    stale_ideas: frozenset[str] = frozenset()
    effort: float = inf  # How many words the search may try.


class OutOfEffort(Exception):
    """No puzzle that meets the requirements was found with the effort allowed."""


# Most Japanese words are short, and with 70 kana far fewer of them agree by chance.
_KANA_LENGTHS = {3: 6, 4: 24, 5: 48, 6: 24, 7: 12}
# The letters allowed at the crossings of a medium or hard puzzle. The commonest come first.
_COMMON = {"en": "EASTRINOLDCP", "ja": "ウンイシクカツヨキコトリユスチセサラタルー", "digits": "1234567890"}
_HOW_MANY_COMMON = {"en": (8, 10, 12), "ja": (13, 16, 20), "digits": (5, 6, 7)}


def generate(
    level: str,
    alphabet: str,
    size: int | None,
    rng: Random,
    avoid: frozenset[str] = frozenset(),
    requirements: Requirements = Requirements(),
) -> Sheet:
    """A puzzle with one fill and none of the words in `avoid`. With no `size`, the level chooses one."""
    if size is not None and size not in SIZES:
        raise Illegal(_("The size can be {least} to {most}.", least=SIZES[0], most=SIZES[-1]))
    search = _Search(level, alphabet, size, rng, avoid, requirements)
    sheet = search.hardest() if search.lays_trails else search.first()
    if sheet is None:
        raise OutOfEffort
    return sheet


class _Search:
    """Random frames and fills, until one is the puzzle that was asked for."""

    def __init__(
        self,
        level: str,
        alphabet: str,
        size: int | None,
        rng: Random,
        avoid: frozenset[str],
        requirements: Requirements,
    ) -> None:
        self._effort_left = requirements.effort
        self._level = level
        self._recipe = RECIPES[level]
        self._alphabet = alphabet
        self._size = size
        self._rng = rng
        self._stale_ideas = requirements.stale_ideas
        self._has_theme = bool(requirements.theme)
        self._index = dictionary(alphabet, avoid, requirements.theme)
        self._theme = bits_of(self._index, requirements.theme)
        self._usable = ~bits_of(self._index, requirements.stale_words) | self._theme
        self.lays_trails = level == "hard" and (size is None or size > _SMALL)

    def first(self) -> Sheet | None:
        """The first puzzle that is of the right level."""
        for sheet in self._attempts():
            if sheet and level_of(sheet.frame, sheet.words) == self._level and self._is_sound(sheet):
                return sheet
        return None

    def hardest(self) -> Sheet | None:
        """A puzzle that elimination cannot finish. One with several trials is preferred, if it comes soon.

        A theme makes the search slow, and then the first that is hard enough is taken.
        """
        best = None
        most_steps = FEWEST_HARDER_STEPS - 1
        for attempt, sheet in enumerate(self._attempts()):
            if best and (self._has_theme or attempt > _FILLS_COMPARED):
                break
            if not sheet or falls_to_elimination(sheet.frame, sheet.words) or not self._is_sound(sheet):
                continue
            steps = steps_to_solve(sheet.frame, sheet.words)
            if not 0 < steps["trial"] <= MOST_TRIALS:
                continue
            harder_steps = steps.total() - steps["word"]
            if steps["trial"] > 1 and harder_steps >= FEWEST_HARDER_STEPS:
                return sheet
            if harder_steps > most_steps:
                best, most_steps = sheet, harder_steps
        return best

    def _is_sound(self, sheet: Sheet) -> bool:
        """Whether it has exactly one fill, and an idea that is wanted."""
        if fills(sheet.frame, sheet.words) != [sheet.solution]:
            return False
        return not self._stale_ideas or idea_of(sheet.frame, sheet.words) not in self._stale_ideas

    def _attempts(self) -> Iterator[Sheet | None]:
        """Filled frames that are not proved yet, and None for each fill that fails, until the effort is spent."""
        while self._effort_left > 0:
            self._effort_left -= _EFFORT_PER_FRAME
            problem = Problem(self._frame(), self._index)
            for trail in self._trails(problem) if self.lays_trails else [None] * _FILLS_PER_FRAME:
                filler = Filler(problem, self._rng, self._usable)
                yield self._filled(filler, trail)
                self._effort_left -= filler.words_tried

    def _frame(self) -> Frame:
        recipe = self._recipe
        size = self._size or (self._rng.choice(_HARD_SIZES) if self.lays_trails else recipe.size)
        lengths = _KANA_LENGTHS if self._alphabet == "ja" else recipe.lengths
        inset = recipe.inset if size > _SMALL else 0
        return lay_frame(size, lengths, recipe.wide, self._rng, inset, self._needs(size))

    def _needs(self, size: int) -> FrameNeeds:
        crossings = self._recipe.crossings if size > _SMALL else 1
        most_words = size * size if self._size else _MOST_WORDS
        if self._level == "easy" or size <= _SMALL:
            return FrameNeeds(range(size - 2, most_words + 1), crossings)
        words = range(_FEWEST_WORDS, most_words + 1)
        if self._level == "medium":  # With more lengths, a fill is nearly always too easy.
            return FrameNeeds(words, crossings, lengths=range(1, 5), no_lone_length=True)
        return FrameNeeds(words, crossings, lengths=range(4, size), no_lone_length=True, odd_and_even=True)

    def _trails(self, problem: Problem) -> list[Trail]:
        """A trail for each attempt to fill a frame: those through the most slots, which are the rarest."""
        trails = [trail for trail in trails_in(problem, self._rng) if trail.idea not in self._stale_ideas]
        longest = max((len(trail.slots) for trail in trails), default=0)
        choice = [trail for trail in trails if len(trail.slots) == longest]
        return self._rng.choices(choice, k=_FILLS_PER_FRAME) if choice else []

    def _filled(self, filler: Filler, trail: Trail | None) -> Sheet | None:
        problem = filler.problem
        if trail:
            filler.cross_only_at("" if self._has_theme else _COMMON[self._alphabet])
            if not filler.plant(trail):
                return None
        if self._has_theme and not filler.reserve(ceil(len(problem.slots) / 3), self._theme):
            return None
        filler.cross_only_at(self._crossing_letters())
        if not filler.fill():
            return None
        grade = "lookahead" if self._level == "hard" else "logic"
        return Sheet(problem.frame, in_list_order(filler.words()), filler.grid(), grade)

    def _crossing_letters(self) -> str:
        """The letters to allow at crossings, or "" for any."""
        if self._level == "easy" or (self._has_theme and self.lays_trails):  # The trail alone makes it hard.
            return ""
        common = _COMMON[self._alphabet]
        if self._has_theme:  # Its words leave the others little choice already.
            return common
        return common[: self._rng.choice(_HOW_MANY_COMMON[self._alphabet])]
