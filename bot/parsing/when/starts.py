"""A contest's start: `now`, a length from now, a Discord timestamp, or a date, a time or both."""

import re
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta

from bot.parsing.when import dates, lengths, times, zones
from bot.parsing.when.dates import AHEAD, Reading
from bot.parsing.when.phrases import plain
from puzzles.errors import Unreadable
from puzzles.i18n import _
from puzzles.text import quote

_ANY_MOMENT = datetime.fromisoformat("2000-01-01T00:00Z")  # Whether a text is a start does not depend on now.
_DISCORD_TIMESTAMP = re.compile("<t:([0-9]{1,10})(?::[a-z])?>")
_BETWEEN_DAY_AND_TIME = re.compile(r",? |(?<=[0-9])t(?=[0-9])|(?<=[^ -~]|\))")
_MOST_GAPS_IN_A_TIME = 8
_DAY_IN_THE_MIDDLE = re.compile(r"(.+) (\S+) (morning|afternoon|evening|night)")  # `8 tomorrow night`


def check(text: str) -> str:
    """The same text, if it is a start. It may have a zone beside it."""
    split(text)
    return text


def split(text: str) -> tuple[str, str]:
    """The start's own plain words, and the zone that is written beside them, if any."""
    for phrase, zone in zones.splits(text):
        words = plain(phrase).removesuffix("から")
        if _instant(words, _ANY_MOMENT) or any(_days_and_times(words, _ANY_MOMENT.date())):
            return words, zone
    raise Unreadable(
        _(
            "{text} is not a start. Write it like `now`, `saturday 8pm` or `2027-03-14 20:00`.",
            text=quote(text),
        )
    )


def read(text: str, now: datetime) -> list[datetime]:
    """Each moment that a start can mean, in order, in the zone of `now`. One may fall in a skipped hour."""
    words, _zone = split(text)
    if instant := _instant(words, now):
        return [instant]
    found = _days_and_times(words, now.date())
    moments = {_next_occurrence(day, minutes, now) for day, minutes in found if day.is_possible}
    if not moments:
        raise dates.wrong_weekday(text)
    if times.minutes_into_day(words) and (soon := _instant(f"in {words}", now)):  # `2h` is a length too.
        moments.add(soon)
    return sorted(moments)


def _instant(words: str, now: datetime) -> datetime | None:
    """The forms that mean the same moment in every zone."""
    if words in ("now", "今"):
        return now
    if stamp := _DISCORD_TIMESTAMP.fullmatch(words):
        return datetime.fromtimestamp(int(stamp[1]), now.tzinfo)
    distance = lengths.from_now(words)
    return None if distance is None else datetime.fromtimestamp(now.timestamp() + distance / 1000, now.tzinfo)


def _days_and_times(words: str, today: date) -> Iterator[tuple[Reading, int]]:
    """Each is a day, and a number of minutes into it."""
    for minutes in times.minutes_into_day(words):
        yield Reading(today, recurs=1), minutes
    for day in _days(words, today):
        yield day, 0
    for day_words, time_words in _day_and_time_splits(words):
        if time_words.isdecimal() and re.search("[0-9]", day_words):
            continue  # In `14th 3` and `Feb 29 2027`, the number could be part of the date.
        for minutes in times.minutes_into_day(time_words):
            yield from ((day, minutes) for day in _days(day_words, today))


def _days(words: str, today: date) -> list[Reading]:
    return [reading for reading in dates.readings(words, today, AHEAD) if not reading.is_month]


def _day_and_time_splits(words: str) -> Iterator[tuple[str, str]]:
    """Each way to cut the words into a day and a time, whichever comes first."""
    gaps = list(_BETWEEN_DAY_AND_TIME.finditer(words))
    for gap in gaps[-_MOST_GAPS_IN_A_TIME:]:
        yield words[: gap.start()], words[gap.end() :]
    for gap in gaps[:_MOST_GAPS_IN_A_TIME]:
        yield words[gap.end() :], words[: gap.start()]
    if found := _DAY_IN_THE_MIDDLE.fullmatch(words):
        yield found[2], f"{found[1]} {found[3]}"


def _next_occurrence(day: Reading, minutes: int, now: datetime) -> datetime:
    """A time alone, or with a weekday, comes round again if it is past. A date does not."""
    written = datetime.combine(day.day, time(), now.tzinfo) + timedelta(minutes=minutes)
    # The day before counts too: at 1am, `2 at night` belongs to the night that began yesterday.
    rounds = (written + timedelta(day.recurs * turns) for turns in (-1, 0, 1))
    return next((moment for moment in rounds if moment.timestamp() + 60 > now.timestamp()), written)
