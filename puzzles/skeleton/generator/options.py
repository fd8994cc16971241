"""From a command's options to a new puzzle: a generated grid, or a BN square."""

from dataclasses import replace
from random import Random

from puzzles.contract import Options
from puzzles.errors import Illegal
from puzzles.i18n import N_, _, comma
from puzzles.skeleton.generator import freshness, themes
from puzzles.skeleton.generator.bn_squares import BN_SIZES, make_square
from puzzles.skeleton.generator.sheets import OutOfEffort, Requirements, generate
from puzzles.skeleton.rules.state import Sheet
from puzzles.skeleton.solver.verdict import examine
from puzzles.text import fold

# The level above hard, whose puzzles are BN squares.
HABANERO = N_("habanero")
DEFAULT_SQUARE = 12

# How many words the search for a themed grid may try. The ranked limit is about a second's work, which leaves
# time to make a grid with no theme instead.
_PRACTICE_EFFORT = 120_000
RANKED_EFFORT = 40_000


def square_size(options: Options) -> int:
    size: int = options.get("size", DEFAULT_SQUARE)
    if size not in BN_SIZES:
        raise Illegal(_("A BN square's size can be {sizes}.", sizes=comma().join(map(str, BN_SIZES))))
    return size


def has_theme(options: Options) -> bool:
    return bool(options.get("theme") or options.get("theme_words"))


def fresh_sheet(options: Options, rng: Random) -> Sheet:
    """A puzzle for practice, which may repeat any earlier one's words."""
    if options.get("level") != HABANERO:
        return _generated(options, rng, Requirements(), theme_effort=_PRACTICE_EFFORT)
    if has_theme(options):
        raise Illegal(_("A BN square cannot have a theme."))
    frame, words, solution = make_square(square_size(options), rng)
    return Sheet(frame, words, solution, grade=examine(frame, words).grade or "search")


def ranked_sheet(options: Options, rng: Random, recent: freshness.Recent) -> Sheet:
    """A puzzle that repeats neither the words nor the ideas of recent ones."""
    requirements = Requirements(
        stale_words=freshness.stale_words(recent), stale_ideas=freshness.stale_ideas(recent)
    )
    return _generated(options, rng, requirements, theme_effort=RANKED_EFFORT)


def _generated(options: Options, rng: Random, requirements: Requirements, theme_effort: int) -> Sheet:
    alphabet = options.get("words", "en")
    if own_words := tuple(options.get("theme_words", ())):
        alphabet = themes.alphabet_of(own_words[0]) or alphabet  # The other words have to cross these.
        requirements = replace(requirements, theme=own_words, effort=theme_effort)
    elif has_theme(options):
        requirements = replace(
            requirements, theme=themes.words_of(options["theme"], alphabet), effort=theme_effort
        )
    level = options.get("level", "easy")
    try:
        return generate(level, alphabet, options.get("size"), rng, blocked_words(options), requirements)
    except OutOfEffort:
        raise Illegal(
            _(
                "I could not fit enough words of the theme {theme} into a grid in time. "
                "Try again, or choose an easier level.",
                theme=themes.title(options.get("theme", "")),
            )
        ) from None


def blocked_words(options: Options) -> frozenset[str]:
    return frozenset(fold(word) for word in options.get("avoid", ()))
