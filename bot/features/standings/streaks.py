"""A streak is a run of puzzle days on each of which a daily was played to its end."""

from dataclasses import dataclass

from bot.features.servers import days
from bot.features.servers.days import Day
from bot.features.standings.leaderboards import COUNTED, STREAK
from bot.store.database import Sql

_KEEPS_STREAK = f"r.mode = 'daily' AND r.status <> 'abandoned' AND {COUNTED}"


@dataclass(frozen=True)
class Streak:
    current: int
    best: int


async def of_player(sql: Sql, space: int, player: int, now: int) -> Streak:
    played = f"day IN (SELECT day FROM results r WHERE r.space = ? AND r.player = ? AND {_KEEPS_STREAK})"
    return await _streak(sql, space, now, played, space, player)


async def of_server(sql: Sql, space: int, now: int) -> Streak:
    """Any member can keep it going."""
    played = f"EXISTS (SELECT 1 FROM results r WHERE r.space = d.space AND r.day = d.day AND {_KEEPS_STREAK})"
    return await _streak(sql, space, now, played)


async def _streak(sql: Sql, space: int, now: int, played: str, *values: object) -> Streak:
    length = best = 0
    last_played = ""
    for day, prior in await sql(
        f"SELECT day, prior FROM days d WHERE space = ? AND {played} ORDER BY day", space, *values
    ):
        unbroken = last_played >= prior
        length = length + 1 if unbroken else 1
        best = max(best, length)
        last_played = day
    today = await days.current(sql, space, now)
    still_alive = today is not None and last_played >= today.prior
    return Streak(current=length if still_alive else 0, best=best)


async def drop_lapsed(sql: Sql, today: Day) -> None:
    """A new day ends the streaks of those who missed the one before."""
    query = f"""DELETE FROM standings WHERE space = ? AND board = ? AND player NOT IN
                    (SELECT player FROM results r WHERE space = ? AND day >= ? AND {_KEEPS_STREAK})"""
    await sql(query, today.space, STREAK.key, today.space, today.prior)
