"""Lengths of time as people write them. A length is a number of milliseconds, in whole minutes."""

import re
from datetime import timedelta
from functools import cache

from babel.dates import format_timedelta
from babel.units import format_unit

from bot.features.servers import extra_names
from bot.features.servers.phrases import plain
from bot.host.options import Option
from bot.host.times import DAY, HOUR, MINUTE
from puzzles.errors import Unreadable
from puzzles.i18n import LANGUAGES, _, language
from puzzles.text import quote, tidy

_SIZES = {"week": 7 * DAY, "day": DAY, "hour": HOUR, "minute": MINUTE}
_AMOUNT = re.compile(
    r"""(?P<number> [0-9]{1,6} (?:\.[0-9]{1,2})? | an?(?=\ ) )
        (?P<half_before> \ and\ a\ half )?
        [ -]? (?P<unit> [^\W\d半と]+ ) \.?
        (?P<half_after> \ and\ a\ half | 半 )?
        ,? \ ? (?: and\  | と )?""",
    re.VERBOSE,
)
_HOURS_AND_MINUTES = re.compile(r"([0-9]{1,3})h([0-5][0-9])$")
_AHEAD = re.compile(r"(?:in|after) (.+)|(.+?) ?(?:from now|later|後に?)")
_AGO = re.compile(r"(.+?) ?(?:ago|前)")


@cache
def _units() -> dict[str, str]:
    from_babel = {
        format_unit(count, f"duration-{unit}", width, locale=code).strip("12 "): unit
        for code in LANGUAGES
        for unit in _SIZES
        for width in ("long", "short", "narrow")
        for count in (1, 2)
    }
    return from_babel | extra_names.UNITS


def read(text: str) -> int:
    """Reads `2d`, `1 day 12 hours`, `an hour and a half` and `90分`."""
    length = _length(plain(text).removeprefix("for "))
    if length is None:
        raise Unreadable(
            _("{text} is not a length of time. Write it like `2d`, `36h` or `45m`.", text=quote(text))
        )
    return length


def _length(words: str) -> int | None:
    words = _HOURS_AND_MINUTES.sub(r"\1h \2m", words)
    amounts = list(_AMOUNT.finditer(words))
    if not amounts or _AMOUNT.sub("", words) or any(found["unit"] not in _units() for found in amounts):
        return None
    return round(sum(map(_millis, amounts)) / MINUTE) * MINUTE


def _millis(amount: re.Match[str]) -> float:
    count = 1 if amount["number"] in ("a", "an") else float(amount["number"])
    if amount["half_before"] or amount["half_after"]:
        count += 0.5
    return count * _SIZES[_units()[amount["unit"]]]


def from_now(words: str) -> int | None:
    """How far ahead plain words such as `in 2h` or `3日前` point. The past is negative."""
    if found := _AHEAD.fullmatch(words):
        return _length(found[1] or found[2])
    if (found := _AGO.fullmatch(words)) and (length := _length(found[1])) is not None:
        return -length
    return None


def read_minutes(text: str) -> int:
    """A number of minutes, from that number or from a length such as `1h`."""
    if re.fullmatch("[+-]?[0-9]{1,12}", number := tidy(text).strip(",.")):
        return int(number)
    return read(text) // MINUTE


class Minutes(Option):
    """Discord asks for a whole number. In a typed line or a form it may have a unit, as in `1 hour`."""

    @property
    def takes_phrase(self) -> bool:
        return True


def written(millis: int) -> str:
    parts = []
    for unit, size in (("day", DAY), ("hour", HOUR), ("minute", MINUTE)):
        count, millis = divmod(millis, size)
        if count:
            length = timedelta(milliseconds=count * size)
            never_rounded_up = float("inf")
            parts.append(format_timedelta(length, unit, never_rounded_up, locale=language.get()))  # type: ignore[arg-type]
    return " ".join(parts)
