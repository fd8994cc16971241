"""What a written date can mean. It becomes a day once today is known, and which way the command looks."""

from dataclasses import dataclass
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

BACK = -1
AHEAD = 1

_LONGEST_WAIT = 8 * 366  # Days from one 29 February to the next.


@dataclass(frozen=True)
class Fields:
    """The parts of a date that were written, as in `March 10`, `the 10th` or `Friday`."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    weekday: int | None = None

    @property
    def is_month(self) -> bool:
        return self.day is None and self.weekday is None

    @property
    def exists(self) -> bool:
        a_leap_year = 2000
        try:
            date(self.year or a_leap_year, self.month or 1, self.day or 1)
        except ValueError:
            return False
        return 0 not in (self.month, self.day)

    def on(self, today: date, direction: int) -> date | None:
        """The nearest such day, or a month's first. None if it does not fall on the weekday that was written."""
        if self.year and self.month:
            found = date(self.year, self.month, self.day or 1)
        else:
            outwards = (today + timedelta(direction * days) for days in range(_LONGEST_WAIT))
            found = next(filter(self._fits, outwards))
        if self.weekday not in (None, found.weekday()):
            return None
        return found.replace(day=1) if self.is_month else found

    def _fits(self, day: date) -> bool:
        if self.month or self.day:
            return self.month in (None, day.month) and self.day in (None, day.day)
        return self.weekday == day.weekday()


@dataclass(frozen=True)
class Step:
    """A way from today, as in `yesterday`, `last Friday` or `last month`."""

    by: relativedelta
    then_days: int = 0
    is_month: bool = False

    def on(self, today: date, direction: int) -> date:
        return today + self.by + timedelta(self.then_days)


Reading = Fields | Step
