"""Bringing a date, a time or a length of time into one plain form before it is read."""

import re
import unicodedata
from collections.abc import Iterable

from bot.features.servers.extra_names import SPELLINGS
from puzzles.errors import Ambiguous, Unreadable
from puzzles.i18n import _
from puzzles.text import quote, tidy

LONGEST = 100  # Characters.

_MARKS_AROUND = " \"'`*|「」!?,。"
_KANJI_NUMBER = re.compile("(?P<tens>[二三四五]?十)(?P<ones>[一二三四五六七八九])?|[〇一二三四五六七八九]")


def any_of(words: Iterable[str]) -> str:
    """A regular expression for the longest of these that fits."""
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


_OTHER_SPELLING = re.compile(rf"(?<![a-z])(?:{any_of(SPELLINGS)})(?![a-z])")


def check_length(text: str) -> None:
    if len(text) > LONGEST:
        raise Unreadable(_("A date, time or zone can have up to {n} characters.", n=LONGEST))


def plain(text: str) -> str:
    """In lower case, with single spaces, numbers in digits, and Babel's word for each thing."""
    check_length(text)
    words = " ".join(tidy(text).lower().strip(_MARKS_AROUND).removesuffix(".").split())
    words = _OTHER_SPELLING.sub(lambda found: SPELLINGS[found[0]], words)
    return _KANJI_NUMBER.sub(_in_digits, words)


def _in_digits(found: re.Match[str]) -> str:
    if not found["tens"]:
        return f"{unicodedata.numeric(found[0]):.0f}"
    tens = unicodedata.numeric(found["tens"].removesuffix("十") or "一")
    ones = unicodedata.numeric(found["ones"] or "〇")
    return f"{10 * tens + ones:.0f}"


def which_of(text: str, readings: Iterable[str]) -> Ambiguous:
    listed = ", ".join(map(quote, readings))
    return Ambiguous(
        _("{text} has several readings. Write one of {readings}.", text=quote(text), readings=listed)
    )
