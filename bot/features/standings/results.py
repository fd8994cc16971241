"""A result is what a finished game earned. A player's leaderboard rows are worked out from their results."""

from collections.abc import Sequence

from bot.features.standings import changes
from bot.features.standings.bars import NOT_BARRED
from bot.features.standings.leaderboards import COUNTED, Leaderboard
from bot.features.standings.totals import recount
from bot.host.games.loaded import LoadedGame
from bot.host.mode import Mode
from bot.store.database import Sql, insert
from bot.store.records import Game
from puzzles.contract import Status
from puzzles.registry import PUZZLES


class ScoredMode(Mode):
    """A mode whose finished games leave a result."""

    def leaderboards(self, puzzle: str) -> Sequence[Leaderboard]:
        """Those on which a result changes only its own player's row, which its commit brings up to date.

        With none, the result shows only in the player's own statistics.
        """
        return ()

    def earns_rank(self, game: Game) -> bool:
        return self.weight(game) > 0

    def weight(self, game: Game) -> int:
        """How many times a game's points count on its leaderboards. Free play has no level, and so 0."""
        if game.puzzle not in PUZZLES or not self.leaderboards(game.puzzle):
            return 0
        return PUZZLES[game.puzzle].level_weights.get(game.level, 0)

    async def record_finish(self, sql: Sql, game: Game, points: int) -> None:
        in_time = not self.is_late(game, game.moved_at)
        weight = self.weight(game) if in_time and not game.seen else 0
        only_keeps_streak = in_time and bool(game.seen)
        result = {
            "game": game.id,
            "space": game.space,
            "player": game.player,
            "mode": game.mode,
            "puzzle": game.puzzle,
            "day": game.day,
            "status": _status_of(game),
            "points": points,
            "weight": weight,
            "millis": game.millis,
            "seen": int(only_keeps_streak),
        }
        await insert(sql, "results", result)
        if weight or only_keeps_streak:
            await recount(sql, game.space, [game.player], self.leaderboards(game.puzzle), game.moved_at)
        if weight and game.day:
            await changes.note(sql, game.space, [game.day], game.moved_at, wait=changes.GATHERING)


def _status_of(game: Game) -> str:
    ended_by_a_guess = game.status in (Status.LOST, Status.LUCKY)
    return Status.ABANDONED.value if ended_by_a_guess and LoadedGame.of(game).gave_up else game.status


async def solvers(sql: Sql, space: int, day: str) -> set[int]:
    """Those who have a win that counts on that day."""
    # With DISTINCT, SQLite would walk all of the space's results in the order of their players.
    query = f"""SELECT player FROM results r
                WHERE space = ? AND day = ? AND mode = 'daily' AND status = 'won' AND {COUNTED} AND {NOT_BARRED}"""
    return {player for (player,) in await sql(query, space, day, space)}
