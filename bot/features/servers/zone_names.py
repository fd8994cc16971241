"""Every name for a time zone, from tzdata and Babel: cities, countries, regions and abbreviations."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from bot.features.servers import extra_names
from puzzles.i18n import LANGUAGES
from puzzles.text import fold

_AREAS = "Africa America Antarctica Asia Atlantic Australia Europe Indian Pacific"
_IGNORED = re.compile(r"[\u0300-\u036f\s_.,'・-]")  # Accents, spaces and punctuation.
_SEASONS = [(2040, month, 20) for month in (1, 3, 4, 7, 10)]
"""Days so far off that only each zone's lasting rule shows."""

Names = Iterable[tuple[str, str]]
"""Pairs of a name and a zone that it can mean."""

Table = dict[str, tuple[str, ...]]


def key(name: str) -> str:
    """The same for `São Paulo` and `sao_paulo`."""
    return _IGNORED.sub("", unicodedata.normalize("NFD", fold(name)))


@cache
def official() -> dict[str, str]:
    """Every zone, by its IANA name in lower case."""
    return {name.lower(): name for name in sorted(available_timezones()) if name != "localtime"}


@cache
def of_cities() -> list[str]:
    return [name for name in official().values() if name.split("/")[0] in _AREAS.split()]


@cache
def table() -> Table:
    """The zones that each name's key can mean. `extra_names` has the last word."""
    locales = [Locale.parse(code) for code in LANGUAGES]
    places = _by_key([*_iana_cities(), *_countries(locales), *_abbreviations()])
    known = _by_key(_translated_cities(locales)) | places | _by_key(extra_names.ZONES.items())
    return _by_key(_regions(locales, known)) | known


def _by_key(names: Names) -> Table:
    zones_by_key = defaultdict(list)
    for name, zone in names:
        zones_by_key[key(name)].append(zone)
    return {name: _one_for_each_clock(zones) for name, zones in zones_by_key.items()}


def _iana_cities() -> Names:
    """`America/Indiana/Knox` is both `Knox` and `Indiana/Knox`."""
    for zone in of_cities():
        yield zone.partition("/")[2], zone
        yield zone.rpartition("/")[2], zone


def _translated_cities(locales: list[Locale]) -> Names:
    for locale in locales:
        for zone in _in_use():
            if city := locale.time_zones.get(zone, {}).get("city"):
                yield city, zone


def _countries(locales: list[Locale]) -> Names:
    names = [(name, code) for locale in locales for code, name in locale.territories.items()]
    for name, code in [*names, *extra_names.COUNTRIES.items()]:
        for zone in get_global("territory_zones").get(code, ()):
            if zone in _in_use():
                yield name.partition(" (")[0], zone


def _abbreviations() -> Names:
    for zone in _in_use():
        for name, _offset in _seasons(zone):
            if name.isalpha():
                yield name, zone


def _regions(locales: list[Locale], known: Table) -> Names:
    """Names such as `Pacific Time` and `日本標準時`. If `India` is one zone, `India Time` is that zone."""
    members = defaultdict(list)
    for zone in _in_use():
        members[get_global("meta_zones").get(zone)].append(zone)
    for region, english in Locale.parse("en").meta_zones.items():
        stem = re.sub(" (Standard )?Time$", "", min(english["long"].values(), key=len))
        chosen = known.get(key(stem), ())
        names = [name for locale in locales for name in locale.meta_zones[region]["long"].values()]
        for zone in chosen if len(chosen) == 1 else members[region]:
            yield from ((name, zone) for name in [stem, *names])


def _one_for_each_clock(zones: list[str]) -> tuple[str, ...]:
    """Of zones in one region whose clocks agree, only the best known is kept."""
    if len(zones) == 1:
        return (zones[0],)
    kept: dict[object, str] = {}
    for zone in sorted(zones, key=lambda zone: _in_use().get(zone, len(official()))):
        current = zone if zone in _in_use() else get_global("zone_aliases").get(zone, zone)
        kept.setdefault((get_global("meta_zones").get(current), _seasons(zone)), zone)
    return tuple(kept.values())


@cache
def _in_use() -> dict[str, int]:
    """The zones that are not old names, each with its rank. tzdata's shorter list has the best known."""
    lines = [
        line
        for name in ("zonenow.tab", "zone.tab")
        for line in files("tzdata.zoneinfo").joinpath(name).read_text("utf-8").splitlines()
        if not line.startswith("#")
    ]
    zones = dict.fromkeys(line.split("\t")[2] for line in lines)
    return {zone: rank for rank, zone in enumerate(zones) if zone.lower() in official()}


@cache
def _seasons(zone: str) -> tuple[tuple[str, str], ...]:
    """Its abbreviation and its offset through a year."""
    rules = ZoneInfo.no_cache(zone)
    days = [datetime(*day, tzinfo=rules) for day in _SEASONS]
    return tuple((f"{day:%Z}", f"{day:%z}") for day in days)
