"""Reading times, zones, dates and mentions as people write them."""

import re
from contextlib import suppress
from datetime import date
from functools import cache
from zoneinfo import available_timezones

from bot.commands.model import by_any_name
from puzzles.controls import Choice
from puzzles.errors import Ambiguous, Unreadable
from puzzles.i18n import _
from puzzles.registry import PUZZLES
from puzzles.text import did_you_mean, quote, tidy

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
    word = re.sub(r"\s|(?<=[apm])\.|o'?clock", "", tidy(text).lower()).replace("時半", ":30")
    word = {"noon": "12", "midday": "12", "正午": "12", "midnight": "0"}.get(word, word)
    if found := re.fullmatch(
        r"(午前|午後)?([0-9]{1,2}?)(?:[:.h時]?([0-9]{2})(?::00|分)?|[h時])?(am?|pm?)?", word
    ):
        hour, minute, half = int(found[2]), int(found[3] or 0), found[1] or found[4]
        afternoon = half in ("午後", "p", "pm")
        if half and hour <= 12:
            hour = hour % 12 + 12 * afternoon
        if (
            minute < 60
            and (hour < 24 or (hour, minute) == (24, 0))
            and not (half and not afternoon and hour > 12)
        ):
            return f"{hour % 24:02}:{minute:02}"
    raise Unreadable(_("{text} is not a time of day. Write it like `9am` or `21:30`.", text=quote(text)))


@cache
def _zones() -> dict[str, str]:
    return {name.lower(): name for name in sorted(available_timezones()) if name != "localtime"}


def zone(text: str) -> str:
    """An IANA name in any case, a city, a common abbreviation, or an offset such as `UTC+5:30`."""
    word = re.sub(r"\s+", "_", tidy(text).lower())
    if found := re.fullmatch(r"(?:utc|gmt)?_?([+-])_?(0?[0-9]|1[0-4])(?::?([0-5][0-9]))?", word):
        return f"UTC{found[1]}{int(found[2]):02}:{found[3] or '00'}"
    if name := _ABBREVIATIONS.get(word) or _zones().get(word):
        return name
    cities = [
        name for key, name in _zones().items() if key.endswith("/" + word) and name.startswith(_REGIONS)
    ]
    if len(cities) > 1:
        raise Ambiguous(_("Which one: {commands}?", commands=", ".join(map(quote, cities))))
    if not cities:
        advice = did_you_mean(text.title(), _zones().values()) or " " + _(
            "Name a city, such as `Asia/Tokyo`."
        )
        raise Unreadable(_("I do not know the time zone {text}.", text=quote(text)) + advice)
    return cities[0]


def zones_like(text: str) -> list[Choice]:
    word = tidy(text).lower().replace(" ", "_")
    names = [name for key, name in _zones().items() if word in key and name.startswith(_REGIONS)]
    names.sort(key=lambda name: not name.lower().rpartition("/")[2].startswith(word))
    with suppress(Unreadable, Ambiguous):
        names.insert(0, zone(text))
    return [Choice(name, name) for name in dict.fromkeys(names if word else _COMMON_ZONES.split())]


def day(text: str) -> str | int:
    """A date, or a number of days from today. A bare month stands for its first day."""
    word = tidy(text).lower()
    if (
        days := {"today": 0, "今日": 0, "yesterday": -1, "昨日": -1, "tomorrow": 1, "明日": 1}.get(word)
    ) is not None:
        return days
    if found := re.fullmatch(r"(2[0-9]{3})[-/.年 ]([0-9]{1,2})(?:[-/.月 ]([0-9]{1,2}))?[月日]?", word):
        with suppress(ValueError):
            return str(date(int(found[1]), int(found[2]), int(found[3] or 1)))
    raise Unreadable(
        _("{text} is not a date. Write the year first, as in `2027-03-14`, or `yesterday`.", text=quote(text))
    )


def mention(sign: str, text: str) -> int:
    """The id in a mention, such as `<#123>` for the sign `#`, or an id on its own as Discord sends it."""
    found = re.fullmatch(rf"<{sign}!?([0-9]{{1,19}})>|([0-9]{{15,19}})", text.strip(" ,"))
    if not found or (number := int(found[1] or found[2])) >= 2**63:
        raise Unreadable(
            _(
                "{text} is not a mention. Type `{sign}` and pick from Discord's list.",
                text=quote(text),
                sign=sign[0],
            )
        )
    return number


def channels(text: str) -> str:
    if tidy(text).lower() in ("all", "any", "everywhere", "すべて"):
        return ""
    ids = dict.fromkeys(mention("#", word) for word in re.findall(r"<[^<>]*>|[^\s,<]+", text) or [text])
    return " ".join(map(str, ids))


def puzzles(text: str) -> str:
    words = [word for word in re.split(r"[\s,+&/]+", tidy(text).lower()) if word not in ("", "and")]
    words = [by_any_name((*PUZZLES, "all")).get(word, word) for word in words]
    if words == ["all"]:
        return ""
    for word in words or [text]:
        if word not in PUZZLES:
            known = ", ".join(f"`{name}`" for name in (*PUZZLES, "all"))
            raise Unreadable(
                _(
                    "`{name}` can be {choices}, but not {value}.",
                    name="puzzles",
                    choices=known,
                    value=quote(word),
                )
                + did_you_mean(word, PUZZLES)
            )
    return " ".join(dict.fromkeys(words))


def number_id(text: str) -> int:
    """One of our own ids, from a button."""
    if not re.fullmatch("[0-9]{1,19}", text) or int(text) >= 2**63:
        raise Unreadable(_("That command is out of date. Reload Discord and try again."))
    return int(text)
