"""The name that each player last used in each space."""

from collections.abc import Sequence

from bot.store.database import UNORDERED, Database, Sql, Transaction

_REMEMBER = """INSERT INTO players (space, player, name) VALUES (?, ?, ?)
               ON CONFLICT (space, player) DO UPDATE SET name = excluded.name"""
_MOST_SEEN = 20_000


class Names:
    def __init__(self, database: Database) -> None:
        self._db = database
        self._seen: dict[tuple[int, int], str] = {}  # So that most requests need no query.

    async def follow(self, space: int, player: int, name: str) -> None:
        """Bring a stored name up to date. Somebody who has none stored gets none."""
        if self._seen.get((space, player)) == name:
            return
        outdated = "space = ? AND player = ? AND name <> ?"
        if await self._db.read(f"SELECT 1 FROM players WHERE {outdated}", space, player, name):
            async with self._db.transaction(UNORDERED) as sql:
                await sql(f"UPDATE players SET name = ? WHERE {outdated}", name, space, player, name)
        if len(self._seen) >= _MOST_SEEN:
            self._seen.clear()
        self._seen[space, player] = name


async def remember_name(sql: Sql, space: int, player: int, name: str) -> None:
    await sql(_REMEMBER, space, player, name)


async def remember_names(sql: Transaction, names: Sequence[tuple[int, int, str]]) -> None:
    """Each is a space, a player and a name."""
    await sql.many(_REMEMBER, names)


async def anyone_in(sql: Sql, space: int) -> bool:
    return bool(await sql("SELECT 1 FROM players WHERE space = ? LIMIT 1", space))
