"""SQLite through aiosqlite: one writer that is locked for a whole transaction, and separate readers."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from itertools import cycle
from pathlib import Path
from typing import Any

import aiosqlite

Sql = Callable[..., Awaitable[list[Any]]]
"""Runs one statement with its `?` parameters, and returns its rows as tuples."""

READERS = 2
LOCK_WAIT_SECONDS = 2


class StoreError(Exception):
    """The database cannot be used just now, or at all. Nothing was changed."""


@contextmanager
def _as_store_error() -> Iterator[None]:
    try:
        yield
    except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
        raise  # Our bug, not the database's trouble.
    except (sqlite3.Error, OSError) as error:
        raise StoreError(str(error)) from error


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._connections: list[aiosqlite.Connection] = []
        self._writing = asyncio.Lock()

    async def open(self) -> None:
        """Connect, without changing the file."""
        with _as_store_error():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            for _connection in range(1 + READERS):
                connection = await aiosqlite.connect(
                    self.path, isolation_level=None, timeout=LOCK_WAIT_SECONDS
                )
                self._connections.append(connection)
                await connection.executescript(
                    "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
                )
        self._writer, self._readers = self._connections[0], cycle(self._connections[1:])

    async def close(self) -> None:
        async with self._writing:
            for connection in self._connections:
                await connection.close()

    async def prepare(self) -> None:
        """Make the file ready for writing."""
        await self._write("PRAGMA journal_mode = WAL")

    async def tables(self) -> set[str]:
        return {name for (name,) in await self.read("SELECT name FROM sqlite_master WHERE type = 'table'")}

    async def read(self, statement: str, *values: object) -> list[Any]:
        with _as_store_error():
            return list(await next(self._readers).execute_fetchall(statement, values))

    async def _write(self, statement: str, *values: object) -> list[Any]:
        with _as_store_error():
            return list(await self._writer.execute_fetchall(statement, values))

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Sql]:
        # On a shared connection, one task's commit would otherwise save another's half-done work.
        async with self._writing:
            try:
                await self._write("BEGIN IMMEDIATE")
                yield self._write
                await self._write("COMMIT")
            except BaseException:
                await self._writer.rollback()
                raise
