"""Times of day as people write them."""

import re
from functools import cache

from babel import Locale
from babel.dates import get_period_names

from bot.features.servers.phrases import any_of, plain
from puzzles.errors import Unreadable
from puzzles.i18n import LANGUAGES, _
from puzzles.text import quote

MINUTES_IN_A_DAY = 24 * 60

_FILLER = re.compile(r"\b(?:at|in|the|sharp)\b|o'? ?clock|(?<=[apm])\.|[@\s]|の|に$|から$|ちょうど")
_CLOCK = re.compile(
    r"""(?P<hour>[0-9]{1,2}?)
        (?: [:.h時]? (?P<minute>[0-9]{2}) (?: :00 | 分 )? | 時 (?P<lone_minute>[0-9]) 分 | [h時] )?""",
    re.VERBOSE,
)
_FRACTIONS = {
    "halfpast": 30,
    "半": 30,
    "aquarterpast": 15,
    "quarterpast": 15,
    "aquarterto": -15,
    "quarterto": -15,
}
_FRACTION = re.compile(any_of(_FRACTIONS))
_NAMED_HOURS = {"noon": 12, "midnight": 24}


@cache
def _periods() -> dict[str, tuple[str, float]]:
    """The parts of the day, such as `pm` and `夕方`: for each name, Babel's id and the hour at its middle."""
    return {
        _FILLER.sub("", name.lower()): (period, _middle(period, code))
        for code in LANGUAGES
        for width in ("abbreviated", "narrow")
        for period, name in get_period_names(width, "format", code).items()
        if width == "abbreviated" or period in ("am", "pm")
    }


def _middle(period: str, code: str) -> float:
    if period in _NAMED_HOURS:
        return _NAMED_HOURS[period]
    if period == "am" or period.startswith("morning"):
        return 6
    if period == "pm":
        return 18
    [rule] = Locale.parse(code).day_period_rules[None][period]
    start: float = rule["from"] / 3600
    length: float = (rule["before"] / 3600 - start) % 24
    return start + length / 2


def read(text: str) -> str:
    """The time as `21:30`."""
    readings = minutes_into_day(plain(text))
    if not readings:
        raise Unreadable(_("{text} is not a time of day. Write it like `9am` or `21:30`.", text=quote(text)))
    hour, minute = divmod(readings[0] % MINUTES_IN_A_DAY, 60)
    return f"{hour:02}:{minute:02}"


def minutes_into_day(words: str) -> list[int]:
    """The readings of plain words. A day's night runs on past its end, and `midnight` can be either end."""
    word = _FILLER.sub("", words)
    period, _middle_hour = _periods().get(word, ("", 0))
    if period in _NAMED_HOURS:
        return [0, MINUTES_IN_A_DAY] if period == "midnight" else [12 * 60]

    fraction = _FRACTION.search(word)
    clock, middles = _without_periods(_FRACTION.sub("", word, count=1))
    found = _CLOCK.fullmatch(clock)
    if not found:
        return []
    hour = int(found["hour"])
    minute = int(found["minute"] or found["lone_minute"] or 0)
    if minute >= 60 or (hour, minute) > (24, 0) or (fraction and minute):
        return []
    if hour == 24 and not fraction:
        return [MINUTES_IN_A_DAY]
    hours = [_hour_near(hour, middle) for middle in middles] or [hour]
    if len({each % 24 for each in hours}) > 1 or (hour > 12 and hours[0] != hour):
        return []  # It contradicts itself, as `13am` does.
    return [max(hours) * 60 + (_FRACTIONS[fraction[0]] if fraction else minute)]


def _without_periods(word: str) -> tuple[str, list[float]]:
    """The clock's figures, and the middle of each part of the day that is named before or after them."""
    name = any_of(_periods())
    found = re.fullmatch(rf"(?P<before>{name})?(?P<clock>.*?)(?P<after>{name})?", word)
    assert found
    named = filter(None, [found["before"], found["after"]])
    return found["clock"], [_periods()[name][1] for name in named]


def _hour_near(hour: int, middle: float) -> int:
    """The hour with the same place on a clock's face that lies in the twelve hours around `middle`."""
    return next(each for each in range(hour % 12, 36, 12) if each >= middle - 6)
