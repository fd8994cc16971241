"""Names and figures as players read them."""

from datetime import date

from babel import Locale
from babel.dates import format_skeleton

from puzzles.i18n import N_, _, language, local_name
from puzzles.registry import PUZZLES

_ORDINALS = {"one": N_("{n}st"), "two": N_("{n}nd"), "few": N_("{n}rd"), "other": N_("{n}th")}


def puzzle_name(name: str) -> str:
    """One whose plug-in was removed goes by its stored name."""
    return f"{puzzle_emoji(name)} {_(PUZZLES[name].title) if name in PUZZLES else name}"


def puzzle_emoji(name: str) -> str:
    return PUZZLES[name].emoji if name in PUZZLES else "🧩"


def level_name(level: str) -> str:
    return _(level) if level else _("free play")


def language_name(code: str) -> str:
    """Such as English for `en`. Anything that is not a language's code is named as a choice is."""
    return Locale.parse(language.get()).languages.get(code) or local_name(code)


def day_name(day: str) -> str:
    """Such as Monday 1 March, for 2027-03-01."""
    return _date_as("MMMMEEEEd", day)


def short_day_name(day: str) -> str:
    """Such as 1 Mar."""
    return _date_as("MMMd", day)


def _date_as(fields: str, day: str) -> str:
    locale = {"en": "en_GB"}.get(language.get(), language.get())
    return format_skeleton(fields, date.fromisoformat(day), locale=locale).replace(" ", "\N{NO-BREAK SPACE}")


def duration(millis: int, tenths: bool = False) -> str:
    whole_seconds, left_over = divmod(max(0, millis), 1000)
    minutes, seconds = divmod(whole_seconds, 60)
    hours, minutes = divmod(minutes, 60)
    clock = f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
    return f"{clock}.{left_over // 100}" if tenths else clock


def ordinal(place: int) -> str:
    form = Locale.parse(language.get()).ordinal_form(place)
    return _(_ORDINALS.get(form, _ORDINALS["other"]), n=place)
