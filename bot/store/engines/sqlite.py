"""SQLite through aiosqlite: one writer that is locked for a whole transaction, and separate readers."""

import asyncio
import logging
import os
import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from itertools import cycle
from pathlib import Path
from typing import Any

import aiosqlite

from bot.store import schema
from bot.store.copies import kept_copies
from bot.store.copies.backup import copy_checked, verify
from bot.store.copies.ownership import hand_over, make_folder
from bot.store.copies.staged_files import staged, sweep
from bot.store.database import Database, StoreError, Transaction
from bot.store.engines import sqlite_version
from bot.store.engines.wal import WRITER_SETTINGS, WriteAheadLog

log = logging.getLogger(__name__)

READERS = 2
LOCK_WAIT_SECONDS = 2
QUEUE_SECONDS = 10
SCRUB_ATTEMPTS = 3
SCRUB_PAUSE_SECONDS = 0.02


@contextmanager
def _as_store_error() -> Iterator[None]:
    try:
        yield
    except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
        raise  # Our bug, not the database's trouble.
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the damaged bytes.
        raise StoreError("malformed database schema") from error
    except (sqlite3.Error, OSError) as error:
        raise StoreError(str(error)) from error


class _Connection:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self.raw = connection

    async def __call__(self, statement: str, *values: object) -> list[Any]:
        with _as_store_error():
            return list(await self.raw.execute_fetchall(statement, values))

    async def many(self, statement: str, rows: Sequence[Sequence[object]]) -> None:
        with _as_store_error():
            await self.raw.executemany(statement, rows)

    async def script(self, text: str) -> None:
        # One statement at a time, because `executescript` would end the transaction.
        for statement in _statements(text):
            await self(statement)


def _statements(script: str) -> Iterator[str]:
    """SQLite itself says which semicolons end a statement. One in a string or a trigger does not."""
    statement = ""
    for piece in script.split(";"):
        statement += piece + ";"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement.removesuffix(";")  # Nothing, a last comment, or a mistake for SQLite to report.


class Sqlite(Database):
    row_id = "rowid"

    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = str(path)
        self._connections: list[aiosqlite.Connection] = []
        self._writing = asyncio.Lock()
        self._wal = WriteAheadLog(path)

    async def open(self) -> None:
        sqlite_version.require_supported()
        with _as_store_error():
            make_folder(self.path.parent)
            if not self.path.exists():
                self.path.touch(mode=0o600)  # It holds players' data, and today's answers.
                hand_over(self.path, like=self.path)
            for _connection in range(1 + READERS):
                connection = await aiosqlite.connect(
                    self.path, isolation_level=None, timeout=LOCK_WAIT_SECONDS
                )
                self._connections.append(connection)
                await connection.executescript(
                    "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
                )
                await connection.executescript(WRITER_SETTINGS)
        self._writer, *readers = map(_Connection, self._connections)
        self._readers = cycle(readers)

    async def close(self) -> None:
        async with self._writing:
            for connection in self._connections:
                await connection.close()

    async def check(self) -> bool:
        return await asyncio.to_thread(self._check)

    def _check(self) -> bool:
        nearest = next(place for place in (self.path, *self.path.absolute().parents) if place.exists())
        if not os.access(nearest, os.W_OK):
            raise StoreError(f"{self.path} cannot be written.")
        return self.path.exists() and self.path.stat().st_size > 0 and verify(self.path) > 0

    async def prepare(self) -> None:
        sweep(self.path.parent)
        # Switching modes fails at once, without waiting, if another process is starting.
        for _attempt in range(3):
            with suppress(StoreError):
                await self._writer("PRAGMA journal_mode = WAL")
                return
            await asyncio.sleep(0.2)
        await self._writer("PRAGMA journal_mode = WAL")

    async def copies_beside(self) -> Path:
        return self.path

    async def keep_copy(self, version: int) -> None:
        kept = kept_copies.before_migration(self.path, version)
        await self.back_up(kept)
        log.warning("Saved %s before migrating", kept)

    async def back_up(self, target: Path) -> None:
        with _as_store_error(), staged(target) as partial:
            await asyncio.to_thread(copy_checked, self.path, partial)
            hand_over(partial, like=self.path)

    async def size(self) -> int:
        [(size,)] = await self.read("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        return int(size)

    async def scrub(self) -> bool:
        for _attempt in range(SCRUB_ATTEMPTS):
            async with self._turn_to_write():
                with _as_store_error():
                    if await asyncio.to_thread(self._wal.empty):
                        return True
            await asyncio.sleep(SCRUB_PAUSE_SECONDS)  # Long enough for a query to end, but not a backup.
        return False

    async def tables(self) -> set[str]:
        return {name for (name,) in await self.read("SELECT name FROM sqlite_master WHERE type = 'table'")}

    async def parts(self) -> set[str]:
        return {part for (part,) in await self.read(schema.SQLITE_PARTS)}

    async def read(self, statement: str, *values: object) -> list[Any]:
        return await next(self._readers)(statement, *values)

    @asynccontextmanager
    async def transaction(self, within: int | None = None) -> AsyncIterator[Transaction]:
        async with self._turn_to_write():
            try:
                await self._writer("BEGIN IMMEDIATE")
                await self.check_format(self._writer)
                yield self._writer
                await self._writer("COMMIT")
            except BaseException:
                with _as_store_error():
                    await self._writer.raw.rollback()
                raise
            if self._wal.needs_checkpoint():
                with suppress(sqlite3.Error):  # The commit stands, and the next one tries again.
                    await asyncio.to_thread(self._wal.checkpoint)

    @asynccontextmanager
    async def _turn_to_write(self) -> AsyncIterator[None]:
        """On a shared connection, one task's commit would otherwise save another's half-done work."""
        try:
            async with asyncio.timeout(QUEUE_SECONDS):
                await self._writing.acquire()
        except TimeoutError:
            raise StoreError("too many writes are waiting") from None
        try:
            yield
        finally:
            self._writing.release()
