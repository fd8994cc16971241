"""The `date` option, which names a puzzle day."""

import re
from contextlib import suppress
from datetime import date

from bot.features.servers.calendar import shifted
from bot.features.servers.days import Day
from bot.host.options import Option
from puzzles.contract import Options
from puzzles.errors import Illegal, Unreadable
from puzzles.i18n import N_, _
from puzzles.text import quote, tidy

_DAYS_FROM_TODAY = {"today": 0, "今日": 0, "yesterday": -1, "昨日": -1, "tomorrow": 1, "明日": 1}
_YEAR_FIRST = re.compile(
    r"(?P<year>2[0-9]{3})[-/.年 ](?P<month>[0-9]{1,2})(?:[-/.月 ](?P<day>[0-9]{1,2}))?[月日]?"
)


class Month(str):
    """The first day of a month that was named with no day."""


def read_date(text: str) -> str | int:
    """A date, or a number of days from today."""
    word = tidy(text).lower()
    if word in _DAYS_FROM_TODAY:
        return _DAYS_FROM_TODAY[word]
    if found := _YEAR_FIRST.fullmatch(word):
        with suppress(ValueError):
            day = str(date(int(found["year"]), int(found["month"]), int(found["day"] or 1)))
            return day if found["day"] else Month(day)
    raise Unreadable(
        _("{text} is not a date. Write the year first, as in `2027-03-14`, or `yesterday`.", text=quote(text))
    )


DATE = Option("date", N_("A puzzle day, such as 2027-03-14 or yesterday"), read=read_date)


def date_of(options: Options, today: Day, default: int = 0) -> str:
    """The day that a command's `date` means. It cannot be in the future."""
    given = options.get("date", default)
    day: str = shifted(today.day, given) if isinstance(given, int) else str(given)
    if day > today.day:
        raise Illegal(_("{day} has not begun here. Today's puzzle day is {today}.", day=day, today=today.day))
    return day
