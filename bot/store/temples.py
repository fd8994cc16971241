"""Each space's temple, and its monks."""

from dataclasses import dataclass

from bot.store.database import Database
from bot.store.games import Conflict, remember_name


@dataclass(frozen=True)
class Temple:
    moves: int = 0
    started_at: int = 0


@dataclass(frozen=True)
class Monk:
    next_at: int = 0
    request: str = ""


class Temples:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def get(self, space: int) -> Temple:
        rows = await self._db.read("SELECT moves, started_at FROM temples WHERE space = ?", space)
        return Temple(*rows[0]) if rows else Temple()

    async def monk(self, space: int, player: int) -> Monk:
        rows = await self._db.read(
            "SELECT next_at, request FROM monks WHERE space = ? AND player = ?", space, player
        )
        return Monk(*rows[0]) if rows else Monk()

    async def top(self, space: int, most: int) -> list[tuple[str, int]]:
        return await self._db.read(
            """SELECT p.name, m.moves FROM monks m JOIN players p ON p.space = m.space AND p.player = m.player
               WHERE m.space = ? AND m.moves > 0 AND m.player NOT IN (SELECT player FROM bars WHERE space = ?)
               ORDER BY m.moves DESC, m.player LIMIT ?""",
            *(space, space, most),
        )

    async def guess(
        self, space: int, player: int, name: str, turn: Monk, at: int, right: bool, now: int
    ) -> None:
        """Use up a turn on move number `at`. Raises `Conflict` if the tower has moved, or the turn is not due."""
        async with self._db.transaction(space) as sql:
            await remember_name(sql, space, player, name)
            await sql("INSERT INTO temples VALUES (?, 0, ?) ON CONFLICT DO NOTHING", space, now)
            query = "UPDATE temples SET moves = moves + ? WHERE space = ? AND moves = ? RETURNING moves"
            if not await sql(query, int(right), space, at) or not await sql(
                """INSERT INTO monks VALUES (?, ?, ?, ?, ?) ON CONFLICT (space, player) DO UPDATE
                   SET moves = monks.moves + excluded.moves, next_at = excluded.next_at, request = excluded.request
                   WHERE monks.next_at <= ? RETURNING moves""",
                *(space, player, int(right), turn.next_at, turn.request, now),
            ):
                raise Conflict
