"""Time zones, alone or beside a time. A zone is an IANA name, or a fixed offset such as `UTC+05:30`."""

import re
from collections.abc import Iterator
from functools import lru_cache

from bot.parsing.when import zone_names
from bot.parsing.when.phrases import tidied
from bot.parsing.when.zone_names import key
from puzzles.controls import Choice
from puzzles.errors import Unreadable
from puzzles.i18n import _
from puzzles.text import did_you_mean, quote

_OFFSET = re.compile("(?:utc|gmt)? ?(?P<sign>[+-]) ?(?P<hours>0?[0-9]|1[0-4])(?::?(?P<minutes>[0-5][0-9]))?")
_NAME = re.compile(r"\(?(?:in )?(?:the )?(.+?)(?: standard time| time| ?time ?zone|時間|標準時)?\)?[のでに]?")
_BETWEEN_TIME_AND_ZONE = re.compile(
    ",? (?![-0-9])|(?<=[a-z]) |(?<=[0-9時分半])(?=[a-z+(])|(?<=時間)[での]? ?"
)
_MOST_GAPS_IN_A_ZONE = 5
_COMMON = "UTC America/New_York America/Los_Angeles Europe/London Europe/Berlin Asia/Kolkata Asia/Tokyo"


class UnknownZone(Unreadable):
    """Its argument is the text. Finding the nearest name is slow, so that waits until the refusal is shown."""

    def __str__(self) -> str:
        text = self.args[0]
        known = [name if "/" in text else name.rpartition("/")[2] for name in zone_names.OF_CITIES]
        advice = did_you_mean(text.title(), known) or " " + _("Name a city, such as `Asia/Tokyo`.")
        return _("I do not know the time zone {text}.", text=quote(text)) + advice


def check(text: str) -> str:
    """The same text, if it names a zone or several."""
    if not meanings(text):
        raise UnknownZone(text)
    return text


@lru_cache(maxsize=256)  # A line offers the same few words many times over.
def meanings(text: str) -> tuple[str, ...]:
    words = tidied(text)
    found = _NAME.fullmatch(words)
    return (_named(words) or _named(found[1])) if found else ()


def _named(words: str) -> tuple[str, ...]:
    if offset := _OFFSET.fullmatch(words):
        return (f"UTC{offset['sign']}{int(offset['hours']):02}:{offset['minutes'] or '00'}",)
    return zone_names.table().get(key(words), ())


def splits(text: str) -> Iterator[tuple[str, str]]:
    """The whole text with no zone, and then each way to cut a zone off one of its ends."""
    words = tidied(text)
    yield words, ""
    gaps = list(_BETWEEN_TIME_AND_ZONE.finditer(words))
    zone_last = [(words[: gap.start()], words[gap.end() :]) for gap in gaps[-_MOST_GAPS_IN_A_ZONE:]]
    zone_first = [(words[gap.end() :], words[: gap.start()]) for gap in gaps[:_MOST_GAPS_IN_A_ZONE]]
    yield from ((rest, zone) for rest, zone in zone_last + zone_first if meanings(zone))


def like(text: str) -> list[Choice]:
    """Zones to offer while one is typed: what it means as it stands, then names that begin so, then the rest."""
    typed = key(tidied(text))
    containing = [zone for zone in zone_names.OF_CITIES if typed in key(zone)]
    cities = [zone for zone in containing if key(zone.rpartition("/")[2]).startswith(typed)]
    others = [zone for name, zones in zone_names.table().items() if name.startswith(typed) for zone in zones]
    offered = [*meanings(text), *cities, *others, *containing] if typed else _COMMON.split()
    return [Choice(zone, zone) for zone in dict.fromkeys(offered)]
