"""Exporting and erasing what is kept about a player or a server."""

import hashlib
from typing import Any

from bot.store import jobs
from bot.store.database import UNORDERED, Database

ANONYMOUS = 0

_EXPORTS = {
    "names": ("space name", "FROM players WHERE player = ?"),
    "games": ("id space puzzle mode level day status started_at moved_at", "FROM games WHERE player = ?"),
    "results": (
        "game points weight millis void",
        "FROM results WHERE game IN (SELECT id FROM games WHERE player = ?)",
    ),
    "standings": ("space board points", "FROM standings WHERE player = ?"),
    "temples": ("space moves next_at", "FROM monks WHERE player = ?"),
    "races": ("race joined_at gone gain", "FROM racers WHERE player = ?"),
    "ratings": ("space mu sigma shown races", "FROM ratings WHERE player = ?"),
    "bars": ("space", "FROM bars WHERE player = ?"),
    "rulings": ("space action subject reason made_at", "FROM rulings WHERE player = ?"),
}
_PLAYER_TABLES = ["drafts", "seats", "standings", "players", "monks", "racers", "ratings"]
_SPACE_TABLES = [
    *("seats", "standings", "players", "monks", "temples", "dailies", "days", "posts", "jobs"),
    *("races", "ratings", "bars", "rulings", "servers"),
]
_UNUSED = """NOT EXISTS (SELECT 1 FROM games WHERE instance = instances.id)
             AND NOT EXISTS (SELECT 1 FROM dailies WHERE instance = instances.id)"""


def _mark(instance: int, player: int) -> str:
    return hashlib.sha256(f"{instance}:{player}".encode()).hexdigest()


class Privacy:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def export(self, player: int, now: int) -> dict[str, list[dict[str, Any]]]:
        """No instance is included, no move in a sealed game, and no outcome in an open one."""
        data = {}
        for name, (columns, source) in _EXPORTS.items():
            rows = await self._db.read(f"SELECT {', '.join(columns.split())} {source}", player)
            data[name] = [dict(zip(columns.split(), row)) for row in rows]
        moves = await self._db.read(
            """SELECT e.game, e.move, CASE WHEN g.status <> 'open' THEN e.outcome END, e.made_at
               FROM games g JOIN events e ON e.game = g.id JOIN instances i ON i.id = g.instance
               WHERE (g.player = ? OR g.mode = 'shared') AND e.actor = ? AND i.sealed_until <= ?
               ORDER BY e.game, e.version""",
            *(player, player, now),
        )
        return data | {"moves": [dict(zip(("game", "move", "outcome", "made_at"), row)) for row in moves]}

    async def erase(self, player: int, now: int) -> None:
        """Bars stay, or erasing would lift them."""
        async with self._db.transaction() as sql:
            shared = "game IN (SELECT id FROM games WHERE mode = 'shared')"
            await sql(f"UPDATE events SET actor = ? WHERE actor = ? AND {shared}", ANONYMOUS, player)
            await sql("UPDATE games SET player = ? WHERE player = ? AND mode = 'shared'", ANONYMOUS, player)
            await sql("UPDATE rulings SET player = ?, reason = '' WHERE player = ?", ANONYMOUS, player)
            await sql("UPDATE rulings SET moderator = ? WHERE moderator = ?", ANONYMOUS, player)
            for (instance,) in set(
                await sql("DELETE FROM games WHERE player = ? RETURNING instance", player)
            ):
                if await sql("SELECT 1 FROM instances WHERE id = ? AND sealed_until > ?", instance, now):
                    await sql(
                        "INSERT INTO spent_attempts VALUES (?, ?) ON CONFLICT DO NOTHING",
                        instance,
                        _mark(instance, player),
                    )
                await sql(f"DELETE FROM instances WHERE id = ? AND sealed_until = 0 AND {_UNUSED}", instance)
            for table in _PLAYER_TABLES:
                await sql(f"DELETE FROM {table} WHERE player = ?", player)
            # The space of the player's DMs has their id. It goes as soon as its daily is over.
            for (ends_at,) in await sql("SELECT COALESCE(MAX(ends_at), 0) FROM days WHERE space = ?", player):
                await jobs.schedule(sql, "purge", player, "erased", ends_at)

    async def has_spent(self, instance: int, player: int) -> bool:
        query = "SELECT 1 FROM spent_attempts WHERE instance = ? AND mark = ?"
        return bool(await self._db.read(query, instance, _mark(instance, player)))

    async def forget_spent(self, now: int) -> None:
        async with self._db.transaction(UNORDERED) as sql:
            await sql(
                "DELETE FROM spent_attempts WHERE (SELECT sealed_until FROM instances WHERE id = instance) <= ?",
                now,
            )

    async def purge(self, space: int) -> None:
        """Delete a space, unless the bot is back in that server, or the player is back in those DMs."""
        async with self._db.transaction(space) as sql:
            server = await sql("SELECT left_at FROM servers WHERE space = ?", space)
            if server == [(0,)] or (not server and await sql("SELECT 1 FROM players WHERE space = ?", space)):
                return
            played = set(await sql("DELETE FROM games WHERE space = ? RETURNING instance", space))
            for table in _SPACE_TABLES:
                await sql(f"DELETE FROM {table} WHERE space = ?", space)
            # An instance that a code took to another space stays for as long as a game there needs it.
            await sql(f"DELETE FROM instances WHERE space = ? AND {_UNUSED}", space)
            for (instance,) in played:
                await sql(f"DELETE FROM instances WHERE id = ? AND {_UNUSED}", instance)
