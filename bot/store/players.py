"""The name that each player last played under in each space."""

from collections.abc import Sequence

from bot.store.database import Sql, Transaction

_REMEMBER = """INSERT INTO players (space, player, name) VALUES (?, ?, ?)
               ON CONFLICT (space, player) DO UPDATE SET name = excluded.name"""


async def remember_name(sql: Sql, space: int, player: int, name: str) -> None:
    await sql(_REMEMBER, space, player, name)


async def remember_names(sql: Transaction, names: Sequence[tuple[int, int, str]]) -> None:
    """Each is a space, a player and a name."""
    await sql.many(_REMEMBER, names)


async def anyone_in(sql: Sql, space: int) -> bool:
    return bool(await sql("SELECT 1 FROM players WHERE space = ? LIMIT 1", space))
