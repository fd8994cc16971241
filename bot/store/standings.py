"""Results, and the leaderboards that are kept from them."""

from dataclasses import dataclass

from bot.store.database import Database, Sql
from bot.store.records import Board, Game, Result, Standing

_ALL = 2**31 - 1


@dataclass(frozen=True)
class Record:
    """One player's finished games of one puzzle."""

    puzzle: str
    played: int
    won: int
    perfect: int
    points: int
    fastest: int | None


class Standings:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def page(self, space: int, board: str, skip: int, rows: int) -> list[Standing]:
        return await self._rows(
            space, board, "ORDER BY points DESC, millis, player LIMIT ? OFFSET ?", rows, skip
        )

    async def row(self, space: int, board: str, player: int) -> Standing | None:
        return next(iter(await self._rows(space, board, "AND player = ?", player)), None)

    async def size(self, space: int, board: str) -> int:
        [(players,)] = await self._db.read(
            "SELECT COUNT(*) FROM standings WHERE space = ? AND board = ?", space, board
        )
        return int(players)

    async def _rows(self, space: int, board: str, clauses: str, *values: object) -> list[Standing]:
        rows = await self._db.read(
            f"""SELECT 1 + (SELECT COUNT(*) FROM standings above
                            WHERE above.space = s.space AND above.board = s.board AND above.points > s.points),
                       s.player, COALESCE(p.name, ''), s.points, s.millis, s.games
                FROM (SELECT * FROM standings WHERE space = ? AND board = ? {clauses}) s
                LEFT JOIN players p ON p.space = s.space AND p.player = s.player
                ORDER BY s.points DESC, s.millis, s.player""",
            *(space, board, *values),
        )
        return [Standing(*row) for row in rows]

    async def records(self, space: int, player: int) -> list[Record]:
        rows = await self._db.read(
            """SELECT puzzle, COUNT(*), COUNT(*) FILTER (WHERE status = 'won'), COUNT(*) FILTER (WHERE points = 100),
                      SUM(points), MIN(millis) FILTER (WHERE status = 'won')
               FROM results WHERE space = ? AND player = ? GROUP BY puzzle""",
            *(space, player),
        )
        return [Record(*row) for row in rows]


async def add_result(sql: Sql, game: Game, result: Result) -> None:
    await sql(
        "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(game.id, game.space, game.player, game.mode, game.puzzle, "", game.status),
        *(result.points, result.weight, game.moved_at - game.started_at),
    )
    for board in result.boards:
        await recount(sql, game.space, game.player, board)


async def recount(sql: Sql, space: int, player: int, board: Board) -> None:
    """Work out one player's row afresh from their results."""
    await sql("DELETE FROM standings WHERE space = ? AND board = ? AND player = ?", space, board.key, player)
    await sql(
        """INSERT INTO standings
           SELECT space, ?, player, SUM(points * weight), SUM(millis), COUNT(*)
           FROM (SELECT * FROM results
                 WHERE space = ? AND player = ? AND mode = ? AND ? IN ('', puzzle) AND weight > 0
                 ORDER BY game DESC LIMIT ?) counted
           GROUP BY space, player""",
        *(board.key, space, player, board.mode, board.puzzle, board.last_games or _ALL),
    )
