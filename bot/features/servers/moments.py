"""Moments in a server's zone, as people write them."""

import re
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta

from babel.dates import get_relative_name

from bot.features.servers import date_forms, lengths, times_of_day
from bot.features.servers.calendar import local_date, zone_of
from bot.features.servers.date_readings import AHEAD, Fields, Reading
from bot.features.servers.dates import wrong_weekday
from bot.features.servers.phrases import plain, which_of
from bot.host.times import MINUTE
from puzzles.errors import Unreadable
from puzzles.i18n import LANGUAGES, _
from puzzles.text import quote

_DISCORD_TIMESTAMP = re.compile(r"<t:([0-9]{1,10})(?::[a-z])?>")
_BETWEEN_DAY_AND_TIME = re.compile(r",? |(?<=[0-9])t(?=[0-9])|(?<=[^ -~])|(?<=\))")
_DAY_IN_THE_MIDDLE = re.compile(r"(?P<clock>.+) (?P<day>\S+) (?P<period>[a-z]+)")  # `8 tomorrow night`
_EVERY_WEEKDAY = [Fields(weekday=number) for number in range(7)]


def check(text: str) -> str:
    """The same text, if it names a moment. Which moment depends on the zone and the clock."""
    words = plain(text)
    if _from_now(words) is None and not _DISCORD_TIMESTAMP.fullmatch(words) and not _readings(words):
        raise Unreadable(
            _(
                "{text} is not a start. Write it like `now`, `saturday 8pm` or `2027-03-14 20:00`.",
                text=quote(text),
            )
        )
    return text


def read_moment(text: str, zone: str, now: int) -> int:
    """`now`, `in 2h`, or a day, a time or both. A weekday or a time alone means the next such moment."""
    words = plain(check(text))
    if (distance := _from_now(words)) is not None:
        return now + distance
    if stamp := _DISCORD_TIMESTAMP.fullmatch(words):
        return int(stamp[1]) * 1000
    meant = sorted({_millis(moment) for moment in _on_the_wall(words, zone, now)})
    if not meant:
        raise wrong_weekday(text)
    if len(meant) > 1:
        raise which_of(text, (written(moment, zone) for moment in meant))
    return meant[0]


def skipped_in(text: str, zone: str, now: int) -> int:
    """How far a clock change moves the time that was written, as it makes 02:30 into 03:30. Usually 0."""
    for asked in _on_the_wall(plain(text), zone, now):
        on_the_clocks = local(_millis(asked), zone)
        return (on_the_clocks.replace(tzinfo=None) - asked.replace(tzinfo=None)) // timedelta(milliseconds=1)
    return 0


def _on_the_wall(words: str, zone: str, now: int) -> list[datetime]:
    return list(filter(None, (_next(day, minutes, zone, now) for day, minutes in _readings(words))))


def _millis(moment: datetime) -> int:
    return round(moment.timestamp() * 1000)


def _from_now(words: str) -> int | None:
    is_now = any(words == get_relative_name("second", 0, locale=code) for code in LANGUAGES)
    return 0 if is_now else lengths.from_now(words)


def _readings(words: str) -> list[tuple[Reading | None, int]]:
    """Each is a day, or None for any day, and a number of minutes into it."""
    if times := times_of_day.minutes_into_day(words):
        return [(None, times[0])]
    if days := _days(words):
        return [(day, 0) for day in days]
    return [
        (day, minutes)
        for day_words, time_words in _splits(words)
        for minutes in times_of_day.minutes_into_day(time_words)
        for day in _days(day_words)
    ]


def _days(words: str) -> list[Reading]:
    return [reading for reading in date_forms.readings(words) if not reading.is_month]


def _splits(words: str) -> Iterator[tuple[str, str]]:
    for gap in _BETWEEN_DAY_AND_TIME.finditer(words):
        first, second = words[: gap.start()], words[gap.end() :]
        yield first, second
        yield second, first
    if found := _DAY_IN_THE_MIDDLE.fullmatch(words):
        yield found["day"], f"{found['clock']} {found['period']}"


def _next(day: Reading | None, minutes: int, zone: str, now: int) -> datetime | None:
    """A time alone, or with a weekday, comes round again if it is past. A date does not."""
    today = date.fromisoformat(local_date(zone, now))
    if day is None or day in _EVERY_WEEKDAY:
        around = [today + timedelta(days) for days in range(-1, 8)]
        fitting = [each for each in around if day in (None, _EVERY_WEEKDAY[each.weekday()])]
        moments = (_into(each, minutes, zone) for each in fitting)
        return next(moment for moment in moments if _millis(moment) + MINUTE > now)
    found = day.on(today, AHEAD)
    return _into(found, minutes, zone) if found else None


def _into(day: date, minutes: int, zone: str) -> datetime:
    return datetime.combine(day, time(), zone_of(zone)) + timedelta(minutes=minutes)


def local(moment: int, zone: str) -> datetime:
    return datetime.fromtimestamp(moment // 1000, zone_of(zone))


def written(moment: int, zone: str) -> str:
    return f"{local(moment, zone):%Y-%m-%d %H:%M}"
