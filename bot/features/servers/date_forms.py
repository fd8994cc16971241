"""The ways to write a date. The names, and the order of the parts, come from Babel."""

import re
from collections.abc import Iterator
from functools import cache

from babel import Locale
from babel.dates import get_month_names, get_relative_name, tokenize_pattern
from dateutil.relativedelta import relativedelta, weekday

from bot.features.servers import lengths, weekdays
from bot.features.servers.date_readings import Fields, Reading, Step
from bot.features.servers.phrases import plain
from bot.host.times import DAY
from puzzles.i18n import LANGUAGES

_LOCALES = (*LANGUAGES, "en_GB")  # British English puts the day first.
_SKELETONS = "Md MEd MMMd MMMEd yMd yMEd yMMMd yMMMEd yM yMMM MMM"
"""Babel's names for its date patterns. Each lists the parts that the pattern has."""

_ORDINAL = "(?:st|nd|rd|th)"
_NAME = r"[^\W\d]+"
_GAP = r"[-/.,() ]*"
_OTHER_FORMS = (
    r"(?P<y>2[0-9]{3})[-/.年 ](?P<M>[0-9]{1,2})(?:[-/.月 ](?P<d>[0-9]{1,2}))?[月日]?",
    r"(?P<y>2[0-9]{3})(?P<M>[0-9]{2})(?P<d>[0-9]{2})",
    rf"(?:(?P<E>{_NAME}){_GAP})?(?P<d>[0-9]{{1,2}})(?:{_ORDINAL}|日)",
    rf"(?P<E>{_NAME})",
)
_FILLER = re.compile(r"\b(?:on|the|of|for) |の|に$")
_FURTHEST = 10_000 * DAY


def readings(words: str) -> list[Reading]:
    """Every way to read plain words as a date. There is none if they are not one."""
    words = " ".join(_FILLER.sub(" ", words).split())
    if named := _named_days().get(words.replace(" ", "")):
        return named
    distance = lengths.from_now(words)
    if distance is not None and distance % DAY == 0 and abs(distance) <= _FURTHEST:
        return [Step(relativedelta(days=distance // DAY))]
    matches = filter(None, (form.fullmatch(words) for form in _forms()))
    return list(dict.fromkeys(filter(None, map(_fields, matches))))


@cache
def _named_days() -> dict[str, list[Reading]]:
    return {plain(name).replace(" ", ""): meanings for name, meanings in _days_by_name()}


def _days_by_name() -> Iterator[tuple[str, list[Reading]]]:
    for offset, name in _relative_names("day"):
        yield name, [Step(relativedelta(days=offset))]
    for offset, name in _relative_names("month"):
        yield name, [Step(relativedelta(months=offset, day=1), is_month=True)]
    for day, number in weekdays.names().items():
        for offset, week in _relative_names("week"):
            yield f"{week} {day}", [_in_week(offset, number)]
            yield f"{day} {week}", [_in_week(offset, number)]
        coming = Step(relativedelta(days=1, weekday=weekday(number)))
        yield f"last {day}", [Step(relativedelta(days=-1, weekday=weekday(number, -1)))]
        yield f"this {day}", [Fields(weekday=number)]
        yield f"今度 {day}", [coming]
        for following in ("next", "次"):  # People differ over whether this week's counts.
            yield f"{following} {day}", [coming, _in_week(1, number)]


def _relative_names(unit: str) -> list[tuple[int, str]]:
    """Such as `(-1, "yesterday")`."""
    names = [(n, get_relative_name(unit, n, locale=code)) for code in LANGUAGES for n in range(-2, 3)]
    return [(offset, name) for offset, name in names if name]


def _in_week(offset: int, number: int) -> Step:
    """That weekday, so many weeks from this one. A week begins on Monday."""
    to_monday = relativedelta(weeks=offset, weekday=weekday(0, -1))
    return Step(to_monday, then_days=number)


@cache
def _forms() -> list[re.Pattern[str]]:
    patterns = [
        Locale.parse(code).datetime_skeletons[skeleton].pattern
        for code in _LOCALES
        for skeleton in _SKELETONS.split()
    ]
    return list(map(re.compile, dict.fromkeys([*map(_expression, patterns), *_OTHER_FORMS])))


def _expression(pattern: str) -> str:
    """A regular expression for a pattern such as `MMM d, y`, which is easy about punctuation."""
    may_shorten_year = pattern.count("/") == 2
    parts = []
    for kind, token in tokenize_pattern(pattern):
        if kind == "field":
            parts.append(_field(token[0], int(token[1]), may_shorten_year))
        elif token == "/":
            parts.append("[-/.]")
        else:
            parts.append(" ?" + re.escape(str(token).strip(",() ")) + _GAP)
    return "".join(parts)


def _field(letter: str, width: int, may_shorten_year: bool) -> str:
    if letter == "y":
        century = "(?:20)?" if may_shorten_year else "20"
        return rf"(?<![0-9])(?P<y>{century}[0-9]{{2}})"
    if letter == "d":
        return rf"(?P<d>[0-9]{{1,2}}){_ORDINAL}?"
    if letter == "E":
        return rf"(?P<E>{_NAME})"
    return r"(?P<M>[0-9]{1,2})" if width < 3 else r"(?P<M>[a-z]+)"


@cache
def _months() -> dict[str, int]:
    by_name = {
        name.lower(): number
        for code in _LOCALES
        for width in ("wide", "abbreviated")
        for number, name in get_month_names(width, locale=code).items()
    }
    return by_name | {f"{number:0{digits}}": number for number in range(1, 13) for digits in (1, 2)}


def _fields(found: re.Match[str]) -> Fields | None:
    """None if a name is unknown, or the calendar has no such day."""
    year, month, day, day_name = map(found.groupdict().get, "yMdE")
    if (month and month not in _months()) or (day_name and day_name not in weekdays.names()):
        return None
    fields = Fields(
        year=2000 + int(year) % 1000 if year else None,
        month=_months()[month] if month else None,
        day=int(day) if day else None,
        weekday=weekdays.names()[day_name] if day_name else None,
    )
    return fields if fields.exists else None
