"""All the SQL, with one method for each atomic operation."""

from collections.abc import AsyncIterator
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
from bot.store.servers import Servers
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


@asynccontextmanager
async def open_store(location: str) -> AsyncIterator[Store]:
    database = Database(Path(location))
    try:
        try:
            await database.open()
            await migrate.migrate(database)
        except StoreError as error:
            raise StoreError(f"Cannot use the database {location}: {error}.") from error
        yield Store(database)
    finally:
        await database.close()
