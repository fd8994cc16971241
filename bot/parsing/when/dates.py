"""Dates and months, such as `2027-03-14`, `March 14`, `14.3.`, `last Friday` and `3月14日`."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from babel.dates import get_month_names, get_relative_name
from dateutil.relativedelta import relativedelta, weekday

from bot.host.times import DAY
from bot.parsing.when import lengths, weekdays
from bot.parsing.when.phrases import any_of, plain
from puzzles.errors import Illegal, Unreadable
from puzzles.i18n import LANGUAGES, _
from puzzles.text import quote

BACK = -1
AHEAD = 1
"""Which way a command looks for a date that leaves something out."""

_ANY_DAY = date(2000, 1, 1)  # Whether a text is a date does not depend on today.
_YEARS_BETWEEN_LEAP_DAYS = 8  # At most.


@dataclass(frozen=True)
class Reading:
    day: date
    is_month: bool = False  # No day was written, and `day` is the month's first.
    recurs: int = 0  # Days until the same words fit again, for a weekday or a time that stands alone.
    is_possible: bool = True  # False if the day does not fall on the weekday that was written with it.


def _relative_names(unit: str) -> dict[str, int]:
    """Such as `{"yesterday": -1}`."""
    names = {get_relative_name(unit, n, locale=code): n for code in LANGUAGES for n in range(-2, 3)}
    return {name: offset for name, offset in names.items() if name}


_DAYS_AWAY, _WEEKS_AWAY, _MONTHS_AWAY = map(_relative_names, ("day", "week", "month"))
_MONTHS = {"sept": 9} | {
    name.lower(): number
    for code in LANGUAGES
    for width in ("wide", "abbreviated")
    for number, name in get_month_names(width, locale=code).items()
    if name.isalpha()  # `3月` has forms of its own.
}

_Y = "(?P<year>20[0-9]{2})"
_YY = "(?P<year>(?:20)?[0-9]{2})"
_M = "(?P<month>0?[1-9]|1[0-2])"
_D = "(?P<day>0?[1-9]|[12][0-9]|3[01])"
_MONTH = rf"(?P<month>{any_of(_MONTHS)})\.?"
_NTH = rf"(?:the )?{_D}(?:st|nd|rd|th|\.)?"
_DAY_FORMS = (
    f"{_YY}(?P<gap>[-/.]){_M}(?P=gap){_D}",
    f"{_Y} {_M} {_D}",
    f"{_Y}(?=[0-9]{{4}}){_M}{_D}",
    rf"{_M}(?P<gap>[-/.]){_D}(?:(?P=gap){_YY}|\.)?",
    rf"{_D}(?P<gap>[-/.]){_M}(?:(?P=gap){_YY}|\.)?",
    f"{_MONTH}[ -]?{_NTH}(?:(?:, ?|[ -]){_Y})?",
    f"{_NTH}(?: of |[ -])?{_MONTH}(?:,?[ -]?{_Y})?",
    f"(?:{_Y}年 ?)?{_M}月 ?{_D}日",
    f"(?:the )?{_D}(?:st|nd|rd|th|日)",
)
_MONTH_FORMS = (f"{_Y}[-/.]{_M}", f"{_M}[-/.]{_Y}", f"{_MONTH}(?:,? {_Y})?", f"(?:{_Y}年 ?)?{_M}月")
_WEEKDAY_BEFORE = rf"(?:(?P<before>{weekdays.NAME})\.?,? ?)?"
_WEEKDAY_AFTER = rf"(?:,? ?\(?(?P<after>{weekdays.NAME})\)?)?"
_FORMS = [re.compile(_WEEKDAY_BEFORE + form + _WEEKDAY_AFTER) for form in _DAY_FORMS]
_FORMS += map(re.compile, _MONTH_FORMS)

_WEEK = any_of(_WEEKS_AWAY)
_WEEKDAY_FORMS = (
    re.compile(rf"(?:(?P<which>{_WEEK}|last|this|next|今度|次)[ の]?)?(?P<weekday>{weekdays.NAME})\.?"),
    re.compile(rf"(?P<weekday>{weekdays.NAME}) (?P<which>{_WEEK})"),
)
_PREPOSITION = re.compile("^(?:on|for) |[のに]$")


def check(text: str) -> str:
    """The same text, if it is a date or a month."""
    if not readings(plain(text), _ANY_DAY, BACK):
        raise Unreadable(
            _(
                "{text} is not a date. Write it like `March 14`, `2027-03-14` or `yesterday`.",
                text=quote(text),
            )
        )
    return text


def is_month(text: str) -> bool:
    return any(reading.is_month for reading in readings(plain(text), _ANY_DAY, BACK))


def read(text: str, today: date, direction: int) -> list[date]:
    """Each day that a date can mean, in order."""
    found = readings(plain(check(text)), today, direction)
    if days := {reading.day for reading in found if reading.is_possible}:
        return sorted(days)
    raise wrong_weekday(text)


def wrong_weekday(text: str) -> Illegal:
    return Illegal(_("The date and the weekday in {text} do not agree.", text=quote(text)))


def readings(words: str, today: date, direction: int) -> list[Reading]:
    """Every way to read plain words as a date. There is none if they are not one."""
    words = _PREPOSITION.sub("", words)
    if words in _DAYS_AWAY:
        return [Reading(today + timedelta(_DAYS_AWAY[words]))]
    if words in _MONTHS_AWAY:
        return [Reading(today + relativedelta(months=_MONTHS_AWAY[words], day=1), is_month=True)]
    if (distance := lengths.from_now(words)) is not None and distance % DAY == 0:
        return [Reading(today + timedelta(distance // DAY))]
    for form in _WEEKDAY_FORMS:
        if found := form.fullmatch(words):
            return _weekday_readings(weekdays.NUMBERS[found["weekday"]], found["which"], today, direction)
    matches = filter(None, (form.fullmatch(words) for form in _FORMS))
    return list(filter(None, (_nearest(found.groupdict(), today, direction) for found in matches)))


def _weekday_readings(number: int, which: str | None, today: date, direction: int) -> list[Reading]:
    this_weeks = today + timedelta(number - today.weekday())
    coming = today + relativedelta(days=1, weekday=weekday(number))
    if which in _WEEKS_AWAY:
        return [Reading(this_weeks + timedelta(weeks=_WEEKS_AWAY[which]))]
    if which == "last":
        return [Reading(today + relativedelta(days=-1, weekday=weekday(number, BACK)))]
    if which == "今度":
        return [Reading(coming)]
    if which in ("next", "次"):  # People differ over whether this week's counts.
        return [Reading(coming), Reading(this_weeks + timedelta(weeks=1))]
    return [Reading(today + relativedelta(weekday=weekday(number, direction)), recurs=7)]


def _nearest(fields: dict[str, str], today: date, direction: int) -> Reading | None:
    """The nearest day with the fields that were written. None if the calendar has no such day."""
    year, month, day = map(fields.get, ("year", "month", "day"))
    named = {weekdays.NUMBERS[name] for name in map(fields.get, ("before", "after")) if name}
    for steps in range(1 if year else _YEARS_BETWEEN_LEAP_DAYS + 1):
        near = today + relativedelta(months=direction * steps * (12 if month else 1))
        with suppress(ValueError):
            found = date(
                2000 + int(year) % 100 if year else near.year,
                _MONTHS.get(month) or int(month) if month else near.month,
                int(day or 1),
            )
            if year or (found - today).days * direction >= 0:
                return Reading(found, is_month=not day, is_possible=named <= {found.weekday()})
    return None
