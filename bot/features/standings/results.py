"""A result is what a finished game earned. A player's leaderboard rows are worked out from their results."""

from collections.abc import Collection, Sequence

from bot.features.standings import bars, rows, streaks
from bot.features.standings.leaderboards import COUNTED, STREAK, Leaderboard
from bot.features.standings.rows import Score
from bot.host.mode import Mode
from bot.store.database import Sql, insert
from bot.store.records import Game
from puzzles.registry import PUZZLES

_NO_LIMIT = 2**31 - 1


class ScoredMode(Mode):
    """A mode whose finished games leave a result."""

    def leaderboards(self, puzzle: str, day: str) -> Sequence[Leaderboard]:
        """Those that a result feeds. With none, it shows only in the player's own statistics."""
        return ()

    def earns_rank(self, game: Game) -> bool:
        return self.weight(game) > 0

    def weight(self, game: Game) -> int:
        """How many times a game's points count on its leaderboards. A custom game has no level, and so 0."""
        if game.puzzle not in PUZZLES or not self.leaderboards(game.puzzle, game.day):
            return 0
        return PUZZLES[game.puzzle].level_weights.get(game.level, 0)

    async def record_finish(self, sql: Sql, game: Game, points: int) -> None:
        weight = 0 if self.is_late(game, game.moved_at) else self.weight(game)
        result = {
            "game": game.id,
            "space": game.space,
            "player": game.player,
            "mode": game.mode,
            "puzzle": game.puzzle,
            "day": game.day,
            "status": game.status,
            "points": points,
            "weight": weight,
            "millis": game.millis,
        }
        await insert(sql, "results", result)
        if weight:
            await recount(
                sql, game.space, game.player, self.leaderboards(game.puzzle, game.day), game.moved_at
            )


async def recount(sql: Sql, space: int, player: int, leaderboards: Collection[Leaderboard], now: int) -> None:
    """Work out one player's rows afresh."""
    barred = await bars.is_barred(sql, space, player)
    for leaderboard in leaderboards:
        score = None if barred else await _score(sql, space, player, leaderboard, now)
        await rows.put(sql, space, leaderboard, player, score)


async def _score(sql: Sql, space: int, player: int, leaderboard: Leaderboard, now: int) -> Score | None:
    if leaderboard == STREAK:
        streak = await streaks.of_player(sql, space, player, now)
        return Score(streak.current) if streak.current else None

    if leaderboard.best_days:
        choosing = "GROUP BY day ORDER BY SUM(points * weight) DESC, SUM(millis)"
    else:
        choosing = "GROUP BY game ORDER BY game DESC"
    query = f"""
        SELECT SUM(points), SUM(millis), SUM(games)
        FROM (SELECT SUM(points * weight) AS points, SUM(millis) AS millis, COUNT(*) AS games FROM results r
              WHERE space = ? AND player = ? AND mode = ? AND ? IN ('', puzzle) AND day BETWEEN ? AND ? AND {COUNTED}
              {choosing} LIMIT ?) chosen"""
    which = (leaderboard.mode, leaderboard.puzzle, leaderboard.first_day, leaderboard.last_day)
    most = leaderboard.best_days or leaderboard.last_games or _NO_LIMIT
    [(points, millis, games)] = await sql(query, space, player, *which, most)
    return Score(int(points), int(millis), int(games)) if games else None
