"""Stored instances: whole puzzles, never just their seeds."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass

from bot.store.database import Database, Transaction
from bot.store.records import Instance

COLUMNS = "i.id, i.puzzle, i.body, i.fingerprint, i.sealed_until, i.code, i.submission"

UNUSED = """NOT EXISTS (SELECT 1 FROM games WHERE instance = instances.id)
            AND NOT EXISTS (SELECT 1 FROM dailies WHERE instance = instances.id)"""
"""An SQL condition. It names every table with a foreign key to `instances`, whichever features are installed."""

_SEALED_IN_SPACE = "i.space = ? AND i.sealed_until > 0"
_OPENED_BY_PLAYER = """i.id IN (SELECT instance FROM games
                                WHERE player = ? AND puzzle = ? AND started_at > ? AND mode <> 'practice')"""
# `spent_attempts` cannot be searched by player. It is tiny, because a row goes when its seal ends.
_OPENED_AND_ERASED = "i.id IN (SELECT instance FROM spent_attempts)"
_STILL_SEALED = "i.puzzle = ? AND i.sealed_until > ?"

_SEALED_FOR = f"""
    SELECT 0, {COLUMNS} FROM instances i WHERE {_SEALED_IN_SPACE} AND {_STILL_SEALED}
    UNION ALL
    SELECT 0, {COLUMNS} FROM instances i WHERE {_OPENED_BY_PLAYER} AND {_STILL_SEALED}
    UNION ALL
    SELECT 1, {COLUMNS} FROM instances i WHERE {_OPENED_AND_ERASED} AND {_STILL_SEALED}"""


@dataclass(frozen=True)
class Sealed:
    instance: Instance
    erased: bool  # It was found only because somebody, who may be anybody, has erased their game on it.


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

    async def is_sealed(self, fingerprint: str, now: int, submission: int = 0) -> bool:
        """Whether this very puzzle is in ranked play, or due to be, in any space.

        A member's puzzle counts only against its own `submission`. It may be a common position, and one server
        must not close that to all the others.
        """
        query = """SELECT 1 FROM instances
                   WHERE fingerprint = ? AND sealed_until > 0 AND sealed_until > ? AND submission IN (0, ?) LIMIT 1"""
        return bool(await self._db.read(query, fingerprint, now, submission))

    async def sealed_for(self, space: int, player: int, puzzle: str, now: int, since: int) -> list[Sealed]:
        """A puzzle's sealed instances: the space's own, and those that the player may have opened since then."""
        still_sealed = (puzzle, now)
        in_space = (space, *still_sealed)
        opened = (player, puzzle, since, *still_sealed)
        rows = await self._db.read(_SEALED_FOR, *in_space, *opened, *still_sealed)
        return [Sealed(Instance(*columns), bool(erased)) for erased, *columns in rows]


_INSERT = """INSERT INTO instances (space, id, puzzle, body, fingerprint, sealed_until, code, submission)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING"""


async def insert(sql: Transaction, space: int, instance: Instance) -> None:
    await insert_all(sql, [(space, instance)])


async def insert_all(sql: Transaction, instances: Sequence[tuple[int, Instance]]) -> None:
    """Each comes with its space. Those that are stored already are left as they are."""
    await sql.many(_INSERT, [(space, *astuple(instance)) for space, instance in instances])
