"""Copying a SQLite database into PostgreSQL, in one transaction that commits only if the copy checks out."""

import hashlib
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from pathlib import Path

from bot.store import backup, open_store
from bot.store.database import StoreError
from bot.store.postgres import Postgres, storable

BATCH = 5000


def _checksum(rows: Iterable[Sequence[object]]) -> int:
    """The same for the same rows in any order."""
    return sum(
        int.from_bytes(hashlib.blake2b(repr(list(row)).encode(), digest_size=16).digest()) for row in rows
    )


async def transfer(file: Path, url: str, tell: Callable[[str, int, int], None]) -> int:
    """Returns the number of rows. `tell` is given what is being done, the rows done so far, and their total."""
    backup.verify(file)
    if backup.is_in_use(file):
        raise StoreError(f"{file} is in use, so later moves would be left behind. Stop the bot first.")
    async with open_store(str(file)), open_store(url) as store:  # Both are now in today's format.
        assert isinstance(store.database, Postgres)
        with closing(sqlite3.connect(file)) as source:
            # In the order that they were made, which puts each after those it refers to.
            query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid"
            tables = [name for (name,) in source.execute(query) if name != "schema_version"]
            total, done = (
                sum(source.execute(f"SELECT COUNT(*) FROM {name}").fetchone()[0] for name in tables),
                0,
            )
            async with store.database.connection() as target, target.transaction():
                for table in tables:
                    if await target.fetchval(f"SELECT 1 FROM {table} LIMIT 1"):
                        raise StoreError(f"{store.database.name} is not empty, and is left as it was.")
                for table in tables:
                    rows, difference = source.execute(f"SELECT * FROM {table}"), 0
                    while batch := list(map(storable, rows.fetchmany(BATCH))):
                        await target.copy_records_to_table(table, records=batch)
                        difference += _checksum(batch)
                        tell(f"Copying {table}", done := done + len(batch), 2 * total)
                    stored = await target.cursor(f"SELECT * FROM {table}")
                    while batch := await stored.fetch(BATCH):
                        difference -= _checksum(batch)
                        tell(f"Verifying {table}", done := done + len(batch), 2 * total)
                    if difference:
                        raise StoreError(
                            f"The copy of {table} differs from the original, so nothing was kept."
                        )
                await target.execute(f"ANALYZE {', '.join(tables)}")
    return int(total)
