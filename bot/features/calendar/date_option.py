"""The `date` option, which names a puzzle day."""

from datetime import date
from functools import partial

from babel.dates import format_date, format_skeleton

from bot.features.calendar import days
from bot.features.calendar.days import Day
from bot.features.calendar.local_dates import day_at, shifted
from bot.features.servers import settings
from bot.host import Host
from bot.host.inputs import questions
from bot.host.inputs.options import Option
from bot.host.messages import Request
from bot.parsing.when import dates
from bot.parsing.when.dates import BACK
from puzzles.contract import Options
from puzzles.controls import Choice
from puzzles.errors import Illegal
from puzzles.i18n import N_, _, language


def date_option(about: str, direction: int) -> Option:
    return Option("date", about, read=dates.check, preview=partial(_preview, direction=direction))


def names_a_month(options: Options) -> bool:
    return "date" in options and dates.is_month(options["date"])


def day_meant(text: str, today: Day, direction: int) -> str:
    """It asks if there are several."""
    readings = _readings(text, today.day, direction)
    if len(readings) > 1:
        raise questions.which_of(text, "date", readings)
    return readings[0].value


def date_of(options: Options, today: Day, default: int = 0) -> str:
    """The day that a command's `date` means, or else `default` days from today. It cannot be in the future."""
    day = day_meant(options["date"], today, BACK) if "date" in options else shifted(today.day, default)
    if day > today.day:
        raise Illegal(_("{day} has not begun here. Today's puzzle day is {today}.", day=day, today=today.day))
    return day


def _readings(text: str, today: str, direction: int) -> list[Choice]:
    found = dates.read(text, date.fromisoformat(today), direction)
    return [Choice(format_date(day, "full", language.get()), str(day)) for day in found]


async def _preview(host: Host, request: Request, given: Options, direction: int) -> list[Choice]:
    """Unlike a command, it does not begin a day that is due."""
    now = host.now()
    last = await days.current(host.store.read, request.space, now)
    server = await settings.get(host.store.read, request.space)
    today = last.day if last and now < last.ends_at else day_at(server, now)
    text = given.get("date", "")
    readings = _readings(text, today, direction)
    if dates.is_month(text):
        month = date.fromisoformat(readings[0].value)
        return [Choice(format_skeleton("yMMMM", month, locale=language.get()), text)]
    return readings


DATE = date_option(N_("A puzzle day, such as 2027-03-14 or yesterday"), BACK)
