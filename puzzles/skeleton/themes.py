"""Themes: the bundled ones, and reading a server's own."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

from puzzles.errors import Illegal, Unreadable
from puzzles.i18n import N_, _
from puzzles.skeleton import dictionary
from puzzles.skeleton.letters import in_list_order
from puzzles.tables.notes import Notes, merged, noted, sentences, told_on_refusal
from puzzles.tables.words import read_list
from puzzles.text import literal, quote

THEMES = (
    N_("animals"),
    N_("food"),
    N_("plants"),
    N_("sports"),
    N_("music"),
    N_("home"),
    N_("travel"),
    N_("weather"),
    N_("sea"),
    N_("science"),
    N_("clothes"),
    N_("jobs"),
)

FEWEST_WORDS = 40
MOST_WORDS = 1000
LENGTHS = range(3, 10)

_LONGEST_TEXT = 30_000
_WORD = {"en": re.compile("[A-Z]+"), "ja": re.compile("[ア-ヴ][ア-ヴー]*")}


@cache
def _bundled(alphabet: str) -> dict[str, dict[str, str]]:
    """Each theme's words, with their usual spellings."""
    themes: dict[str, dict[str, str]] = {}
    for line in (dictionary.FOLDER / "themes" / f"{alphabet}.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            spellings = themes[line.strip("[]")] = {}
        elif not line.startswith("#"):
            for entry in line.split():
                word, _equals, spelt = entry.partition("=")
                spellings[word] = spelt or word
    return themes


def words_of(theme: str, alphabet: str) -> tuple[str, ...]:
    if alphabet not in _WORD:
        raise Illegal(_("A grid of digits cannot have a theme."))
    if theme not in THEMES:
        known = ", ".join(map(quote, THEMES))
        raise Illegal(
            _("There is no theme {theme}. The themes are {known}.", theme=quote(theme), known=known)
        )
    return tuple(_bundled(alphabet)[theme])


def title(theme: str) -> str:
    """The name to show. A server's own is someone's text."""
    return _(theme) if theme in THEMES else literal(theme)


def with_spelling(word: str, theme: str) -> str:
    """A word, and its usual spelling if that differs. Of words that sound alike, the theme says which is meant."""
    spelt = _bundled("ja").get(theme, {}).get(word) or dictionary.spelling(word)
    return word if spelt == word else f"{word}（{spelt}）"


def alphabet_of(word: str) -> str | None:
    return next((alphabet for alphabet, pattern in _WORD.items() if pattern.fullmatch(word)), None)


def read(texts: Sequence[str], avoid: frozenset[str]) -> tuple[str, ...]:
    """The words of a server's list that a grid can use, if they are enough for a theme."""
    words, notes = _sifted(texts, avoid)
    with told_on_refusal(notes):
        _check_alphabet(words)
        _check_count(words)
    return in_list_order(words)


def remarks_on(texts: Sequence[str], avoid: frozenset[str]) -> tuple[str, ...]:
    """Sentences that say what `read` leaves out or joins."""
    _words, notes = _sifted(texts, avoid)
    return tuple(sentences(notes))


def _sifted(texts: Sequence[str], avoid: frozenset[str]) -> tuple[list[str], Notes]:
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
