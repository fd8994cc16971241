"""Which days have had their post."""

from bot.features.calendar import days
from bot.features.calendar.days import Day
from bot.store import posts
from bot.store.database import Sql
from bot.store.posts import Post

_SENT = "FROM posts WHERE space = ? AND kind = 'daily' AND message <> 0"


async def post_of(sql: Sql, space: int, day: str) -> Post | None:
    return await posts.sent(sql, days.post_key(space, day))


async def may_be_posted(sql: Sql, space: int, day: str) -> bool:
    return await posts.may_be_out(sql, days.post_key(space, day))


async def was_sent_too_early(sql: Sql, day: Day, sent: Post) -> bool:
    """Whether a post went out before that of an earlier day, as it does while the clock is wrongly ahead.

    Discord's ids rise with time, so they show the true order.
    """
    query = f"SELECT message {_SENT} AND subject < ? ORDER BY subject DESC LIMIT 1"
    return any(earlier > sent.message for (earlier,) in await sql(query, day.space, day.day))


async def last(sql: Sql, space: int) -> str | None:
    return await _day(sql, f"SELECT MAX(subject) {_SENT}", space)


async def last_before(sql: Sql, day: Day) -> str | None:
    return await _day(sql, f"SELECT MAX(subject) {_SENT} AND subject < ?", day.space, day.day)


async def first_after(sql: Sql, space: int, day: str) -> str | None:
    return await _day(sql, f"SELECT MIN(subject) {_SENT} AND subject > ?", space, day)


async def last_held_before(sql: Sql, day: Day) -> Day | None:
    """The last earlier day that was posted or played. That skips the days off."""
    query = "SELECT MAX(day) FROM results WHERE space = ? AND mode = 'daily' AND day < ?"
    played = await _day(sql, query, day.space, day.day)
    posted = await last_before(sql, day)
    return await days.get(sql, day.space, max(played or "", posted or ""))


async def _day(sql: Sql, query: str, *values: object) -> str | None:
    [(day,)] = await sql(query, *values)
    return str(day) if day else None
