"""Reading the list of words that a server sends as a theme of its own."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from puzzles.authoring import ThemeList, texts_of
from puzzles.contract import Options
from puzzles.declarations import LEVELS
from puzzles.errors import Illegal, Unreadable
from puzzles.i18n import _
from puzzles.skeleton.generator import themes
from puzzles.skeleton.generator.options import RANKED_EFFORT, blocked_words
from puzzles.skeleton.generator.sheets import OutOfEffort, Requirements, generate
from puzzles.skeleton.generator.themes import alphabet_of
from puzzles.skeleton.rules.frame import in_list_order
from puzzles.tables.notes import Notes, merged, noted, sentences, told_on_refusal
from puzzles.tables.words import read_list
from puzzles.text import quote

FEWEST_WORDS = 40
MOST_WORDS = 1000
LENGTHS = range(3, 10)

_LONGEST_TEXT = 30_000


def read_theme_list(texts: Sequence[str], avoid: frozenset[str]) -> tuple[str, ...]:
    """The words of a server's list that a grid can use, if they are enough for a theme."""
    words, notes = _usable_words(texts, avoid)
    with told_on_refusal(notes):
        _check_alphabet(words)
        _check_count(words)
    return in_list_order(words)


def remarks_on(texts: Sequence[str], avoid: frozenset[str]) -> tuple[str, ...]:
    """Sentences that say what `read_theme_list` leaves out or joins."""
    _words, notes = _usable_words(texts, avoid)
    return tuple(sentences(notes))


def _usable_words(texts: Sequence[str], avoid: frozenset[str]) -> tuple[list[str], Notes]:
    if sum(map(len, texts)) > _LONGEST_TEXT:
        raise Illegal(_("A theme's list can have at most {most:,} characters.", most=_LONGEST_TEXT))
    listed = read_list(*texts)
    copies = Counter(listed.words)
    left_out = {
        "number": [word for word in copies if word.isdigit()],
        "length": [word for word in copies if len(word) not in LENGTHS and not word.isdigit()],
        "blocked": [word for word in copies if word in avoid],
    }
    unusable = set().union(*left_out.values())
    words = [word for word in copies if word not in unusable]
    notes = listed.notes + noted("repeated", [word for word in words if copies[word] > 1])
    for kind, unfit in left_out.items():
        notes += noted(kind, unfit)
    return words, merged(notes)


def _check_count(words: list[str]) -> None:
    if len(words) > MOST_WORDS:
        raise Illegal(
            _("A theme can have at most {most} words, and that has {n}.", most=MOST_WORDS, n=len(words))
        )
    if len(words) < FEWEST_WORDS:
        raise Illegal(
            _(
                "A theme needs {fewest} different words of {shortest} to {longest} letters that the bot's owner "
                "has not blocked, and that has {n}. Add {more} more.",
                fewest=FEWEST_WORDS,
                shortest=LENGTHS[0],
                longest=LENGTHS[-1],
                n=len(words),
                more=FEWEST_WORDS - len(words),
            )
        )


def _check_alphabet(words: list[str]) -> None:
    for word in words:
        if not alphabet_of(word):
            raise Unreadable(
                _("I cannot use {word}. Write each word in the letters A to Z, or in kana.", word=quote(word))
            )
        if alphabet_of(word) != alphabet_of(words[0]):
            raise Illegal(
                _(
                    "{one} and {other} cannot cross. Write the whole list in the letters A to Z, or all in kana.",
                    one=quote(words[0]),
                    other=quote(word),
                )
            )


def prove_theme(options: Options) -> ThemeList:
    """A server's list, which is refused unless a grid of each level can be made from it."""
    avoid = blocked_words(options)
    texts = texts_of(options)
    words = read_theme_list(texts, avoid)
    alphabet = themes.alphabet_of(words[0]) or "en"
    for level in LEVELS:
        try:
            generate(level, alphabet, None, Random(0), avoid, Requirements(theme=words, effort=RANKED_EFFORT))
        except OutOfEffort:
            raise Illegal(
                _(
                    "I could not make a grid at the level {level} with those {n} words. "
                    "Add more, above all of 4 to 6 letters.",
                    level=_(level),
                    n=len(words),
                )
            ) from None
    return ThemeList(words, remarks_on(texts, avoid))
