"""Which days a member's puzzle can be the daily of."""

from bot.features.calendar import days
from bot.features.calendar.days import Day
from bot.features.calendar.local_dates import is_day_off, shifted, weekday
from bot.features.servers import settings
from bot.features.servers.settings import Server
from bot.host.replies.wording import puzzle_name
from bot.parsing.when import weekdays
from bot.store import submissions
from bot.store.database import Sql
from bot.store.submissions import Submission
from puzzles.i18n import _

WEEK = "0123456"
MOST_DAYS_AHEAD = 366
_DAYS_OFFERED = 14


def weekdays_on(server: Server) -> str:
    return server.weekdays if server.posting and server.weekdays else WEEK


async def obstacle(sql: Sql, submission: Submission, today: Day, day: str, days_of_week: str) -> str:
    """Why it cannot be the daily of that day, or fill those weekdays. Empty if it can, or if neither is asked."""
    server = await settings.get(sql, submission.space)
    if (day or days_of_week) and submission.puzzle not in server.daily_puzzles:
        return _("This server has no daily {puzzle}.", puzzle=puzzle_name(submission.puzzle))
    if days_of_week and set(days_of_week).isdisjoint(weekdays_on(server)):
        return _("This server has no dailies on {day}.", day=weekdays.written(days_of_week))
    return await _obstacle_on(sql, server, submission, today, day) if day else ""


async def _obstacle_on(sql: Sql, server: Server, submission: Submission, today: Day, day: str) -> str:
    if not today.day <= day <= shifted(today.day, MOST_DAYS_AHEAD):
        return _("Choose a day from {today} to a year ahead.", today=today.day)
    if is_day_off(server, day):
        return _("This server has no dailies on {day}.", day=day)
    if day == today.day and await _is_fixed(sql, today, submission.puzzle):
        return _("Today's daily has been posted or played already. Choose a later day.")
    rivals = "s.space = ? AND s.day = ? AND s.puzzle = ? AND s.state = 'accepted' AND s.id <> ?"
    if rival := await submissions.first(sql, rivals, submission.space, day, submission.puzzle, submission.id):
        return _("Number {n} has that day already. Choose another, or move it first.", n=rival.number)
    return ""


async def _is_fixed(sql: Sql, today: Day, puzzle: str) -> bool:
    query = """SELECT 1 FROM dailies d JOIN games g ON g.instance = d.instance
               WHERE d.space = ? AND d.day = ? AND d.puzzle = ? LIMIT 1"""
    return await days.was_posted(sql, today) or bool(await sql(query, today.space, today.day, puzzle))


async def is_on_offer_and_unplayed(sql: Sql, today: Day, puzzle: str) -> bool:
    """Whether today has a daily of this puzzle that can still be replaced."""
    query = "SELECT 1 FROM dailies WHERE space = ? AND day = ? AND puzzle = ?"
    return bool(await sql(query, today.space, today.day, puzzle)) and not await _is_fixed(sql, today, puzzle)


async def free_days(sql: Sql, server: Server, submission: Submission, today: Day) -> list[str]:
    """Those of the next two weeks."""
    coming = [shifted(today.day, ahead) for ahead in range(_DAYS_OFFERED)]
    return [day for day in coming if not await _obstacle_on(sql, server, submission, today, day)]


def with_weekday(day: str) -> str:
    return _("{day} ({weekday})", day=day, weekday=weekdays.written(str(weekday(day))))
