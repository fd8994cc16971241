"""Numbered SQL migrations. Each commits together with its version."""

from pathlib import Path
from typing import Any

from bot.store import schema
from bot.store.database import VERSION, Database, Sql, StoreError

VERSION_TABLE = "CREATE TABLE IF NOT EXISTS schema_version (version INTEGER PRIMARY KEY)"


class Damaged(StoreError):
    """The database is not as the migrations left it."""


def migrations() -> list[Path]:
    """In a wheel they lie inside the package; in a checkout, beside it."""
    package = Path(__file__).resolve().parents[1]
    folder = package / "migrations" if (package / "migrations").is_dir() else package.parent / "migrations"
    return sorted(folder.glob("[0-9]*.sql"))


def as_version(rows: list[Any]) -> int:
    """Read the answer to `VERSION`."""
    [(version,)] = rows
    if not isinstance(version, int) or version < 0:
        raise Damaged("its format number is damaged")
    return version


def require_whole(parts: set[str], version: int) -> None:
    """Raises `Damaged` if something that this format has is missing. A newer format cannot be judged."""
    known = migrations()
    if version <= len(known) and (missing := schema.first_missing(parts, known[:version])):
        raise Damaged(f"its schema is damaged ({missing} is missing)")


async def _version(sql: Sql) -> int:
    return as_version(await sql(VERSION))


async def version_of(database: Database) -> int:
    """The schema's version. A database that this code must not touch is refused."""
    tables = await database.tables()
    if tables and "schema_version" not in tables:
        raise StoreError("it belongs to another program")
    version = await _version(database.read) if tables else 0
    if version > len(migrations()):
        raise StoreError(
            f"its format is {version}, newer than the {len(migrations())} that this puzzlehost reads, so upgrade"
        )
    if version:
        parts = await database.parts()
        if await _version(database.read) != version:  # Another process is migrating it.
            return await version_of(database)
        require_whole(parts, version)
    return version


async def migrate(database: Database) -> None:
    """Bring a database to today's format. One that holds anything is copied first."""
    if await version_of(database) == len(migrations()):
        await database.prepare()
    else:
        async with database.migrating():
            version = await version_of(database)  # Another process may have had its turn first.
            if 0 < version < len(migrations()):
                await database.keep_copy(version)
            await apply_all(database)
    database.format = len(migrations())


async def apply_all(database: Database) -> None:
    """Run the migrations that it lacks. This keeps no copy."""
    version = await version_of(database)
    await database.prepare()
    for number, path in list(enumerate(migrations(), 1))[version:]:
        await _apply(database, number, path.read_text("utf-8"))


async def _apply(database: Database, number: int, script: str) -> None:
    async with database.transaction() as sql:
        await sql(VERSION_TABLE)
        if await _version(sql) >= number:
            return  # Another process got there first.
        await sql.script(script)
        await sql("INSERT INTO schema_version VALUES (?)", number)
