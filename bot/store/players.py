"""The name that each player last played under in each space."""

from bot.store.database import Sql


async def remember_name(sql: Sql, space: int, player: int, name: str) -> None:
    query = """INSERT INTO players (space, player, name) VALUES (?, ?, ?)
               ON CONFLICT (space, player) DO UPDATE SET name = excluded.name"""
    await sql(query, space, player, name)


async def anyone_in(sql: Sql, space: int) -> bool:
    return bool(await sql("SELECT 1 FROM players WHERE space = ? LIMIT 1", space))
