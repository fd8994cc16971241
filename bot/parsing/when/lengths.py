"""Lengths of time, such as `2d`, `an hour and a half` and `90分`. A length is milliseconds, in whole minutes."""

import re
from datetime import timedelta

from babel.dates import format_timedelta
from babel.units import format_unit

from bot.host.times import DAY, HOUR, MINUTE
from bot.parsing.when.phrases import any_of, by_name, plain
from puzzles.controls import Choice
from puzzles.errors import Unreadable
from puzzles.i18n import LANGUAGES, _, language
from puzzles.text import quote

_SIZES = {"week": 7 * DAY, "day": DAY, "hour": HOUR, "minute": MINUTE}
_UNITS = by_name({7 * DAY: "週", DAY: "日間", HOUR: "hrs", MINUTE: "mins, 分間"}) | {
    format_unit(count, f"duration-{unit}", width, locale=code).strip("12 "): size
    for code in LANGUAGES
    for unit, size in _SIZES.items()
    for width in ("long", "short", "narrow")
    for count in (1, 2)
}
_HALF = "( and a half|半)?"
_AMOUNT = re.compile(rf"([0-9]{{1,6}}(?:\.[0-9]{{1,2}})?|an?(?= )){_HALF}[ -]?({any_of(_UNITS)}){_HALF}")
_AMOUNTS = re.compile(rf"{_AMOUNT.pattern}(?:,? ?(?:and |と)?{_AMOUNT.pattern})*\.?")
_HOURS_AND_MINUTES = re.compile("([0-9]{1,3})h([0-5][0-9])")
_FROM_NOW = (
    (re.compile("(?:in|after) (.+)"), 1),
    (re.compile("(.+)(?: from now| later|後に?)"), 1),
    (re.compile("(.+)(?: ago|前)"), -1),
)
_FURTHEST = 10_000 * DAY


def read(text: str) -> int:
    length = millis(plain(text).removeprefix("for "))
    if length is None:
        raise Unreadable(
            _("{text} is not a length of time. Write it like `2d`, `36h` or `45m`.", text=quote(text))
        )
    return length


def read_minutes(text: str) -> int:
    """A number of minutes, from that number or from a length such as `1h`."""
    words = plain(text)
    return int(words) if re.fullmatch("[+-]?[0-9]{1,12}", words) else read(text) // MINUTE


def millis(words: str) -> int | None:
    """None unless these plain words are a length."""
    if found := _HOURS_AND_MINUTES.fullmatch(words):
        return int(found[1]) * HOUR + int(found[2]) * MINUTE
    if not _AMOUNTS.fullmatch(words):
        return None
    total = 0.0
    for number, half_before, unit, half_after in _AMOUNT.findall(words):
        count = 1 if number in ("a", "an") else float(number)
        total += (count + (0.5 if half_before or half_after else 0)) * _UNITS[unit]
    return round(total / MINUTE) * MINUTE


def from_now(words: str) -> int | None:
    """How far ahead plain words such as `in 2h` or `3日前` point. The past is negative."""
    for form, sign in _FROM_NOW:
        if (found := form.fullmatch(words)) and (length := millis(found[1])) is not None:
            return sign * length if length <= _FURTHEST else None
    return None


def written(length: int) -> str:
    parts = []
    for unit in ("day", "hour", "minute"):
        count, length = divmod(length, _SIZES[unit])
        if count:
            part = timedelta(milliseconds=count * _SIZES[unit])
            never_rounded_up = float("inf")
            parts.append(format_timedelta(part, unit, never_rounded_up, locale=language.get()))
    return " ".join(parts)


def like(text: str) -> list[Choice]:
    return [Choice(written(read(text)) or text, text)]
