"""Sets of weekdays as people write them. A set is stored as digits from 0 for Monday, or as nothing for all seven."""

import re
from functools import cache

from babel.dates import get_day_names

from bot.features.servers.phrases import any_of, plain
from puzzles.errors import Unreadable
from puzzles.i18n import LANGUAGES, _, language
from puzzles.text import quote

_WEEK = "0123456"
_RANGE_MARK = r"-|~|to\b|through\b|thru\b|から"
_FILLER = r"[\s,.+&/・と]|and\b|on\b|every\b|from\b|only\b|まで|毎週|のみ|だけ"
_ALL_BUT = re.compile(r"(?P<these>.*?)\b(?:except|but not|but|not) (?P<without>.+)|(?P<all_without>.+)以外")


@cache
def names() -> dict[str, int]:
    """Each weekday's number, by its names. Japanese may leave out the last character of `月曜日`."""
    return {
        spelling: number
        for code in LANGUAGES
        for width in ("wide", "abbreviated")
        for number, name in get_day_names(width, locale=code).items()
        for spelling in (name.lower(), name.lower().replace("曜日", "曜"))
    }


def read(text: str) -> str:
    """Reads `weekdays`, `mon wed fri`, `Sat-Mon`, `every day except Sunday` and `月水金`."""
    words = plain(text)
    if found := _ALL_BUT.fullmatch(words):
        these = _listed(found["these"]) if found["these"] else set(_WEEK)
        without = _listed(found["without"] or found["all_without"])
        chosen = these - without if without else set()
    else:
        chosen = _listed(words)
    if not chosen:
        raise Unreadable(
            _(
                "{text} is not a list of days. Write it like `weekdays`, `mon wed fri` or `all`.",
                text=quote(text),
            )
        )
    return "" if len(chosen) == len(_WEEK) else "".join(sorted(chosen))


def _listed(words: str) -> set[str]:
    """Empty if the words hold anything but days and ranges of days."""
    name = any_of(names())
    part = re.compile(rf"(?P<first>{name})s?(?:\s*(?:{_RANGE_MARK})\s*(?P<last>{name})s?)?")
    if re.sub(_FILLER, "", part.sub("", words)):
        return set()
    chosen: set[str] = set()
    for found in part.finditer(words):
        chosen.update(_from_to(names()[found["first"]], names()[found["last"] or found["first"]]))
    return chosen


def _from_to(first: int, last: int) -> str:
    onwards = (_WEEK * 2)[first:]
    return onwards[: onwards.index(str(last)) + 1]


def written(weekdays: str) -> str:
    short_names = get_day_names("abbreviated", locale=language.get())
    return " ".join(short_names[int(digit)] for digit in weekdays) or _("Every day")
