"""All the SQL, with one method for each atomic operation."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from bot.store import migrate
from bot.store.database import Database, StoreError
from bot.store.days import Days
from bot.store.games import Games
from bot.store.instances import Instances
from bot.store.jobs import Jobs
from bot.store.privacy import Privacy
from bot.store.races import Races
from bot.store.rulings import Rulings
from bot.store.servers import Server, Servers
from bot.store.sqlite import Sqlite
from bot.store.standings import Standings
from bot.store.temples import Temples


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.games = Games(database)
        self.instances = Instances(database)
        self.standings = Standings(database)
        self.servers = Servers(database)
        self.days = Days(database)
        self.temples = Temples(database)
        self.races = Races(database)
        self.jobs = Jobs(database)
        self.rulings = Rulings(database)
        self.privacy = Privacy(database)

    async def note(self, name: str, default: str = "") -> str:
        rows = await self.database.read("SELECT value FROM notes WHERE name = ?", name)
        return str(rows[0][0]) if rows else default

    async def set_note(self, name: str, value: str) -> None:
        async with self.database.transaction() as sql:
            await sql(
                "INSERT INTO notes VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value",
                name,
                value,
            )


def is_postgres(location: str) -> bool:
    return location.startswith(("postgresql://", "postgres://"))


def database_at(location: str) -> Database:
    if not is_postgres(location):
        return Sqlite(Path(location))
    try:
        from bot.store.postgres import Postgres
    except ImportError:
        raise StoreError(
            "PostgreSQL needs asyncpg. In the project's folder, run: pip install '.[postgres]'"
        ) from None
    return Postgres(location)


@asynccontextmanager
async def _opened(database: Database, first: Callable[[Database], Awaitable[object]]) -> AsyncIterator[None]:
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
    async with _opened(database := database_at(location), migrate.migrate):
        yield Store(database)


async def examine_store(location: str) -> tuple[str, list[Server]]:
    """Check a database without creating or migrating it. Also returns the servers that have daily posts."""
    database = database_at(location)
    if not await database.check():
        return f"{database.name} will be made at the first start.", []
    async with _opened(database, migrate.version_of):
        if (version := await migrate.version_of(database)) < len(migrate.migrations()):
            return f"{database.name} is in format {version}, and will be migrated at the next start.", []
        return f"{database.name} is sound, in format {version}.", await Servers(database).posting()
