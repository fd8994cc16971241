"""The bundled themes. A theme is a list of words on one subject."""

import re
from functools import cache

from puzzles.errors import Illegal
from puzzles.i18n import N_, _, comma
from puzzles.skeleton.generator.dictionary import FOLDER, spelling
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
_WORD = {"en": re.compile("[A-Z]+"), "ja": re.compile("[ア-ヴ][ア-ヴー]*")}


@cache
def _bundled(alphabet: str) -> dict[str, dict[str, str]]:
    """Each theme's words, with their usual spellings."""
    themes: dict[str, dict[str, str]] = {}
    for line in (FOLDER / "themes" / f"{alphabet}.txt").read_text("utf-8").splitlines():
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
        known = comma().join(map(quote, THEMES))
        raise Illegal(
            _("There is no theme {theme}. The themes are {known}.", theme=quote(theme), known=known)
        )
    return tuple(_bundled(alphabet)[theme])


def title(theme: str) -> str:
    """The name to show. A server's own is someone's text."""
    return _(theme) if theme in THEMES else literal(theme)


def with_spelling(word: str, theme: str) -> str:
    """A word, and its usual spelling if that differs. Of words that sound alike, the theme says which is meant."""
    spelt = _bundled("ja").get(theme, {}).get(word) or spelling(word)
    return word if spelt == word else f"{word}（{spelt}）"


def alphabet_of(word: str) -> str | None:
    return next((alphabet for alphabet, pattern in _WORD.items() if pattern.fullmatch(word)), None)
