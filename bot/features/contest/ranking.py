"""Entrants rank by total points, and then by their clock's time at the last round that earned any."""

from bot.features.contest.records import Contest
from bot.features.standings.bars import NOT_BARRED
from bot.features.standings.leaderboards import COUNTED
from bot.features.standings.rows import Standing
from bot.store.database import Sql, listed

_TOTALS = f"""
    SELECT g.player, SUM(r.points) AS points, MAX(g.moved_at) FILTER (WHERE r.points > 0) AS done_at, COUNT(*) AS games
    FROM contest_rounds c JOIN games g ON g.instance = c.instance AND g.mode = 'contest'
    JOIN results r ON r.game = g.id WHERE c.contest = ? AND {COUNTED} GROUP BY g.player"""

_STANDINGS = f"""
    SELECT RANK() OVER (ORDER BY points DESC, millis), player, name, points, millis, games
    FROM (SELECT e.player, COALESCE(p.name, '') AS name, COALESCE(t.points, 0) AS points,
                 COALESCE(t.done_at - e.started_at, 0) AS millis, COALESCE(t.games, 0) AS games
          FROM contest_entries e LEFT JOIN ({_TOTALS}) t ON t.player = e.player
          LEFT JOIN players p ON p.space = ? AND p.player = e.player WHERE e.contest = ?) scored
    WHERE {NOT_BARRED} ORDER BY points DESC, millis, player"""


async def standings(sql: Sql, contest: Contest) -> list[Standing]:
    rows = await sql(_STANDINGS, contest.id, contest.space, contest.id, contest.space)
    return [Standing(rank, player, name, float(points), *rest) for rank, player, name, points, *rest in rows]


async def crown(sql: Sql, contest: Contest) -> None:
    """Note who has won, so that the hall of fame need not rank every past contest."""
    winners = [row for row in await standings(sql, contest) if row.rank == 1 and row.score]
    await sql("UPDATE contest_entries SET won_with = 0 WHERE contest = ? AND won_with > 0", contest.id)
    if winners:
        players = listed(row.player for row in winners)
        query = f"UPDATE contest_entries SET won_with = ? WHERE contest = ? AND player IN ({players})"
        await sql(query, int(winners[0].score), contest.id)
