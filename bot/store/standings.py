"""Results, and the leaderboards that are kept from them."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.store.database import UNORDERED, Database, Sql
from bot.store.records import RATING, STREAK, Board, Game, Result, Standing

_ALL = 2**31 - 1
COUNTED = "r.weight > 0 AND r.void = 0"
KEEPS_STREAK = f"r.mode = 'daily' AND r.status <> 'abandoned' AND {COUNTED}"


@dataclass(frozen=True)
class Streak:
    current: int
    best: int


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

    async def streak(self, space: int, player: int | None) -> Streak:
        return await _streak(self._db.read, space, player)

    async def solvers(self, space: int, day: str) -> int:
        [(players,)] = await self._db.read(
            f"""SELECT COUNT(DISTINCT player) FROM results r
                WHERE space = ? AND day = ? AND mode = 'daily' AND status = 'won' AND {COUNTED}
                      AND player NOT IN (SELECT player FROM bars WHERE space = ?)""",
            *(space, day, space),
        )
        return int(players)

    async def recent(self, space: int, player: int, games: int) -> list[tuple[str, int]]:
        """The puzzle and points of a player's last games, oldest first."""
        query = """SELECT puzzle, points FROM results WHERE space = ? AND player = ? AND void = 0
                   ORDER BY game DESC LIMIT ?"""
        return (await self._db.read(query, space, player, games))[::-1]

    async def set_shared(self, game: int, shared: bool) -> bool:
        """False if the game's card was in that state already."""
        async with self._db.transaction(UNORDERED) as sql:
            query = "UPDATE results SET shared = ? WHERE game = ? AND shared <> ? RETURNING game"
            return bool(await sql(query, int(shared), game, int(shared)))

    async def records(self, space: int, player: int) -> list[Record]:
        rows = await self._db.read(
            """SELECT puzzle, COUNT(*), COUNT(*) FILTER (WHERE status = 'won'), COUNT(*) FILTER (WHERE points = 100),
                      SUM(points), MIN(millis) FILTER (WHERE status = 'won')
               FROM results WHERE space = ? AND player = ? AND void = 0 GROUP BY puzzle""",
            *(space, player),
        )
        return [Record(*row) for row in rows]


async def add_result(sql: Sql, game: Game, result: Result) -> None:
    await sql(
        """INSERT INTO results (game, space, player, mode, puzzle, day, status, points, weight, millis)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        *(game.id, game.space, game.player, game.mode, game.puzzle, game.day, game.status),
        *(result.points, result.weight, game.moved_at - game.started_at),
    )
    await recount(sql, game.space, game.player, result.boards)


async def recount(sql: Sql, space: int, player: int, boards: Collection[Board]) -> None:
    """Work out one player's rows afresh from their results."""
    barred = boards and await sql("SELECT 1 FROM bars WHERE space = ? AND player = ?", space, player)
    for board in boards:
        await sql(
            "DELETE FROM standings WHERE space = ? AND board = ? AND player = ?", space, board.key, player
        )
        if barred:
            continue
        if board == RATING:
            query = """INSERT INTO standings SELECT space, ?, player, shown, 0, races FROM ratings
                       WHERE space = ? AND player = ?"""
            await sql(query, board.key, space, player)
            continue
        if board == STREAK:
            if length := (await _streak(sql, space, player)).current:
                await sql("INSERT INTO standings VALUES (?, ?, ?, ?, 0, 0)", space, board.key, player, length)
            continue
        unit, order = (
            ("day", "SUM(points * weight) DESC, SUM(millis)") if board.best_days else ("game", "game DESC")
        )
        await sql(
            f"""INSERT INTO standings
                SELECT MAX(space), ?, MAX(player), SUM(points), SUM(millis), SUM(games)
                FROM (SELECT space, player, SUM(points * weight) AS points, SUM(millis) AS millis, COUNT(*) AS games
                      FROM results r
                      WHERE space = ? AND player = ? AND mode = ? AND ? IN ('', puzzle) AND day BETWEEN ? AND ?
                            AND {COUNTED}
                      GROUP BY space, player, {unit} ORDER BY {order} LIMIT ?) counted
                GROUP BY space""",
            *(board.key, space, player, board.mode, board.puzzle, *board.days),
            board.best_days or board.last_games or _ALL,
        )


async def _streak(sql: Sql, space: int, player: int | None) -> Streak:
    """A player's streak, or with None the server's."""
    if player is None:
        played = (
            f"EXISTS (SELECT 1 FROM results r WHERE r.space = d.space AND r.day = d.day AND {KEEPS_STREAK})"
        )
        values: tuple[int, ...] = (space,)
    else:
        played = f"day IN (SELECT day FROM results r WHERE r.space = ? AND r.player = ? AND {KEEPS_STREAK})"
        values = (space, space, player)
    current, best, last = 0, 0, ""
    for day, prior in await sql(
        f"SELECT day, prior FROM days d WHERE space = ? AND {played} ORDER BY day", *values
    ):
        current = current + 1 if last >= prior else 1
        best, last = max(best, current), day
    latest = await sql("SELECT prior FROM days WHERE space = ? ORDER BY day DESC LIMIT 1", space)
    return Streak(current if latest and last >= latest[0][0] else 0, best)
