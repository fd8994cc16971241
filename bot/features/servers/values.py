"""Reading times of day and time zones as people write them."""

import re
from contextlib import suppress
from functools import cache
from zoneinfo import available_timezones

from puzzles.controls import Choice
from puzzles.errors import Ambiguous, Unreadable
from puzzles.i18n import _
from puzzles.text import did_you_mean, quote, tidy

_NAMED_TIMES = {"noon": "12", "midday": "12", "正午": "12", "midnight": "0"}
_TIME_OF_DAY = re.compile(
    r"""(?P<half_before>午前|午後)?
        (?P<hour>[0-9]{1,2}?)
        (?: [:.h時]? (?P<minute>[0-9]{2}) (?: :00 | 分 )? | [h時] )?
        (?P<half_after>am?|pm?)?""",
    re.VERBOSE,
)

# A region's abbreviation means its clocks, daylight saving included, whichever season's is typed.
_ABBREVIATIONS = {
    **dict.fromkeys(["et", "est", "edt", "eastern"], "America/New_York"),
    **dict.fromkeys(["ct", "cdt", "central"], "America/Chicago"),
    **dict.fromkeys(["mt", "mst", "mdt", "mountain"], "America/Denver"),
    **dict.fromkeys(["pt", "pst", "pdt", "pacific"], "America/Los_Angeles"),
    **dict.fromkeys(["cet", "cest"], "Europe/Paris"),
    **dict.fromkeys(["jst", "日本", "東京"], "Asia/Tokyo"),
    **dict.fromkeys(["utc", "gmt", "z"], "UTC"),
    "bst": "Europe/London",
}
_OFFSET = re.compile(r"(?:utc|gmt)?_?(?P<sign>[+-])_?(?P<hours>0?[0-9]|1[0-4])(?::?(?P<minutes>[0-5][0-9]))?")
_COMMON_ZONES = "UTC America/New_York America/Los_Angeles Europe/London Europe/Berlin Asia/Kolkata Asia/Tokyo"
_REGIONS = (
    "Africa/",
    "America/",
    "Antarctica/",
    "Asia/",
    "Atlantic/",
    "Australia/",
    "Europe/",
    "Indian/",
    "Pacific/",
)


def time_of_day(text: str) -> str:
    """The time as `21:30`."""
    word = re.sub(r"\s|(?<=[apm])\.|o'?clock", "", tidy(text).lower()).replace("時半", ":30")
    if found := _TIME_OF_DAY.fullmatch(_NAMED_TIMES.get(word, word)):
        hour = _hour_of_24(int(found["hour"]), found["half_before"] or found["half_after"])
        minute = int(found["minute"] or 0)
        if hour is not None and minute < 60 and (hour, minute) <= (24, 0):
            return f"{hour % 24:02}:{minute:02}"
    raise Unreadable(_("{text} is not a time of day. Write it like `9am` or `21:30`.", text=quote(text)))


def _hour_of_24(hour: int, half_of_day: str | None) -> int | None:
    """None if the two contradict each other, as in `13am`."""
    if half_of_day is None:
        return hour
    afternoon = half_of_day in ("午後", "p", "pm")
    if hour > 12:
        return hour if afternoon else None
    return hour % 12 + 12 if afternoon else hour % 12


@cache
def _zones() -> dict[str, str]:
    """Every zone, by its name in lower case."""
    return {name.lower(): name for name in sorted(available_timezones()) if name != "localtime"}


def _city_zones() -> list[str]:
    return [name for name in _zones().values() if name.startswith(_REGIONS)]


def _city_of(name: str) -> str:
    return name.lower().rpartition("/")[2]


def zone(text: str) -> str:
    """An IANA name in any case, a city, a common abbreviation, or an offset such as `UTC+5:30`."""
    word = re.sub(r"\s+", "_", tidy(text).lower())
    if offset := _OFFSET.fullmatch(word):
        return f"UTC{offset['sign']}{int(offset['hours']):02}:{offset['minutes'] or '00'}"
    if name := _ABBREVIATIONS.get(word) or _zones().get(word):
        return name
    cities = [name for name in _city_zones() if name.lower().endswith("/" + word)]
    if len(cities) > 1:
        raise Ambiguous(_("Which one: {commands}?", commands=", ".join(map(quote, cities))))
    if not cities:
        # Comparing with every zone takes 10 ms, and each loose word of `/setup daily` is tried as one.
        alike = [name for name in _zones().values() if _city_of(name)[:1] == _city_of(word)[:1]]
        near = did_you_mean(text.title(), alike)
        advice = near or " " + _("Name a city, such as `Asia/Tokyo`.")
        raise Unreadable(_("I do not know the time zone {text}.", text=quote(text)) + advice)
    return cities[0]


def zones_like(text: str) -> list[Choice]:
    """Zones to offer while one is typed: what it means as it stands, then cities that begin so, then the rest."""
    word = tidy(text).lower().replace(" ", "_")
    if not word:
        return [Choice(name, name) for name in _COMMON_ZONES.split()]
    names = [name for name in _city_zones() if word in name.lower()]
    names.sort(key=lambda name: not _city_of(name).startswith(word))
    with suppress(Unreadable, Ambiguous):
        names.insert(0, zone(text))
    return [Choice(name, name) for name in dict.fromkeys(names)]
