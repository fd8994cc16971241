"""A member's last thirteen weeks as a picture: the days that they played, and their form."""

from datetime import date
from functools import partial

from bot.features.calendar.local_dates import days_between, monday_of, shifted
from bot.features.standings.streaks import Streak
from bot.features.standings.wording import figure
from bot.host.replies.blocks import Block, Note, Picture
from bot.host.replies.wording import short_day_name
from puzzles import calendar_chart
from puzzles.calendar_chart import FROZEN, MISSED, PLAYED
from puzzles.canvas import can_write
from puzzles.i18n import _

WEEKS = 13
_LABEL_EVERY = 4  # Weeks.


def first_day(today: str) -> str:
    return shifted(monday_of(today), -7 * (WEEKS - 1))


def blocks(today: str, streak: Streak, form_after: dict[str, float]) -> list[Block]:
    """`form_after` has the form after each day on which it changed."""
    first = first_day(today)
    days = [shifted(first, later) for later in range(days_between(first, today) + 1)]
    mark_of = dict.fromkeys(streak.frozen, FROZEN) | dict.fromkeys(streak.played, PLAYED)
    marks = [mark_of.get(day, MISSED) for day in days]
    line: list[float | None] = []
    for day in days:
        line.append(form_after.get(day, line[-1] if line else None))
    weeks = [_label(monday) if number % _LABEL_EVERY == 0 else "" for number, monday in enumerate(days[::7])]

    alt = _("Days played in the last {weeks} weeks: {n}.", weeks=WEEKS, n=marks.count(PLAYED))
    if forms := list(form_after.values()):
        alt += " " + _("Form went from {first} to {last}.", first=figure(forms[0]), last=figure(forms[-1]))
    diagram = f"{calendar_chart.diagram(marks)}\n{alt}"
    picture = Picture(partial(calendar_chart.draw, weeks, marks, line), alt, lambda: diagram, "stats.png")
    return [Note(_("Days played, by week, and form")), picture]


def _label(day: str) -> str:
    """The picture's font has no kanji, so a Japanese date is in figures."""
    name = " ".join(short_day_name(day).split())
    moment = date.fromisoformat(day)
    return name if can_write(name) else f"{moment.month}/{moment.day}"
