"""One plain spelling for a phrase, so that each form has to be written only once."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeVar

from puzzles.errors import Unreadable
from puzzles.i18n import _
from puzzles.numerals import ENGLISH_NUMBERS
from puzzles.text import quote, tidy

LONGEST = 100  # Characters.

Meaning = TypeVar("Meaning")


def by_name(names: Mapping[Meaning, str]) -> dict[str, Meaning]:
    """Turns `{meaning: "name, name"}` round."""
    return {name: meaning for meaning, listed in names.items() for name in listed.split(", ")}


def any_of(words: Iterable[str]) -> str:
    """A regular expression for the longest of these that fits. It never settles for a shorter one."""
    return "(?>" + "|".join(map(re.escape, sorted(words, key=len, reverse=True))) + ")"


_SPELLINGS = {name: str(number) for name, number in ENGLISH_NUMBERS.items()} | by_name(
    {
        "now": "right now, immediately, asap, いま, 今すぐ, いますぐ, 今から",
        "今日": "きょう, 本日",
        "昨日": "きのう, yday",
        "明日": "あした, あす, tmr, tmrw",
        "一昨日": "おととい, the day before yesterday, day before yesterday",
        "明後日": "あさって, the day after tomorrow, day after tomorrow",
        "today morning": "this morning, 今朝",
        "today afternoon": "this afternoon",
        "today evening": "this evening",
        "today night": "tonight, 今夜, 今晩",
        "30 min": "half an hour",
        "12 hr": "half a day, 半日",
        "2 wk": "a fortnight",
    }
)
_OTHER_SPELLING = re.compile(rf"(?<![a-z0-9]){any_of(_SPELLINGS)}(?![a-z])(?!(?<=[a-z])[0-9])")

_KANJI = "一二三四五六七八九"
_KANJI_NUMBERS = {
    tens + ones: str(10 * tens_value + ones_value)
    for tens_value, tens in enumerate(["", "十", *(f"{digit}十" for digit in _KANJI[1:])])
    for ones_value, ones in enumerate(["", *_KANJI])
}
# Numerals are matched as a whole run, so that `1二` is not 12. The `一` of `一昨日` is not a number.
_NUMERALS = re.compile(f"[0-9{_KANJI}十]++(?!昨)")


def tidied(text: str) -> str:
    """In lower case, with single spaces. It refuses a long text before any work is done on it."""
    if len(text) > LONGEST or len(words := tidy(text)) > LONGEST:
        raise Unreadable(_("A date, time or zone can have up to {n} characters.", n=LONGEST))
    if any(character.isdigit() and not character.isdecimal() for character in text):  # `①②` is not 12.
        raise Unreadable(_("Write the numbers in {text} in plain digits.", text=quote(text)))
    return " ".join(words.lower().split())


def plain(text: str) -> str:
    """The text as "plain words": tidied, with numbers in digits, and one spelling for words such as `tmrw`."""
    words = _OTHER_SPELLING.sub(lambda found: _SPELLINGS[found[0]], tidied(text))
    return _NUMERALS.sub(lambda found: _KANJI_NUMBERS.get(found[0], found[0]), words)
