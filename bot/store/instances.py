"""Stored instances: whole puzzles, never just their seeds."""

from dataclasses import astuple

from bot.store.database import Database, Sql
from bot.store.records import Instance

COLUMNS = "i.id, i.puzzle, i.body, i.fingerprint, i.sealed_until, i.code"


class Instances:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def get(self, id: int) -> Instance | None:
        rows = await self._db.read(f"SELECT {COLUMNS} FROM instances i WHERE id = ?", id)
        return Instance(*rows[0]) if rows else None

    async def with_code(self, code: str) -> Instance | None:
        rows = await self._db.read(f"SELECT {COLUMNS} FROM instances i WHERE code = ? AND code <> ''", code)
        return Instance(*rows[0]) if rows else None

    async def stocked(self) -> dict[str, int]:
        return dict(await self._db.read("SELECT shelf, COUNT(*) FROM stock GROUP BY shelf"))

    async def shelve(self, id: int, shelf: str, body: str) -> None:
        async with self._db.transaction(0) as sql:
            await sql("INSERT INTO stock VALUES (?, ?, ?)", id, shelf, body)

    async def unshelve(self, shelf: str) -> str | None:
        async with self._db.transaction(0) as sql:
            rows = await sql(
                "DELETE FROM stock WHERE id = (SELECT MIN(id) FROM stock WHERE shelf = ?) RETURNING body",
                shelf,
            )
        return rows[0][0] if rows else None

    async def is_sealed(self, fingerprint: str, now: int) -> bool:
        """Whether this very puzzle is in ranked play, or due to be, in any space."""
        query = (
            "SELECT 1 FROM instances WHERE fingerprint = ? AND sealed_until > 0 AND sealed_until > ? LIMIT 1"
        )
        return bool(await self._db.read(query, fingerprint, now))


async def insert(sql: Sql, space: int, instance: Instance) -> None:
    await sql(
        """INSERT INTO instances (space, id, puzzle, body, fingerprint, sealed_until, code)
           VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING""",
        *(space, *astuple(instance)),
    )
