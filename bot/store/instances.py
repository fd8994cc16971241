"""Stored instances: whole puzzles, never just their seeds."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass

from bot.store.database import Database, Transaction
from bot.store.jobs import NO_SPACE, Shards
from bot.store.records import Instance

COLUMNS = "i.id, i.puzzle, i.body, i.fingerprint, i.sealed_until, i.code, i.submission, i.held_until"

SEAL_END = "(CASE WHEN held_until > sealed_until THEN held_until ELSE sealed_until END)"
"""SQL for `seals.opens_at`."""

WAS_PLAYED = "EXISTS (SELECT 1 FROM games WHERE instance = i.id AND seen = 0)"
"""SQL that is true of an instance `i` once it has been opened by somebody who did not know its puzzle."""

UNUSED = """NOT EXISTS (SELECT 1 FROM games WHERE instance = instances.id)
            AND NOT EXISTS (SELECT 1 FROM dailies WHERE instance = instances.id)"""
"""An SQL condition. It names every table with a foreign key to `instances`, whichever features are installed."""

_STILL_SEALED = f"i.puzzle = ? AND {SEAL_END} > ?"
_OWN_GAMES = "games g JOIN instances i ON i.id = g.instance WHERE g.player = ? AND g.puzzle = ?"

# Each part is shaped to use one index. `spent_attempts` has none by player, but it is tiny.
_SEALED_FOR = f"""
    SELECT 0, CAST(0 AS BIGINT), {COLUMNS} FROM instances i
    WHERE i.space = ? AND i.sealed_until > 0 AND i.puzzle = ? AND i.sealed_until > ?
    UNION ALL
    SELECT 0, 0, {COLUMNS} FROM instances i
    WHERE i.space = ? AND i.held_until > 0 AND i.puzzle = ? AND i.held_until > ?
    UNION ALL
    SELECT 0, g.id, {COLUMNS} FROM {_OWN_GAMES} AND g.status = 'open' AND (g.mode = 'climb' OR {SEAL_END} > ?)
    UNION ALL
    SELECT 0, 0, {COLUMNS} FROM {_OWN_GAMES} AND g.started_at > ?
        AND g.mode NOT IN ('practice', 'training', 'climb') AND {SEAL_END} > ?
    UNION ALL
    SELECT 1, 0, {COLUMNS} FROM instances i WHERE i.id IN (SELECT instance FROM spent_attempts) AND {_STILL_SEALED}"""


@dataclass(frozen=True)
class Sealed:
    instance: Instance
    erased: bool  # It was found only because somebody, who may be anybody, has erased their game on it.
    unfinished_game: int  # The player's own on it, or 0.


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
        query = f"""SELECT 1 FROM instances
                    WHERE fingerprint = ? AND sealed_until > 0 AND {SEAL_END} > ? AND submission IN (0, ?) LIMIT 1"""
        return bool(await self._db.read(query, fingerprint, now, submission))

    async def sealed_for(self, space: int, player: int, puzzle: str, now: int, since: int) -> list[Sealed]:
        """A puzzle's sealed instances: the space's own, and those that the player may have opened since then."""
        in_space = (space, puzzle, now)
        unfinished = (player, puzzle, now)
        opened = (player, puzzle, since, now)
        rows = await self._db.read(_SEALED_FOR, *in_space, *in_space, *unfinished, *opened, puzzle, now)
        return [Sealed(Instance(*columns), bool(erased), game) for erased, game, *columns in rows]

    async def was_played(self, id: int) -> bool:
        return bool(await self._db.read(f"SELECT 1 FROM instances i WHERE id = ? AND {WAS_PLAYED}", id))

    async def hold(self, sealed_at: int, until: int, shards: Shards) -> None:
        """Keep until then the seals that were in force at that time. The terminal's player owns theirs."""
        query = f"""UPDATE instances SET held_until = ?
                    WHERE sealed_until > 0 AND sealed_until > ? AND held_until < ?
                          AND space <> {NO_SPACE} AND {shards.condition()}"""
        async with self._db.transaction() as sql:
            await sql(query, until, sealed_at, until)

    async def move_holds(self, in_force_at: int, by: int, shards: Shards) -> None:
        query = f"""UPDATE instances SET held_until = held_until + ?
                    WHERE held_until > 0 AND held_until > ? AND {shards.condition()}"""
        async with self._db.transaction() as sql:
            await sql(query, by, in_force_at)


_INSERT = """INSERT INTO instances (space, id, puzzle, body, fingerprint, sealed_until, code, submission, held_until)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING"""


async def insert(sql: Transaction, space: int, instance: Instance) -> None:
    await insert_all(sql, [(space, instance)])


async def insert_all(sql: Transaction, instances: Sequence[tuple[int, Instance]]) -> None:
    """Each comes with its space. Those that are stored already are left as they are."""
    await sql.many(_INSERT, [(space, *astuple(instance)) for space, instance in instances])
