"""Every name for a time zone, from tzdata and Babel: cities, countries, regions and abbreviations."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from babel import Locale
from babel.core import get_global

from bot.parsing.when.phrases import by_name
from puzzles.i18n import LANGUAGES
from puzzles.text import fold

_OTHER_NAMES = by_name(
    {
        # A region's name means its clocks, daylight saving included, whichever season's is typed.
        "America/New_York": "et, est, edt, eastern, us eastern, east coast, nyc, boston, miami, washington dc",
        "America/Chicago": "ct, cdt, central, us central, dallas, houston",
        "America/Denver": "mt, mst, mdt, mountain, us mountain",
        "America/Los_Angeles": "pt, pst, pdt, pacific, us pacific, west coast, la, california, san francisco, seattle",
        "America/Phoenix": "arizona",
        "America/Sao_Paulo": "brt, brasilia, rio de janeiro",
        "Europe/London": "bst, uk, britain, great britain, england, scotland, wales, 英国",
        "Europe/Paris": "cet, cest, central european",
        "Europe/Athens": "eest, eastern european",
        "Europe/Kyiv": "ukraine, ウクライナ",
        "Asia/Dubai": "uae",
        "Asia/Kolkata": "delhi, new delhi, mumbai, bangalore, bengaluru",
        "Asia/Bangkok": "ict",
        "Asia/Singapore": "sgt",
        "Asia/Kuala_Lumpur": "myt",
        "Asia/Manila": "pht",
        "Asia/Shanghai": "beijing, 北京",
        "Asia/Seoul": "korea",
        "Asia/Tokyo": "osaka, kyoto, 大阪, 京都",
        "Australia/Sydney": "aet, aest, aedt, australian eastern",
        "UTC": "utc, gmt, z, greenwich mean time, coordinated universal time, 協定世界時",
    }
)
_OTHER_COUNTRY_NAMES = by_name({"US": "us, usa, america, アメリカ, 米国"})

_TZDATA = files("tzdata")
_OFFICIAL = sorted(_TZDATA.joinpath("zones").read_text("utf-8").split())
_AREAS = "Africa America Antarctica Asia Atlantic Australia Europe Indian Pacific"
OF_CITIES = [zone for zone in _OFFICIAL if zone.split("/")[0] in _AREAS.split()]

_ACCENTS_AND_DOTS = re.compile("[\u0300-\u036f.']")
_BETWEEN_WORDS = re.compile("(?:[ _,・]|-(?![0-9]))+")
# Days on which to compare zones. They are far ahead, so that no temporary rule applies.
_SEASONS = [(2040, month, 20) for month in (1, 3, 4, 7, 10)]

Names = Iterable[tuple[str, str]]  # Each is a name, and a zone that it can mean.
Table = dict[str, tuple[str, ...]]


def key(name: str) -> str:
    """The same for `São Paulo` and `sao_paulo`."""
    return _BETWEEN_WORDS.sub(" ", _ACCENTS_AND_DOTS.sub("", unicodedata.normalize("NFD", fold(name))))


@cache
def table() -> Table:
    """The zones that each name's key can mean. Where two sources have a name, the later one wins."""
    locales = [Locale.parse(code) for code in LANGUAGES]
    known = (
        _by_key(_translated_cities(locales))
        | _by_key([*_iana_cities(), *_countries(locales), *_abbreviations()])
        | _by_key(_OTHER_NAMES.items())
    )
    official = _by_key((zone, zone) for zone in _OFFICIAL if zone.lower() not in _OTHER_NAMES)
    spaced = _by_key(_regions(locales, known)) | known | official
    return {name.replace(" ", ""): zones for name, zones in spaced.items()} | spaced


def _by_key(names: Names) -> Table:
    zones_by_key = defaultdict(list)
    for name, zone in names:
        zones_by_key[key(name)].append(zone)
    return {name: _without_equivalents(zones) for name, zones in zones_by_key.items()}


def _iana_cities() -> Names:
    """`America/Indiana/Knox` is both `Knox` and `Indiana/Knox`."""
    return [(name, zone) for zone in OF_CITIES for name in (zone.partition("/")[2], zone.rpartition("/")[2])]


def _translated_cities(locales: list[Locale]) -> Names:
    entries = [(locale.time_zones.get(zone, {}), zone) for locale in locales for zone in _in_use()]
    return [(entry["city"], zone) for entry, zone in entries if "city" in entry]


def _countries(locales: list[Locale]) -> Names:
    names = [
        (name.partition(" (")[0], code) for locale in locales for code, name in locale.territories.items()
    ]
    for name, code in [*names, *_OTHER_COUNTRY_NAMES.items()]:
        yield from ((name, zone) for zone in get_global("territory_zones").get(code, ()) if zone in _in_use())


def _abbreviations() -> Names:
    return [(name, zone) for zone in _in_use() for name, _offset in _seasons(zone) if name.isalpha()]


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


def _without_equivalents(zones: list[str]) -> tuple[str, ...]:
    """Of zones in one region whose clocks agree, only the best known is kept."""
    if len(zones) == 1:
        return (zones[0],)
    kept: dict[object, str] = {}
    for zone in sorted(zones, key=lambda zone: _in_use().get(zone, len(_OFFICIAL))):
        current = zone if zone in _in_use() else get_global("zone_aliases").get(zone, zone)
        kept.setdefault((get_global("meta_zones").get(current), _seasons(zone)), zone)
    return tuple(kept.values())


@cache
def _in_use() -> dict[str, int]:
    """The zones that are not old names, each with its rank. Those in `zonenow.tab` are best known, and come first."""
    lines = [
        line
        for name in ("zonenow.tab", "zone.tab")
        for line in _TZDATA.joinpath(f"zoneinfo/{name}").read_text("utf-8").splitlines()
        if not line.startswith("#")
    ]
    zones = dict.fromkeys(line.split("\t")[2] for line in lines)
    return {zone: rank for rank, zone in enumerate(zones)}


@cache
def _seasons(zone: str) -> tuple[tuple[str, str], ...]:
    """Its abbreviation and its offset through a year."""
    rules = ZoneInfo.no_cache(zone)
    days = [datetime(*day, tzinfo=rules) for day in _SEASONS]
    return tuple((f"{day:%Z}", f"{day:%z}") for day in days)
