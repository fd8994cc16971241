"""Puzzle days. Each runs from one post time to the next, and is known by its local date.

A day is stored when it begins, so a later change of time or zone can neither repeat nor skip one.
"""

from dataclasses import astuple, dataclass, replace

from bot.features.calendar.local_dates import day_at, days_between, end_of, local_date, shifted
from bot.features.servers import settings
from bot.features.servers.settings import Server
from bot.host import Host
from bot.host.feature import Hook
from bot.host.messages import TERMINAL
from bot.host.times import HOUR
from bot.store import posts
from bot.store.database import Sql
from bot.store.posts import Key

GRACE = HOUR
"""How long after its day ends a daily game still counts, and its puzzle stays sealed."""

_SMALL_STEP_BACK = HOUR  # A clock that is corrected by less than this does not take back a day.


@dataclass(frozen=True)
class Day:
    space: int
    day: str
    ends_at: int
    prior: str  # A streak reaches this day if it reached `prior`, or any day since.
    began_at: int

    @property
    def closes_at(self) -> int:
        return self.ends_at + GRACE


DAY_SET = Hook[[Sql, Day], None]()
"""A day has begun, or its end has moved."""


def post_key(space: int, day: str) -> Key:
    return Key(space, "daily", day)


async def was_posted(sql: Sql, day: Day) -> bool:
    return await posts.sent(sql, post_key(day.space, day.day)) is not None


async def today(host: Host, space: int) -> Day:
    """The current day, begun now if nothing else has begun it."""
    now = host.now()
    day = await current(host.store.read, space, now)
    if day and now < day.ends_at:
        return day
    async with host.store.transaction(space) as sql:
        return await _turn(sql, space, now)


async def current(sql: Sql, space: int, now: int) -> Day | None:
    """The last day that has begun, which may be over. One that began while the clock was wrongly ahead has not."""
    return await _last(sql, "space = ? AND began_at <= ?", space, now + _SMALL_STEP_BACK)


async def before(sql: Sql, day: Day) -> Day | None:
    return await _last(sql, "space = ? AND day < ?", day.space, day.day)


async def get(sql: Sql, space: int, day: str) -> Day | None:
    """None unless that day has begun."""
    return await _last(sql, "space = ? AND day = ?", space, day)


async def first(sql: Sql, space: int) -> str | None:
    [(day,)] = await sql("SELECT MIN(day) FROM days WHERE space = ?", space)
    return str(day) if day else None


async def _last(sql: Sql, condition: str, *values: object) -> Day | None:
    query = (
        f"SELECT space, day, ends_at, prior, began_at FROM days WHERE {condition} ORDER BY day DESC LIMIT 1"
    )
    rows = await sql(query, *values)
    return Day(*rows[0]) if rows else None


async def forget(sql: Sql, day: Day) -> None:
    await sql("DELETE FROM days WHERE space = ? AND day = ?", day.space, day.day)


async def follow_settings(sql: Sql, server: Server, was_posting: bool, now: int) -> Day:
    """Fit the calendar to a new time or zone. The day in progress keeps its date, and the next date follows it."""
    last = await current(sql, server.space, now)
    if last and now < last.ends_at:
        ends_at = end_of(server, last.day)
        if ends_at <= now and await was_posted(sql, last):
            return last  # Its post gave members a deadline, which must not pass without warning.
        return await _save(sql, replace(last, ends_at=max(now, ends_at)))
    day = day_at(server, now)
    if last:
        day = max(day, shifted(last.day, 1))
    return await _begin(sql, replace(server, posting=was_posting), last, day, now)


async def _turn(sql: Sql, space: int, now: int) -> Day:
    """It looks again inside the transaction, so that two processes agree."""
    server = await settings.get(sql, space)
    last = await current(sql, space, now)
    if last is None:
        return await _begin(sql, server, last, day_at(server, now), now)
    if now < last.ends_at:
        return last
    missed = days_between(day_at(server, last.ends_at), day_at(server, now))
    return await _begin(sql, server, last, shifted(last.day, 1 + missed), now)


async def _begin(sql: Sql, server: Server, last: Day | None, day: str, now: int) -> Day:
    ends_at = end_of(server, day)
    if ends_at <= now:
        # After a change of zone the days can lag behind the clock. Short ones then catch up.
        ends_at = now + HOUR
    prior = await _prior(sql, server, last, day, now)
    return await _save(sql, Day(server.space, day, ends_at, prior, began_at=now))


async def _prior(sql: Sql, server: Server, last: Day | None, day: str, now: int) -> str:
    """The last earlier day that a player could be expected to play. Missing any other breaks no streak."""
    if server.posting and last:
        return last.day if await was_posted(sql, last) else last.prior

    yesterday = shifted(day, -1)
    utc_today = local_date("UTC", now)
    [(last_up,)] = await sql("SELECT MAX(day) FROM uptime WHERE day < ?", utc_today)
    bot_was_down = last_up is not None and last_up < shifted(utc_today, -1)
    if bot_was_down and server.space != TERMINAL:
        return min(yesterday, str(last_up))
    return yesterday


async def _save(sql: Sql, day: Day) -> Day:
    query = """INSERT INTO days (space, day, ends_at, prior, began_at) VALUES (?, ?, ?, ?, ?) ON CONFLICT (space, day)
               DO UPDATE SET ends_at = excluded.ends_at, began_at = excluded.began_at, streaks_checked = 0"""
    await sql(query, *astuple(day))
    await DAY_SET(sql, day)
    return day


async def note_uptime(host: Host) -> None:
    async with host.store.transaction() as sql:
        await sql("INSERT INTO uptime VALUES (?) ON CONFLICT DO NOTHING", local_date("UTC", host.now()))
