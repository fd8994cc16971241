"""The `date` option, which names a puzzle day."""

from dataclasses import dataclass, field
from datetime import date

from bot.features.servers import date_forms
from bot.features.servers.calendar import shifted
from bot.features.servers.date_readings import BACK, Reading
from bot.features.servers.days import Day
from bot.features.servers.phrases import plain, which_of
from bot.host.options import Option
from puzzles.contract import Options
from puzzles.errors import Illegal, Unreadable
from puzzles.i18n import N_, _
from puzzles.text import quote


@dataclass(frozen=True)
class WrittenDate:
    text: str = field(compare=False)
    readings: tuple[Reading, ...]

    @property
    def is_month(self) -> bool:
        """Whether it names a month and no day. It then stands for that month's first day."""
        return all(reading.is_month for reading in self.readings)

    def on(self, today: str, direction: int) -> str:
        """The one day that it means. Where it leaves something out, that is the nearest in this direction."""
        found = (reading.on(date.fromisoformat(today), direction) for reading in self.readings)
        days = sorted({str(day) for day in found if day})
        if not days:
            raise wrong_weekday(self.text)
        if len(days) > 1:
            raise which_of(self.text, days)
        return days[0]


def wrong_weekday(text: str) -> Illegal:
    return Illegal(_("The date and the weekday in {text} do not agree.", text=quote(text)))


def read_date(text: str) -> WrittenDate:
    if readings := date_forms.readings(plain(text)):
        return WrittenDate(text, tuple(readings))
    raise Unreadable(
        _("{text} is not a date. Write it like `March 14`, `2027-03-14` or `yesterday`.", text=quote(text))
    )


DATE = Option("date", N_("A puzzle day, such as 2027-03-14 or yesterday"), read=read_date)


def names_a_month(options: Options) -> bool:
    return "date" in options and options["date"].is_month


def date_of(options: Options, today: Day, default: int = 0) -> str:
    """The day that a command's `date` means, or else `default` days from today. It cannot be in the future."""
    day: str = options["date"].on(today.day, BACK) if "date" in options else shifted(today.day, default)
    if day > today.day:
        raise Illegal(_("{day} has not begun here. Today's puzzle day is {today}.", day=day, today=today.day))
    return day
