"""A streak is a run of puzzle days on each of which a daily was played to its end."""

from dataclasses import dataclass

from bot.features.calendar import days
from bot.features.calendar.days import Day
from bot.features.standings.bars import NOT_BARRED
from bot.features.standings.leaderboards import STREAK
from bot.store.database import Sql

_KEEPS_STREAK = "r.mode = 'daily' AND r.status <> 'abandoned' AND r.void = 0 AND (r.weight > 0 OR r.seen = 1)"
_DAYS_OF_PLAYER = f"SELECT day FROM results r WHERE r.space = ? AND r.player = ? AND {_KEEPS_STREAK}"


@dataclass(frozen=True)
class Streak:
    current: int
    best: int


async def of_player(sql: Sql, space: int, player: int, now: int) -> Streak:
    today = await days.current(sql, space, now)
    return await _streak(sql, space, today, f"day IN ({_DAYS_OF_PLAYER})", space, player)


async def is_kept_on(sql: Sql, space: int, player: int, day: str) -> bool:
    return bool(await sql(f"{_DAYS_OF_PLAYER} AND r.day = ?", space, player, day))


async def of_server(sql: Sql, today: Day) -> Streak:
    """As it stood when that day began. Any member can keep it going."""
    played = f"""day < ? AND EXISTS (SELECT 1 FROM results r
                                     WHERE r.space = d.space AND r.day = d.day AND {_KEEPS_STREAK} AND {NOT_BARRED})"""
    return await _streak(sql, today.space, today, played, today.day, today.space)


async def _streak(sql: Sql, space: int, today: Day | None, played: str, *values: object) -> Streak:
    length = best = 0
    last_played = ""
    query = f"SELECT day, prior FROM days d WHERE space = ? AND {played} ORDER BY day"
    for day, prior in await sql(query, space, *values):
        unbroken = last_played >= prior
        length = length + 1 if unbroken else 1
        best = max(best, length)
        last_played = day
    still_alive = today is not None and last_played >= today.prior
    return Streak(current=length if still_alive else 0, best=best)


async def drop_lapsed(sql: Sql, today: Day) -> None:
    """A new day ends the streaks of those who missed the one before."""
    query = f"""DELETE FROM standings WHERE space = ? AND board = ? AND player NOT IN
                    (SELECT player FROM results r WHERE space = ? AND day >= ? AND {_KEEPS_STREAK})"""
    await sql(query, today.space, STREAK.key, today.space, today.prior)
