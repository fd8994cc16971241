"""SQLite through aiosqlite: one writer that is locked for a whole transaction, and separate readers."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from itertools import cycle
from pathlib import Path
from typing import Any, Protocol

import aiosqlite

Sql = Callable[..., Awaitable[list[Any]]]
"""Runs one statement with its `?` parameters, and returns its rows as tuples."""

READERS = 2
LOCK_WAIT_SECONDS = 2
QUEUE_SECONDS = 10


class Transaction(Protocol):
    async def __call__(self, statement: str, *values: object) -> list[Any]: ...

    async def many(self, statement: str, rows: Sequence[Sequence[object]]) -> None:
        """Run one statement for each row of parameters."""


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


class _Connection:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self.raw = connection

    async def __call__(self, statement: str, *values: object) -> list[Any]:
        with _as_store_error():
            return list(await self.raw.execute_fetchall(statement, values))

    async def many(self, statement: str, rows: Sequence[Sequence[object]]) -> None:
        with _as_store_error():
            await self.raw.executemany(statement, rows)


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
        self._writer, self._readers = (
            _Connection(self._connections[0]),
            cycle(map(_Connection, self._connections[1:])),
        )

    async def close(self) -> None:
        async with self._writing:
            for connection in self._connections:
                await connection.close()

    async def prepare(self) -> None:
        """Make the file ready for writing."""
        await self._writer("PRAGMA journal_mode = WAL")

    async def tables(self) -> set[str]:
        return {name for (name,) in await self.read("SELECT name FROM sqlite_master WHERE type = 'table'")}

    async def read(self, statement: str, *values: object) -> list[Any]:
        return await next(self._readers)(statement, *values)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        # On a shared connection, one task's commit would otherwise save another's half-done work.
        try:
            async with asyncio.timeout(QUEUE_SECONDS):
                await self._writing.acquire()
        except TimeoutError:
            raise StoreError("too many writes are waiting") from None
        try:
            await self._writer("BEGIN IMMEDIATE")
            yield self._writer
            await self._writer("COMMIT")
        except BaseException:
            with _as_store_error():
                await self._writer.raw.rollback()
            raise
        finally:
            self._writing.release()
