"""The database, and the SQL for what every feature shares: games, events, instances and jobs.

A feature's own SQL is in its package. It runs through `Store.read` and `Store.transaction`.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from bot.store import migrate
from bot.store.copies import kept_copies
from bot.store.database import UNORDERED, Database, StoreError
from bot.store.engines.sqlite import Sqlite
from bot.store.events import Events
from bot.store.games import Games
from bot.store.instances import Instances
from bot.store.jobs import Jobs
from bot.store.players import Names


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.read = database.read
        self.transaction = database.transaction
        self.games = Games(database)
        self.events = Events(database)
        self.instances = Instances(database)
        self.jobs = Jobs(database)
        self.names = Names(database)

    async def check_format(self) -> None:
        await self.database.check_format(self.read)

    async def delete_expired_copies(self, now_seconds: float) -> None:
        await asyncio.to_thread(kept_copies.delete_expired, await self.database.copies_beside(), now_seconds)

    async def note(self, name: str, default: str = "") -> str:
        rows = await self.read("SELECT value FROM notes WHERE name = ?", name)
        return str(rows[0][0]) if rows else default

    async def set_note(self, name: str, value: str) -> None:
        query = "INSERT INTO notes VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value"
        async with self.transaction(UNORDERED) as sql:
            await sql(query, name, value)

    async def chosen_language(self, space: int) -> str:
        """The language that a server's managers chose for public messages; empty if they chose none."""
        rows = await self.read("SELECT language FROM servers WHERE space = ?", space)
        return str(rows[0][0]) if rows else ""


def is_postgres(location: str) -> bool:
    return location.startswith(("postgresql://", "postgres://"))


def database_at(location: str) -> Database:
    if not is_postgres(location):
        return Sqlite(Path(location))
    try:
        from bot.store.engines.postgres import Postgres
    except ImportError:
        raise StoreError(
            "PostgreSQL needs asyncpg. In the project's folder, run: pip install '.[postgres]'"
        ) from None
    return Postgres(location)


@asynccontextmanager
async def opened(database: Database, first: Callable[[Database], Awaitable[object]]) -> AsyncIterator[None]:
    """Open a database and do one thing to it. If either fails, the error names the database."""
    try:
        try:
            await database.open()
            await first(database)
        except StoreError as error:
            raise StoreError(f"Cannot use the database {database.name}: {error}.") from error
        yield
    finally:
        await database.close()


@asynccontextmanager
async def open_store(location: str) -> AsyncIterator[Store]:
    database = database_at(location)
    async with opened(database, migrate.migrate):
        yield Store(database)
