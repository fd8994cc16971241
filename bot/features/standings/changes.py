"""Noting the days whose results have changed.

One result changes the score of everyone who played that day, which is too much for a move's commit.
So that commit only notes the day, and `rescoring` does the work.
"""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import chain

from bot.features.standings.leaderboards import END_OF_TIME
from bot.host.feature import Hook
from bot.store import jobs
from bot.store.database import Sql
from bot.store.records import new_id

GATHERING = 15_000
"""How long the work waits after a finish, so that it covers the finishes that follow too."""

RESULTS_CHANGED = Hook[[Sql, int, str, int], None]()
"""A space's daily results have changed. Listeners get the space, the latest day that changed, and the time."""


@dataclass(frozen=True)
class ChangedDay:
    space: int
    day: str
    since: int
    revision: int  # New at each change.
    scored: int  # The revision that the day's own leaderboards show.


async def note(sql: Sql, space: int, days: Collection[str], now: int, wait: int = 0) -> None:
    if not days:
        return
    revision = new_id(now)
    query = f"""INSERT INTO changed_days VALUES {", ".join(["(?, ?, ?, ?, 0)"] * len(days))}
                ON CONFLICT (space, day) DO UPDATE SET revision = excluded.revision"""
    await sql(query, *chain.from_iterable((space, day, now, revision) for day in days))
    await jobs.schedule_by(sql, "rescore", space, "", now + wait)
    await RESULTS_CHANGED(sql, space, max(days), now)


async def between(sql: Sql, space: int, first_day: str = "", last_day: str = END_OF_TIME) -> list[ChangedDay]:
    query = "SELECT * FROM changed_days WHERE space = ? AND day BETWEEN ? AND ? ORDER BY day DESC"
    return [ChangedDay(*row) for row in await sql(query, space, first_day, last_day)]


async def mark_scored(sql: Sql, changed: ChangedDay) -> None:
    query = "UPDATE changed_days SET scored = ? WHERE space = ? AND day = ?"
    await sql(query, changed.revision, changed.space, changed.day)


async def clear(sql: Sql, changed: ChangedDay, now: int) -> None:
    """All its leaderboards are worked out. If it has changed again meanwhile, it waits for another turn."""
    query = "DELETE FROM changed_days WHERE space = ? AND day = ? AND revision = ? RETURNING day"
    if not await sql(query, changed.space, changed.day, changed.scored):
        await sql(
            "UPDATE changed_days SET since = ? WHERE space = ? AND day = ?", now, changed.space, changed.day
        )
