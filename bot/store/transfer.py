"""Copying a SQLite database into PostgreSQL, in one transaction that commits only if the copy checks out."""

import hashlib
import sqlite3
import tempfile
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from bot.store import opened, schema
from bot.store.copies import backup
from bot.store.copies.staged_files import scratch_folder
from bot.store.database import Database, StoreError
from bot.store.engines.postgres import Postgres, storable
from bot.store.engines.sqlite import Sqlite
from bot.store.migrate import apply_all, version_of

BATCH = 5000


async def transfer(file: Path, url: str, tell: Callable[[str, int, int], None]) -> int:
    """Returns the number of rows. `tell` is given what is being done, the steps done so far, and their total."""
    if backup.is_in_use(file):
        raise StoreError(f"{file} is in use, so later moves would be left behind. Stop the bot first.")
    async with opened(target := Postgres(url), version_of):
        if await _holds_rows(target):
            raise StoreError(f"{target.name} is not empty, and is left as it was.")
        with scratch_folder(Path(tempfile.gettempdir())) as folder:
            up_to_date = await _in_todays_format(file, folder)
            await apply_all(target)
            with closing(sqlite3.connect(up_to_date)) as source:
                async with target.connection() as connection, connection.transaction():
                    copying = _Copying(source, connection, tell)
                    await copying.run()
    return copying.rows


async def _holds_rows(database: Database) -> bool:
    tables = await database.tables() - {"schema_version"}
    return any([await database.read(f'SELECT 1 FROM "{table}" LIMIT 1') for table in tables])


async def _in_todays_format(file: Path, folder: Path) -> Path:
    """A migrated copy, so that the file itself still opens with the version that wrote it."""
    copy = folder / file.name
    backup.copy_checked(file, copy)
    async with opened(Sqlite(copy), apply_all):
        return copy


class _Copying:
    def __init__(
        self, source: sqlite3.Connection, target: Any, tell: Callable[[str, int, int], None]
    ) -> None:
        self._source = source
        self._target = target
        self._tell = tell
        self._steps_done = 0
        # The file names the tables, so those of a feature that has been removed are copied too.
        self._tables = [name for name in schema.tables_in_order(source) if name != "schema_version"]
        self.rows: int = sum(
            source.execute(f"SELECT COUNT(*) FROM {table}").fetchone()[0] for table in self._tables
        )

    async def run(self) -> None:
        for table in self._tables:
            if await self._write(table) != await self._read_back(table):
                raise StoreError(f"The copy of {table} differs from the original, so nothing was kept.")
        await self._target.execute(f"ANALYZE {', '.join(self._tables)}")

    async def _write(self, table: str) -> int:
        """Returns the checksum of what was written."""
        checksum = 0
        rows = self._source.execute(f"SELECT * FROM {table}")
        while batch := list(map(storable, rows.fetchmany(BATCH))):
            await self._target.copy_records_to_table(table, records=batch)
            checksum += _checksum(batch)
            self._advance(f"Copying {table}", len(batch))
        return checksum

    async def _read_back(self, table: str) -> int:
        checksum = 0
        rows = await self._target.cursor(f"SELECT * FROM {table}")
        while batch := await rows.fetch(BATCH):
            checksum += _checksum(batch)
            self._advance(f"Verifying {table}", len(batch))
        return checksum

    def _advance(self, doing: str, rows: int) -> None:
        """Each row takes two steps: it is written, and read back."""
        self._steps_done += rows
        self._tell(doing, self._steps_done, 2 * self.rows)


def _checksum(rows: Iterable[Sequence[object]]) -> int:
    """The same for the same rows in any order."""
    digests = (hashlib.blake2b(repr(list(row)).encode(), digest_size=16).digest() for row in rows)
    return sum(map(int.from_bytes, digests))
