"""Sets of weekdays, such as `weekdays`, `mon wed fri`, `Sat-Mon`, `all but Sunday` and `月水金`.

A set is stored as digits from 0 for Monday, or as nothing for all seven.
"""

import re

from babel.dates import get_day_names

from bot.parsing.when.phrases import any_of, by_name, plain
from puzzles.controls import Choice
from puzzles.errors import Unreadable
from puzzles.i18n import LANGUAGES, _, language
from puzzles.text import quote

NUMBERS = by_name({1: "tues", 2: "weds", 3: "thur, thurs"}) | {
    spelling: number
    for code in LANGUAGES
    for width in ("wide", "abbreviated")
    for number, name in get_day_names(width, locale=code).items()
    for spelling in (name.lower(), name.replace("曜日", "曜").lower())
}
NAME = any_of(NUMBERS)

_WEEK = "0123456"
_GROUPS = by_name(
    {
        _WEEK: "all, daily, everyday, every day, 毎日, すべて",
        "01234": "weekday, weekdays, workdays, 平日",
        "56": "weekend, weekends, 週末",
    }
)
_ITEM = re.compile(
    rf"({any_of(_GROUPS)})|({NAME})s?(?:(?: ?[-~] ?| to | through | thru |から)({NAME})s?(?:まで)?)?"
)
_LIST = re.compile(
    rf"(?:on |every |from |only |毎週)?(?:{_ITEM.pattern})"
    rf"(?:\.? ?[,+&/・と]? ?(?:and )?(?:{_ITEM.pattern}))*(?: only|のみ|だけ)?"
)
_WITH_EXCEPTIONS = re.compile(
    "(?:(?P<days>.+?),? )?(?:except|but not|but|not) (?P<off>.+)|(?P<only_off>.+)以外"
)


def read(text: str) -> str:
    words = plain(text)
    if found := _WITH_EXCEPTIONS.fullmatch(words):
        days, off = _listed(found["days"] or "all"), _listed(found["off"] or found["only_off"])
        chosen = days - off if off and off < days else set()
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
    """Empty unless the words are a list of days."""
    items = _ITEM.findall(words) if _LIST.fullmatch(words) else []
    return {day for group, first, last in items for day in _GROUPS.get(group) or _span(first, last or first)}


def _span(first: str, last: str) -> str:
    onwards = (_WEEK * 2)[NUMBERS[first] :]
    return onwards[: onwards.index(str(NUMBERS[last])) + 1]


def written(weekdays: str) -> str:
    short_names = get_day_names("abbreviated", locale=language.get())
    return " ".join(short_names[int(digit)] for digit in weekdays) or _("Every day")


def like(text: str) -> list[Choice]:
    return [Choice(written(read(text)), text)]
