"""The rows of each leaderboard. They are stored, so that reading a page is one index scan."""

from dataclasses import dataclass

from bot.features.standings.leaderboards import Leaderboard
from bot.store.database import Sql


@dataclass(frozen=True)
class Score:
    points: int
    millis: int = 0
    games: int = 0


@dataclass(frozen=True)
class Standing:
    rank: int
    player: int
    name: str
    points: int
    millis: int
    games: int


async def page(sql: Sql, space: int, leaderboard: Leaderboard, most: int, skip: int = 0) -> list[Standing]:
    clauses = "ORDER BY points DESC, millis, player LIMIT ? OFFSET ?"
    return await _ranked(sql, space, leaderboard, clauses, most, skip)


async def of_player(sql: Sql, space: int, leaderboard: Leaderboard, player: int) -> Standing | None:
    found = await _ranked(sql, space, leaderboard, "AND player = ?", player)
    return found[0] if found else None


async def count(sql: Sql, space: int, leaderboard: Leaderboard) -> int:
    [(players,)] = await sql(
        "SELECT COUNT(*) FROM standings WHERE space = ? AND board = ?", space, leaderboard.key
    )
    return int(players)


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
    return [Standing(*row) for row in await sql(query, space, leaderboard.key, *values)]


async def put(sql: Sql, space: int, leaderboard: Leaderboard, player: int, score: Score | None) -> None:
    """With no score, take the player off the leaderboard."""
    key = (space, leaderboard.key, player)
    if score is None:
        await sql("DELETE FROM standings WHERE space = ? AND board = ? AND player = ?", *key)
        return
    query = """INSERT INTO standings VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (space, board, player)
               DO UPDATE SET points = excluded.points, millis = excluded.millis, games = excluded.games"""
    await sql(query, *key, score.points, score.millis, score.games)
