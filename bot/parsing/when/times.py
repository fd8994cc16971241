"""Times of day, such as `9am`, `21:30`, `half past nine` and `朝9時`."""

import re

from bot.parsing.when import zones
from bot.parsing.when.phrases import any_of, by_name, plain
from puzzles.errors import Unreadable
from puzzles.i18n import _
from puzzles.text import quote

_DAY = 24 * 60  # Minutes.
_NOON = (12,)
_MIDNIGHT = (0, 24)
_PARTS_OF_THE_DAY = by_name(
    {
        (*range(12), *range(24, 30)): "am, a.m., a.m, morning, 午前, ごぜん, 朝, 早朝, あさ",
        tuple(range(12, 24)): "pm, p.m., p.m, 午後, ごご",
        tuple(range(10, 19)): "afternoon, 昼",
        tuple(range(15, 24)): "evening, 夕方",
        tuple(range(17, 29)): "night, 夜, 晩, よる",
        tuple(range(21, 30)): "夜中, 深夜",
        _NOON: "noon, midday, 正午",
        _MIDNIGHT: "midnight, 真夜中",
    }
)
"""The hours that each can have. A night runs on into the next day, so `2 at night` is hour 26."""

_PART = any_of(_PARTS_OF_THE_DAY)
_HOUR = "(?P<hour>[01]?[0-9]|2[0-4])"
_MINUTE = "(?P<minute>[0-5][0-9])"
_FRACTIONS = by_name({30: "half past, 半", 15: "quarter past", -15: "quarter to"})
_CLOCKS = (
    f"{_HOUR}(?:h| ?時| ?o'? ?clock)?",
    f"{_HOUR}[:.h時]?{_MINUTE}(?::00)?",
    f"{_HOUR} ?時 ?(?:(?P<minute>[0-5]?[0-9]) ?分|(?P<fraction>半))",
    f"(?:a (?=quarter))?(?P<fraction>half past|quarter past|quarter to) {_HOUR}",
    "",  # `noon` and `midnight` need no figures.
)
_BEFORE = f"(?:at |@ ?)?(?:(?P<before>{_PART})(?: at | |の)?)?"
_AFTER = f"(?: ?(?:in the |at )?(?P<after>{_PART})|(?<=[0-9])(?P<letter>[ap]))?(?:に|から)?"
_FORMS = [re.compile(_BEFORE + clock + _AFTER) for clock in _CLOCKS]


def read(text: str) -> str:
    """The time as `21:30`, followed by its zone if one is written."""
    return " ".join(split(text)).strip()


def split(text: str) -> tuple[str, str]:
    """The time as `21:30`, and the zone that is written beside it, if any."""
    for phrase, zone in zones.splits(text):
        if found := minutes_into_day(plain(phrase)):
            hour, minute = divmod(found[0] % _DAY, 60)
            return f"{hour:02}:{minute:02}", zone
    raise Unreadable(_("{text} is not a time of day. Write it like `9am` or `21:30`.", text=quote(text)))


def minutes_into_day(words: str) -> list[int]:
    """The readings of plain words. Only `midnight` has two, since it can be either end of a day."""
    found = next(filter(None, (form.fullmatch(words) for form in _FORMS)), None)
    if not found:
        return []
    fields = {name: value for name, value in found.groupdict().items() if value}
    names = [fields.get("before"), fields.get("after"), fields.get("letter", "") + "m"]
    parts = [_PARTS_OF_THE_DAY[name] for name in names if name in _PARTS_OF_THE_DAY]
    if "hour" not in fields and _NOON not in parts and _MIDNIGHT not in parts:
        return []
    hour = int(fields.get("hour", 12))
    minute = _FRACTIONS.get(fields.get("fraction", "")) or int(fields.get("minute", 0))
    if hour == 24 and minute > 0:
        return []
    on_a_clock_face = range(hour % 12, 36, 12) if parts and hour <= 12 else [hour]
    hours = [each for each in on_a_clock_face if all(each in part for part in parts)]
    return [each * 60 + minute for each in (hours if _MIDNIGHT in parts else hours[:1])]
