"""A field is the results that count on one day's puzzle. A result's score says how it did against them."""

from dataclasses import dataclass
from statistics import median

from bot.features.standings.bars import NOT_BARRED
from bot.features.standings.leaderboards import COUNTED
from bot.store.database import Sql

_OF_A_DAY = f"FROM results r WHERE space = ? AND day = ? AND mode = 'daily' AND {COUNTED} AND {NOT_BARRED}"


@dataclass(frozen=True)
class Place:
    """Where one result stands in its field."""

    players: int
    with_more_points: int
    faster: int  # Of those with the same points.

    @property
    def matched_or_beaten(self) -> int:
        return self.players - self.with_more_points - self.faster


@dataclass(frozen=True)
class Figures:
    players: int
    solvers: int
    median_millis: int | None  # Of the solvers.


async def new_scores(sql: Sql, space: int, day: str) -> list[tuple[float, int]]:
    """The scores that differ from the stored ones, each with its game.

    A score is points × (1 + s) / 2, where s is the share of the field that the result matched or beat.
    """
    share = "CUME_DIST() OVER (PARTITION BY puzzle ORDER BY points, millis DESC)"
    query = f"""SELECT new_score, game
                FROM (SELECT points * (1 + {share}) / 2 AS new_score, score, game {_OF_A_DAY}) scored
                WHERE new_score <> score"""
    return await sql(query, space, day, space)


async def place_of(sql: Sql, space: int, day: str, puzzle: str, points: int, millis: int) -> Place:
    query = f"""SELECT COUNT(*), COUNT(*) FILTER (WHERE points > ?), COUNT(*) FILTER (WHERE points = ? AND millis < ?)
                {_OF_A_DAY} AND puzzle = ?"""
    [counts] = await sql(query, points, points, millis, space, day, space, puzzle)
    return Place(*counts)


async def figures(sql: Sql, space: int, day: str, puzzle: str) -> Figures:
    results = await sql(f"SELECT status, millis {_OF_A_DAY} AND puzzle = ?", space, day, space, puzzle)
    times = [millis for status, millis in results if status == "won"]
    return Figures(
        players=len(results), solvers=len(times), median_millis=int(median(times)) if times else None
    )
