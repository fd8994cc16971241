"""Members' puzzles that a manager has chosen as dailies, for a date or for the next free such weekday."""

from bot.features.calendar import days
from bot.features.calendar.days import Day
from bot.features.calendar.local_dates import weekday
from bot.host import Host
from bot.host.refusals import Refused
from bot.host.replies.spans import say
from bot.store import submissions
from bot.store.database import Sql
from bot.store.instances import WAS_PLAYED
from bot.store.submissions import Submission
from puzzles.registry import PUZZLES


def is_due_on(submission: Submission, day: str) -> bool:
    """Whether it has that date, or waits for that weekday."""
    return submission.day == day if submission.day else str(weekday(day)) in submission.weekdays


async def due_on(sql: Sql, space: int, day: str) -> list[Submission]:
    """Those that have that very day come first, and then the oldest of those that wait for its weekday."""
    clauses = """s.space = ? AND s.state = 'accepted' AND (s.day = ? OR (s.day = '' AND s.weekdays LIKE ?))
                 ORDER BY s.day DESC, s.number"""
    due = await submissions.select(sql, clauses, space, day, f"%{weekday(day)}%")
    return [submission for submission in due if submission.puzzle in PUZZLES]


async def check_not_booked(host: Host, space: int, submission: int) -> None:
    """Any other use of a puzzle that is kept for a daily would give it away."""
    today = await days.today(host, space)
    clauses = "s.id = ? AND s.state = 'accepted' AND (s.day >= ? OR (s.day = '' AND s.weekdays <> ''))"
    if booked := await submissions.first(host.store.read, clauses, submission, today.day):
        raise Refused(
            say("That puzzle is kept for a daily. To free it: `/author accept number:{n}`.", n=booked.number)
        )


async def note_day(sql: Sql, submission: int, day: str) -> None:
    """One that was waiting for a weekday now has its day, and so fills no other."""
    await sql("UPDATE submissions SET day = ? WHERE id = ? AND day = '' AND weekdays <> ''", day, submission)


async def take_back_unplayed(sql: Sql, today: Day) -> None:
    """One whose day has passed with nobody playing it goes back to the queue, or waits for its weekday again."""
    played_that_day = f"""SELECT 1 FROM dailies d JOIN instances i ON i.id = d.instance
                          WHERE d.space = s.space AND d.day = s.day AND i.submission = s.id AND {WAS_PLAYED}"""
    query = f"""UPDATE submissions AS s SET day = ''
                WHERE space = ? AND day <> '' AND day < ? AND NOT EXISTS ({played_that_day})"""
    await sql(query, today.space, today.day)
