"""Entrants rank by total points, and then by their clock's time at the last round that earned any."""

from bot.features.competitions import queries
from bot.features.competitions.contest.records import Contest
from bot.features.standings.bars import NOT_BARRED
from bot.features.standings.leaderboards import COUNTED
from bot.features.standings.rows import Standing
from bot.store.database import Sql, listed

_ROUNDS_THAT_COUNT = f"""
    FROM rounds c JOIN games g ON g.instance = c.instance AND g.mode = 'contest'
    JOIN results r ON r.game = g.id WHERE c.competition = ? AND {COUNTED}"""

_TOTALS = f"""
    SELECT g.player, SUM(r.points) AS points, MAX(g.moved_at) FILTER (WHERE r.points > 0) AS done_at, COUNT(*) AS games
    {_ROUNDS_THAT_COUNT} GROUP BY g.player"""

_STANDINGS = f"""
    SELECT RANK() OVER (ORDER BY points DESC, millis), player, name, points, millis, games
    FROM (SELECT e.player, COALESCE(p.name, '') AS name, COALESCE(t.points, 0) AS points,
                 COALESCE(t.done_at - e.entered_at, 0) AS millis, COALESCE(t.games, 0) AS games
          FROM entrants e LEFT JOIN ({_TOTALS}) t ON t.player = e.player
          LEFT JOIN players p ON p.space = ? AND p.player = e.player WHERE e.competition = ?) scored
    WHERE {NOT_BARRED} ORDER BY points DESC, millis, player"""


async def ranked(sql: Sql, contest: Contest) -> list[Standing]:
    rows = await sql(_STANDINGS, contest.id, contest.space, contest.id, contest.space)
    return [Standing(rank, player, name, float(points), *rest) for rank, player, name, points, *rest in rows]


async def exist(sql: Sql, contest: Contest) -> bool:
    """Whether anyone has finished a round that counts. Every entrant's card asks, so this ranks nobody."""
    query = f"SELECT 1 FROM (SELECT g.player {_ROUNDS_THAT_COUNT}) finished WHERE {NOT_BARRED} LIMIT 1"
    return bool(await sql(query, contest.id, contest.space))


async def crown(sql: Sql, contest: Contest) -> None:
    """Note who has won, so that the hall of fame need not rank every past contest."""
    winners = [row for row in await ranked(sql, contest) if row.rank == 1 and row.score]
    await sql("UPDATE entrants SET won_with = 0 WHERE competition = ? AND won_with > 0", contest.id)
    if winners:
        players = listed(row.player for row in winners)
        query = f"UPDATE entrants SET won_with = ? WHERE competition = ? AND player IN ({players})"
        await sql(query, int(winners[0].score), contest.id)


async def points_by_round(sql: Sql, contest: Contest, player: int) -> dict[int, int | None]:
    """For each round that the player has opened: the points that count, or None while it is unfinished."""
    query = """SELECT c.number, r.points * r.weight * (1 - r.void)
               FROM rounds c JOIN games g ON g.instance = c.instance AND g.mode = 'contest' AND g.player = ?
               LEFT JOIN results r ON r.game = g.id WHERE c.competition = ?"""
    return dict(await sql(query, player, contest.id))


async def redo_for(sql: Sql, space: int, player: int, now: int) -> None:
    """After a ruling, have the titles and the posts of the player's contests worked out again."""
    entered = "kind = 'contest' AND space = ? AND id IN (SELECT competition FROM entrants WHERE player = ?)"
    await queries.wake_all(sql, now, entered, space, player)
