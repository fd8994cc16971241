"""Reading lengths of time, and moments in a server's zone, as people write them."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from babel.dates import format_timedelta

from bot.features.servers import values, weekdays
from bot.features.servers.calendar import local_date, zone_of
from bot.features.servers.dates import read_date
from bot.host.times import DAY, HOUR, MINUTE
from puzzles.errors import Unreadable
from puzzles.i18n import _, language
from puzzles.text import quote, tidy

_NOW = ("now", "今", "いま", "今すぐ")
_UNITS = {
    **dict.fromkeys(["w", "wk", "week", "weeks", "週", "週間"], 7 * DAY),
    **dict.fromkeys(["d", "day", "days", "日", "日間"], DAY),
    **dict.fromkeys(["h", "hr", "hrs", "hour", "hours", "時間"], HOUR),
    **dict.fromkeys(["m", "min", "mins", "minute", "minutes", "分", "分間"], MINUTE),
}
_AMOUNT = re.compile(r"([0-9]{1,6}(?:\.[0-9]{1,2})?) ?([^\W\d]+),? ?(?:and )?")
_BETWEEN_DAY_AND_TIME = re.compile(r",? (?:at )?|(?<=[0-9])t|(?<=日)の?")
_LONGEST = 60  # Characters.


def read_length(text: str) -> int:
    """Milliseconds, from `2d`, `1 day 12 hours` or `90分`."""
    words = tidy(text).lower()
    amounts = _AMOUNT.findall(words)
    if not amounts or _AMOUNT.sub("", words) or any(unit not in _UNITS for _number, unit in amounts):
        raise Unreadable(
            _("{text} is not a length of time. Write it like `2d`, `36h` or `45m`.", text=quote(text))
        )
    minutes = sum(float(number) * _UNITS[unit] for number, unit in amounts) / MINUTE
    return round(minutes) * MINUTE


def written_length(millis: int) -> str:
    parts = []
    for unit, size in (("day", DAY), ("hour", HOUR), ("minute", MINUTE)):
        count, millis = divmod(millis, size)
        if count:
            length = timedelta(milliseconds=count * size)
            never_rounded_up = float("inf")
            parts.append(format_timedelta(length, unit, never_rounded_up, locale=language.get()))  # type: ignore[arg-type]
    return " ".join(parts)


def read_moment(text: str, zone: str, now: int) -> int:
    """`now`, `in 2h`, or a day, a time or both. A weekday or a time alone means the next such moment."""
    words = tidy(text).lower()[:_LONGEST]
    if words in _NOW:
        return now
    if words.startswith("in ") or words.endswith("後"):
        return now + read_length(words.removeprefix("in ").removesuffix("後"))

    today = date.fromisoformat(local_date(zone, now))
    splits = [(words[: gap.start()], words[gap.end() :]) for gap in _BETWEEN_DAY_AND_TIME.finditer(words)]
    for day_words, time_words in [("", words), (words, "0:00"), *splits]:
        with suppress(Unreadable):
            clock = time.fromisoformat(values.time_of_day(time_words))
            moments = [at(day, clock, zone) for day in _days_meant(day_words, today)]
            return next((moment for moment in moments if moment + MINUTE > now), moments[-1])
    raise Unreadable(
        _(
            "{text} is not a start. Write it like `now`, `saturday 8pm` or `2027-03-14 20:00`.",
            text=quote(text),
        )
    )


def _days_meant(words: str, today: date) -> list[date]:
    """In order. There are several if the words fit more than one of the coming days."""
    coming = [today + timedelta(days) for days in range(8)]
    if not words:
        return coming
    with suppress(Unreadable):
        if len(chosen := weekdays.read(words)) == 1:
            return [day for day in coming if str(day.weekday()) == chosen]
    day = read_date(words)
    return [today + timedelta(day) if isinstance(day, int) else date.fromisoformat(day)]


def at(day: date, clock: time, zone: str) -> int:
    return int(datetime.combine(day, clock, zone_of(zone)).timestamp()) * 1000


def local(moment: int, zone: str) -> datetime:
    return datetime.fromtimestamp(moment // 1000, zone_of(zone))
