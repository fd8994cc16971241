"""Time zones as people write them, alone or beside a time."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from bot.features.servers import moments, zone_names
from bot.features.servers.extra_names import ZONES
from bot.features.servers.phrases import LONGEST, check_length
from bot.features.servers.zone_names import key
from bot.host.spans import Quoted, Rich, say
from puzzles.controls import Choice
from puzzles.errors import Unreadable
from puzzles.i18n import _
from puzzles.text import did_you_mean, quote, tidy

_OFFSET = re.compile(r"(?:utc|gmt)?_?(?P<sign>[+-])_?(?P<hours>0?[0-9]|1[0-4])(?::?(?P<minutes>[0-5][0-9]))?")
_FILLER = re.compile(r"^(?:in )?(?:the )?|(?: (?:standard )?time| ?(?:time ?)?zone|時間|標準時)?[のでに]?$")
_MARKS_AROUND = " \"'`*|「」()!?,.。"
_COMMON_ZONES = "UTC America/New_York America/Los_Angeles Europe/London Europe/Berlin Asia/Kolkata Asia/Tokyo"
_BETWEEN_TIME_AND_ZONE = re.compile(r" (?![-0-9])|(?<=[0-9時分半])(?=[a-zA-Z+(])|(?<=時間)で?|(?<=[a-zA-Z]) ")


@dataclass(frozen=True)
class WrittenZone:
    text: str = field(compare=False)
    meanings: tuple[str, ...]


@dataclass(frozen=True)
class Zoned:
    """The value of an option that was written with a zone, as in `9am EST`."""

    value: str
    zone: WrittenZone


def meanings(text: str) -> tuple[str, ...]:
    """The zones that a text can mean. Each is an IANA name, or an offset such as `UTC+05:30`."""
    words = " ".join(tidy(text).lower().strip(_MARKS_AROUND).split())
    return _named(words) or _named(_FILLER.sub("", words))


def _named(words: str) -> tuple[str, ...]:
    word = words.replace(" ", "_")
    if offset := _OFFSET.fullmatch(word):
        return (f"UTC{offset['sign']}{int(offset['hours']):02}:{offset['minutes'] or '00'}",)
    if word in zone_names.official() and word not in ZONES:
        return (zone_names.official()[word],)
    return zone_names.table().get(key(words), ())


def read(text: str) -> WrittenZone:
    check_length(text)
    if found := meanings(text):
        return WrittenZone(text, found)
    advice = _nearest(text) or " " + _("Name a city, such as `Asia/Tokyo`.")
    raise Unreadable(_("I do not know the time zone {text}.", text=quote(text)) + advice)


def _nearest(text: str) -> str:
    """Comparing with every zone takes 10 ms, and each loose word of `/setup daily` is tried as one."""
    initial = _city_of(text.strip())[:1]
    alike = [name for name in zone_names.official().values() if _city_of(name)[:1] == initial]
    cities = [name.rpartition("/")[2] for name in alike]
    return did_you_mean(text.title(), alike if "/" in text else cities)


def _city_of(name: str) -> str:
    return name.lower().rpartition("/")[2]


def read_beside(read_value: Callable[[str], str], text: str) -> str | Zoned:
    """Read a time that may have a zone before or after it."""
    check_length(text)
    with suppress(Unreadable):
        return read_value(text)
    words = tidy(text)
    for gap in _BETWEEN_TIME_AND_ZONE.finditer(words):
        first, second = words[: gap.start()], words[gap.end() :]
        for value, zone in ((first, second), (second, first)):
            with suppress(Unreadable):
                if found := meanings(zone):
                    return Zoned(read_value(value), WrittenZone(zone, found))
    return read_value(text)  # For its refusal.


def like(text: str) -> list[Choice]:
    """Zones to offer while one is typed: what it means as it stands, then names that begin so, then the rest."""
    typed = key(text[:LONGEST])
    if not typed:
        return [Choice(name, name) for name in _COMMON_ZONES.split()]
    word = tidy(text[:LONGEST]).lower().replace(" ", "_")
    containing = [name for name in zone_names.of_cities() if word in name.lower()]
    cities = [name for name in containing if _city_of(name).startswith(word)]
    others = [zone for name, zones in zone_names.table().items() if name.startswith(typed) for zone in zones]
    offered = dict.fromkeys([*meanings(text[:LONGEST]), *cities, *others, *containing])
    return [Choice(name, name) for name in offered]


def time_now(zone: str, now: int) -> Rich:
    return say("In {zone} it is now {time}.", zone=Quoted(zone), time=moments.written(now, zone))
