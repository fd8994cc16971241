"""Making a puzzle: lay a frame, fill it, and keep it if it has one fill and is of the level asked for."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from math import ceil, inf
from random import Random

from puzzles.errors import Illegal
from puzzles.i18n import _
from puzzles.skeleton.generator.dictionary import bits_of, dictionary
from puzzles.skeleton.generator.false_trails import TRAIL_IDEAS, Trail, trails_in
from puzzles.skeleton.generator.filler import Filler
from puzzles.skeleton.generator.frames import FrameNeeds, lay_frame
from puzzles.skeleton.generator.ladder import LADDER, Recipe
from puzzles.skeleton.generator.levels import (
    FEWEST_HARDER_STEPS,
    LAYOUTS,
    MOST_TRIALS,
    Layout,
    level_of,
    steps_to_solve,
)
from puzzles.skeleton.rules.frame import Frame, in_list_order
from puzzles.skeleton.rules.state import Sheet
from puzzles.skeleton.solver.ideas import falls_to_elimination, idea_of
from puzzles.skeleton.solver.problem import Problem
from puzzles.skeleton.solver.search import fills
from puzzles.training import band

ALPHABETS = ("en", "ja", "digits")
SIZES = range(7, 16)

_SMALL = 10  # A frame up to this size has too few lines for many crossings, varied lengths or a false trail.
_FEWEST_WORDS = 20  # On a frame that is neither easy nor small.
_HARD_ENOUGH = Recipe("", LAYOUTS["hard"], range(FEWEST_HARDER_STEPS, 100), trials=range(1, MOST_TRIALS + 1))
_FILLS_PER_FRAME = 6
_EFFORT_PER_FRAME = 100  # Laying a frame takes about as long as trying so many words.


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
_HOW_MANY_COMMON: dict[str, dict[str, tuple[int, ...]]] = {
    "common": {"en": (8, 10, 12), "ja": (13, 16, 20), "digits": (5, 6, 7)},
    "commonest": {"en": (6, 8), "ja": (12, 14), "digits": (4, 5)},
}


def generate(
    level: str,
    alphabet: str,
    size: int | None,
    rng: Random,
    avoid: frozenset[str] = frozenset(),
    requirements: Requirements = Requirements(),
) -> Sheet:
    """A puzzle with one fill and none of the words in `avoid`.

    It comes from a step in the level's band. A size or a theme leaves too little choice for that, and then
    any puzzle of the level will do.
    """
    if size is not None and size not in SIZES:
        raise Illegal(_("The size can be {least} to {most}.", least=SIZES[0], most=SIZES[-1]))
    if size is None and not requirements.theme:
        recipe = rng.choice(band(LADDER, level))
        return _Search(recipe.layout, alphabet, rng, avoid, requirements).first(partial(_suits, recipe))
    layout = LAYOUTS[level]
    if size is not None:
        layout = replace(
            layout, sizes=(size,), most_words=size**2, has_trail=layout.has_trail and size > _SMALL
        )
    is_wanted = partial(_suits, _HARD_ENOUGH) if layout.has_trail else partial(_is_at, level)
    return _Search(layout, alphabet, rng, avoid, requirements).first(is_wanted)


def at_step(step: int, idea: str, alphabet: str, rng: Random, avoid: frozenset[str]) -> Sheet:
    recipe = rng.choice(LADDER[step - 1].recipes_for(idea))

    def is_wanted(sheet: Sheet) -> bool:
        return _suits(recipe, sheet) and recipe.idea in ("", idea_of(sheet.frame, sheet.words))

    other_trails = TRAIL_IDEAS - {recipe.idea} if recipe.idea in TRAIL_IDEAS else frozenset()
    return _Search(recipe.layout, alphabet, rng, avoid, Requirements(stale_ideas=other_trails)).first(
        is_wanted
    )


def _suits(recipe: Recipe, sheet: Sheet) -> bool:
    """Whether it has the recipe's measures, whatever its idea."""
    if recipe.layout.has_trail and falls_to_elimination(sheet.frame, sheet.words):
        return False
    steps = steps_to_solve(sheet.frame, sheet.words)
    harder_steps = steps.total() - steps["word"]
    return bool(steps) and harder_steps in recipe.harder_steps and steps["trial"] in recipe.trials


def _is_at(level: str, sheet: Sheet) -> bool:
    return level_of(sheet.frame, sheet.words) == level


class _Search:
    """Random frames and fills, until one is the puzzle that was asked for."""

    def __init__(
        self, layout: Layout, alphabet: str, rng: Random, avoid: frozenset[str], requirements: Requirements
    ) -> None:
        self._effort_left = requirements.effort
        self._layout = layout
        self._alphabet = alphabet
        self._rng = rng
        self._stale_ideas = requirements.stale_ideas
        self._has_theme = bool(requirements.theme)
        self._index = dictionary(alphabet, avoid, requirements.theme)
        self._theme = bits_of(self._index, requirements.theme)
        self._usable = ~bits_of(self._index, requirements.stale_words) | self._theme

    def first(self, is_wanted: Callable[[Sheet], bool]) -> Sheet:
        for sheet in self._attempts():
            if sheet and self._is_sound(sheet) and is_wanted(sheet):
                needs_a_trial = steps_to_solve(sheet.frame, sheet.words)["trial"]
                return replace(sheet, grade="lookahead") if needs_a_trial else sheet
        raise OutOfEffort

    def _is_sound(self, sheet: Sheet) -> bool:
        """Whether it has exactly one fill, and an idea that is not stale."""
        if fills(sheet.frame, sheet.words) != [sheet.solution]:
            return False
        return not self._stale_ideas or idea_of(sheet.frame, sheet.words) not in self._stale_ideas

    def _attempts(self) -> Iterator[Sheet | None]:
        """Filled frames that are not proved yet, and None for each fill that fails, until the effort is spent."""
        while self._effort_left > 0:
            self._effort_left -= _EFFORT_PER_FRAME
            problem = Problem(self._frame(), self._index)
            for trail in self._trails(problem) if self._layout.has_trail else [None] * _FILLS_PER_FRAME:
                filler = Filler(problem, self._rng, self._usable)
                yield self._filled(filler, trail)
                self._effort_left -= filler.words_tried

    def _frame(self) -> Frame:
        layout = self._layout
        size = self._rng.choice(layout.sizes)
        lengths = _KANA_LENGTHS if self._alphabet == "ja" else layout.lengths
        inset = layout.inset if size > _SMALL else 0
        return lay_frame(size, lengths, layout.wide, self._rng, inset, self._needs(size))

    def _needs(self, size: int) -> FrameNeeds:
        layout = self._layout
        if size <= _SMALL or layout.different_lengths is None:
            return FrameNeeds(range(size - 2, layout.most_words + 1), crossings=1)
        return FrameNeeds(
            range(_FEWEST_WORDS, layout.most_words + 1),
            layout.crossings,
            layout.different_lengths,
            no_lone_length=True,
            odd_and_even=layout.has_trail,
        )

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
        return Sheet(problem.frame, in_list_order(filler.words()), filler.grid(), grade="logic")

    def _crossing_letters(self) -> str:
        """The letters to allow at crossings, or "" for any."""
        kind = self._layout.crossing_letters
        if kind == "any" or (self._has_theme and self._layout.has_trail):  # The trail alone makes it hard.
            return ""
        common = _COMMON[self._alphabet]
        if self._has_theme:  # Its words leave the others little choice already.
            return common
        return common[: self._rng.choice(_HOW_MANY_COMMON[kind][self._alphabet])]
