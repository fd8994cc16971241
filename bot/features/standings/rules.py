"""Which scoring rule each of a space's seasons is under. A season finishes under the rule that it began with."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.features.calendar.local_dates import month_of
from bot.store.database import Sql

SPEED = "speed"
"""A result scores against the day's field, by points and then time."""

RELAXED = "relaxed"
"""A result scores its points, times its level's weight. Time does not count."""


@dataclass(frozen=True)
class Rules:
    changes: Sequence[tuple[str, str]] = ()  # Seasons in order, each with the rule for those after it.

    def on(self, day: str) -> str:
        earlier = [rule for season, rule in self.changes if season < month_of(day)]
        return earlier[-1] if earlier else SPEED

    @property
    def latest(self) -> str:
        """The rule once every change has come into force."""
        return self.changes[-1][1] if self.changes else SPEED


async def of_space(sql: Sql, space: int) -> Rules:
    query = "SELECT after_season, rule FROM scoring WHERE space = ? ORDER BY after_season"
    return Rules(await sql(query, space))


async def choose(sql: Sql, space: int, rule: str) -> None:
    """The rule applies to every season that has no result yet."""
    query = "SELECT COALESCE(MAX(day), '') FROM results WHERE space = ? AND mode = 'daily'"
    [(last_played,)] = await sql(query, space)
    season = month_of(last_played)
    await sql("DELETE FROM scoring WHERE space = ? AND after_season >= ?", space, season)
    await sql("INSERT INTO scoring VALUES (?, ?, ?)", space, season, rule)
