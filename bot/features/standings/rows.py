"""The rows of each leaderboard. They are stored, so that reading a page is one index scan."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import chain

from bot.features.standings.leaderboards import Leaderboard
from bot.store.database import Sql, listed


@dataclass(frozen=True)
class Score:
    points: float
    millis: int = 0
    games: int = 0


@dataclass(frozen=True)
class Standing:
    rank: int
    player: int
    name: str
    score: float
    millis: int
    games: int
    rise: float | None = None  # In form this week. It is not stored, and a page of form fills it in.


async def page(sql: Sql, space: int, leaderboard: Leaderboard, most: int, skip: int = 0) -> list[Standing]:
    clauses = "ORDER BY points DESC, millis, player LIMIT ? OFFSET ?"
    return await _ranked(sql, space, leaderboard, clauses, most, skip)


async def of_player(sql: Sql, space: int, leaderboard: Leaderboard, player: int) -> Standing | None:
    found = await _ranked(sql, space, leaderboard, "AND player = ?", player)
    return found[0] if found else None


async def count(sql: Sql, space: int, leaderboard: Leaderboard) -> int:
    query = "SELECT COUNT(*) FROM standings WHERE space = ? AND board = ?"
    [(players,)] = await sql(query, space, leaderboard.key)
    return int(players)


async def everyone(sql: Sql, space: int, leaderboard: Leaderboard) -> list[Standing]:
    query = """SELECT RANK() OVER (ORDER BY points DESC), player, COALESCE(name, ''), points, millis, games
               FROM standings LEFT JOIN players USING (space, player)
               WHERE space = ? AND board = ? ORDER BY points DESC, millis, player"""
    return _standings(await sql(query, space, leaderboard.key), leaderboard)


async def _ranked(
    sql: Sql, space: int, leaderboard: Leaderboard, clauses: str, *values: object
) -> list[Standing]:
    """A player's rank is one more than the number who have more points."""
    query = f"""
        SELECT 1 + (SELECT COUNT(*) FROM standings above
                    WHERE above.space = s.space AND above.board = s.board AND above.points > s.points),
               s.player, COALESCE(p.name, ''), s.points, s.millis, s.games
        FROM (SELECT * FROM standings WHERE space = ? AND board = ? {clauses}) s
        LEFT JOIN players p ON p.space = s.space AND p.player = s.player
        ORDER BY s.points DESC, s.millis, s.player"""
    return _standings(await sql(query, space, leaderboard.key, *values), leaderboard)


def _standings(found: list[tuple[int, int, str, int, int, int]], leaderboard: Leaderboard) -> list[Standing]:
    return [
        Standing(rank, player, name, points / leaderboard.scale, millis, games)
        for rank, player, name, points, millis, games in found
    ]


async def put(sql: Sql, space: int, leaderboard: Leaderboard, player: int, score: Score | None) -> None:
    await put_all(sql, space, leaderboard, {player: score})


async def put_all(sql: Sql, space: int, leaderboard: Leaderboard, scores: Mapping[int, Score | None]) -> None:
    """A player with no score is taken off the leaderboard."""
    if unscored := [player for player, score in scores.items() if score is None]:
        query = f"DELETE FROM standings WHERE space = ? AND board = ? AND player IN ({listed(unscored)})"
        await sql(query, space, leaderboard.key)
    rows = [
        (space, leaderboard.key, player, round(score.points * leaderboard.scale), score.millis, score.games)
        for player, score in scores.items()
        if score
    ]
    if rows:
        query = f"""INSERT INTO standings VALUES {", ".join(["(?, ?, ?, ?, ?, ?)"] * len(rows))}
                    ON CONFLICT (space, board, player)
                    DO UPDATE SET points = excluded.points, millis = excluded.millis, games = excluded.games"""
        await sql(query, *chain(*rows))
