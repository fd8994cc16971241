"""Exporting and erasing the games of a player or of a space. Each feature does the same for its own tables."""

import hashlib
from typing import Any

from bot.store.database import Sql

ANONYMOUS = 0
"""Stands for an erased player in a record that others still need."""

TABLES = ("players", "instances", "games", "events", "seats", "drafts", "jobs", "spent_attempts")

Export = dict[str, list[dict[str, Any]]]
"""Sections of a player's export, by name."""

# Every table with a foreign key to `instances` is here, whichever features are installed.
_UNUSED = """NOT EXISTS (SELECT 1 FROM games WHERE instance = instances.id)
             AND NOT EXISTS (SELECT 1 FROM dailies WHERE instance = instances.id)"""


async def section(sql: Sql, columns: str, source: str, *values: object) -> list[dict[str, Any]]:
    """The rows of `SELECT columns source`, each as a dictionary."""
    rows = await sql(f"SELECT {columns} {source}", *values)
    return [dict(zip(columns.split(", "), row)) for row in rows]


async def moves_of(sql: Sql, player: int, now: int, games: str, *values: object) -> list[dict[str, Any]]:
    """A player's moves in the games `g` that meet a condition.

    An export must give nothing away, so it has no move in a sealed game, and no outcome in an open one.
    """
    source = f"""
        FROM (SELECT e.game, e.version, e.move, e.made_at, CASE WHEN g.status <> 'open' THEN e.outcome END AS outcome
              FROM games g JOIN events e ON e.game = g.id JOIN instances i ON i.id = g.instance
              WHERE e.actor = ? AND i.sealed_until <= ? AND {games}) moves
        ORDER BY game, version"""
    return await section(sql, "game, move, outcome, made_at", source, player, now, *values)


async def export(sql: Sql, player: int, now: int) -> Export:
    game_columns = "id, space, puzzle, mode, level, day, status, started_at, moved_at"
    return {
        "names": await section(sql, "space, name", "FROM players WHERE player = ?", player),
        "games": await section(sql, game_columns, "FROM games WHERE player = ?", player),
        "moves": await moves_of(sql, player, now, "g.player = ?", player),
    }


async def erase(sql: Sql, player: int, now: int) -> None:
    for (instance,) in set(await sql("DELETE FROM games WHERE player = ? RETURNING instance", player)):
        if await sql("SELECT 1 FROM instances WHERE id = ? AND sealed_until > ?", instance, now):
            # Otherwise erasing would buy a second ranked attempt.
            query = "INSERT INTO spent_attempts VALUES (?, ?) ON CONFLICT DO NOTHING"
            await sql(query, instance, _mark(instance, player))
        await sql(f"DELETE FROM instances WHERE id = ? AND sealed_until = 0 AND {_UNUSED}", instance)
    for table in ("drafts", "seats", "players"):
        await sql(f"DELETE FROM {table} WHERE player = ?", player)


async def purge(sql: Sql, space: int) -> None:
    played = set(await sql("DELETE FROM games WHERE space = ? RETURNING instance", space))
    await delete_space(sql, space, "seats", "players", "jobs")
    # An instance that a code took to another space stays for as long as a game there needs it.
    await sql(f"DELETE FROM instances WHERE space = ? AND {_UNUSED}", space)
    for (instance,) in played:
        await sql(f"DELETE FROM instances WHERE id = ? AND {_UNUSED}", instance)


async def delete_space(sql: Sql, space: int, *tables: str) -> None:
    for table in tables:
        await sql(f"DELETE FROM {table} WHERE space = ?", space)


def _mark(instance: int, player: int) -> str:
    return hashlib.sha256(f"{instance}:{player}".encode()).hexdigest()


async def has_spent(sql: Sql, instance: int, player: int) -> bool:
    """Whether the player had a ranked attempt at this instance, and then erased it."""
    query = "SELECT 1 FROM spent_attempts WHERE instance = ? AND mark = ?"
    return bool(await sql(query, instance, _mark(instance, player)))


async def forget_spent(sql: Sql, now: int) -> None:
    query = "DELETE FROM spent_attempts WHERE (SELECT sealed_until FROM instances WHERE id = instance) <= ?"
    await sql(query, now)
