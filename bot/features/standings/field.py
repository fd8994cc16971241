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


async def new_scores(
    sql: Sql, space: int, day: str, time_counts: bool
) -> list[tuple[float, float | None, int]]:
    """The score, the share and the game of each result whose score or share differs from the stored one.

    A score is points × (1 + s) / 2, where s is the part of the field that the result matched or beat.
    A share is the part of the rest of the field that it beat, with a tie as half. A field of one gives none.
    """
    # For a share, a quick loss is no better than a slow one.
    by_time = ", CASE WHEN points > 0 THEN millis ELSE 0 END DESC" if time_counts else ""
    query = f"""
        SELECT new_score, new_share, game
        FROM (SELECT game, score, share,
                     points * (1 + CUME_DIST() OVER (PARTITION BY puzzle ORDER BY points, millis DESC)) / 2
                         AS new_score,
                     CAST(RANK() OVER best_last + COUNT(*) OVER best_last - 2 AS DOUBLE PRECISION) / 2
                         / NULLIF(COUNT(*) OVER (PARTITION BY puzzle) - 1, 0) AS new_share
              {_OF_A_DAY} WINDOW best_last AS (PARTITION BY puzzle ORDER BY points {by_time})) scored
        WHERE new_score <> score OR COALESCE(new_share, -1) <> COALESCE(share, -1)"""
    return await sql(query, space, day, space)


async def players(sql: Sql, space: int, day: str, most: int) -> dict[int, str]:
    """Those who finished a daily on that day, with their names, in the order that they began."""
    # Grouping by the plain column makes SQLite walk the server's whole history in the order of its members.
    query = f"""SELECT played.player, COALESCE(name, '')
                FROM (SELECT MIN(player) AS player, MIN(game) AS first_game FROM results r
                      WHERE space = ? AND day = ? AND mode = 'daily' AND void = 0 AND (weight > 0 OR seen = 1)
                            AND {NOT_BARRED}
                      GROUP BY r.player + 0 ORDER BY first_game LIMIT ?) played
                LEFT JOIN players p ON p.space = ? AND p.player = played.player ORDER BY first_game"""
    return dict(await sql(query, space, day, space, most, space))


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
