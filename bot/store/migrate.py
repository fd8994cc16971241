"""Numbered SQL migrations. Each commits together with its version."""

from pathlib import Path

from bot.store.database import Database, Sql, StoreError


def migrations() -> list[Path]:
    """In a wheel they lie inside the package; in a checkout, beside it."""
    package = Path(__file__).resolve().parents[1]
    folder = package / "migrations" if (package / "migrations").is_dir() else package.parent / "migrations"
    return sorted(folder.glob("[0-9]*.sql"))


async def _version(sql: Sql) -> int:
    [(version,)] = await sql("SELECT COALESCE(MAX(version), 0) FROM schema_version")
    return int(version)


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
    return version


async def migrate(database: Database) -> None:
    version = await version_of(database)
    if 0 < version < len(migrations()):
        await database.keep_copy(f"format-{version}")
    await database.prepare()
    for number, path in list(enumerate(migrations(), 1))[version:]:
        async with database.transaction() as sql:
            await sql("CREATE TABLE IF NOT EXISTS schema_version (version INTEGER PRIMARY KEY)")
            if await _version(sql) >= number:
                continue  # Another process got there first.
            await sql.script(path.read_text("utf-8"))
            await sql("INSERT INTO schema_version VALUES (?)", number)
