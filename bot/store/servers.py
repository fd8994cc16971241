"""Each server's settings, and whether the bot is still in it."""

import time
from collections.abc import Iterable
from dataclasses import dataclass, fields

from bot.store import jobs
from bot.store.database import Database, Sql


@dataclass(frozen=True)
class Server:
    """The defaults also serve DMs and the terminal, which have no row."""

    space: int
    posting: bool = False
    channel: int = 0
    role: int = 0
    post_time: str = "00:00"
    zone: str = "UTC"
    puzzles: str = ""
    public_channels: str = ""
    language: str = ""
    failure: str = ""
    failed_at: int = 0
    left_at: int = 0


_COLUMNS = ", ".join(field.name for field in fields(Server))


class Servers:
    def __init__(self, database: Database) -> None:
        self._db = database
        self._recent: dict[int, Server] = {}
        self._fresh_until = 0.0

    async def cached(self, space: int) -> Server:
        """For the path of every move. It may lag a few seconds behind another process's change."""
        if time.monotonic() > self._fresh_until:
            self._recent, self._fresh_until = {}, time.monotonic() + 5
        recent = self._recent
        return recent.get(space) or recent.setdefault(space, await self.get(space))

    async def get(self, space: int) -> Server:
        return await get(self._db.read, space)

    async def update(self, space: int, **settings: object) -> None:
        async with self._db.transaction(space) as sql:
            await update(sql, space, **settings)
        self._recent = {}

    async def posting(self) -> list[Server]:
        return [
            Server(*row)
            for row in await self._db.read(
                f"SELECT {_COLUMNS} FROM servers WHERE posting = 1 AND left_at = 0"
            )
        ]

    async def present(self) -> set[int]:
        return {space for (space,) in await self._db.read("SELECT space FROM servers WHERE left_at = 0")}

    async def arrive(self, spaces: Iterable[int], now: int) -> None:
        """The bot is in these servers. One that it has come back to keeps its data, and its posts resume."""
        async with self._db.transaction() as sql:
            for space in spaces:
                if (await update(sql, space, left_at=0)).posting:
                    await jobs.schedule(sql, "post", space, "", now)

    async def leave(self, space: int, now: int, purge_at: int) -> None:
        async with self._db.transaction(space) as sql:
            await update(sql, space, left_at=now)
            await jobs.schedule(sql, "purge", space, "", purge_at)


async def get(sql: Sql, space: int) -> Server:
    rows = await sql(f"SELECT {_COLUMNS} FROM servers WHERE space = ?", space)
    return Server(*rows[0]) if rows else Server(space)


async def update(sql: Sql, space: int, **settings: object) -> Server:
    """The names of the settings come from our code, never from a player."""
    [row] = await sql(
        f"""INSERT INTO servers (space, {", ".join(settings)}) VALUES (?{", ?" * len(settings)}) ON CONFLICT (space)
            DO UPDATE SET {", ".join(f"{name} = excluded.{name}" for name in settings)} RETURNING {_COLUMNS}""",
        *(space, *settings.values()),
    )
    return Server(*row)
