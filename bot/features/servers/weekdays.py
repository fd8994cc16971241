"""Sets of weekdays as people write them. A set is stored as digits from 0 for Monday, or as nothing for all seven."""

import re
from functools import cache

from babel.dates import get_day_names

from puzzles.errors import Unreadable
from puzzles.i18n import LANGUAGES, _, language
from puzzles.text import quote, tidy

_WEEK = "0123456"
_OTHER_NAMES = {
    **dict.fromkeys(["all", "daily", "everyday", "every day", "毎日", "すべて"], _WEEK),
    **dict.fromkeys(["weekday", "平日"], "01234"),
    **dict.fromkeys(["weekend", "週末"], "56"),
    "tues": "1",
    "weds": "2",
    "thur": "3",
    "thurs": "3",
    "月曜": "0",
    "火曜": "1",
    "水曜": "2",
    "木曜": "3",
    "金曜": "4",
    "土曜": "5",
    "日曜": "6",
}
_RANGE_MARK = r"-|~|to\b|through\b|から"
_FILLER = r"[\s,.+&/・と]|and\b|まで"


@cache
def _names() -> dict[str, str]:
    from_babel = {
        name.lower(): str(number)
        for code in LANGUAGES
        for width in ("wide", "abbreviated")
        for number, name in get_day_names(width, locale=code).items()
    }
    return from_babel | _OTHER_NAMES


def read(text: str) -> str:
    """Reads `weekdays`, `mon wed fri`, `Sat-Mon` and `月水金`."""
    name = "|".join(sorted(_names(), key=len, reverse=True))
    part = re.compile(rf"(?P<first>{name})s?(?:\s*(?:{_RANGE_MARK})\s*(?P<last>{name})s?)?")
    typed = tidy(text).lower()
    chosen: set[str] = set()
    for found in part.finditer(typed):
        days = _names()[found["first"]]
        chosen.update(_from_to(days[0], _names()[found["last"]][-1]) if found["last"] else days)
    if not chosen or re.sub(_FILLER, "", part.sub("", typed)):
        raise Unreadable(
            _(
                "{text} is not a list of days. Write it like `weekdays`, `mon wed fri` or `all`.",
                text=quote(text),
            )
        )
    return "" if len(chosen) == len(_WEEK) else "".join(sorted(chosen))


def _from_to(first: str, last: str) -> str:
    onwards = (_WEEK * 2)[int(first) :]
    return onwards[: onwards.index(last) + 1]


def written(weekdays: str) -> str:
    names = get_day_names("abbreviated", locale=language.get())
    return " ".join(names[int(digit)] for digit in weekdays) or _("Every day")
