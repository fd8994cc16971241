"""A store whose SQLite statements run in the test's own thread, and are not flushed to disk.

aiosqlite hands each statement to a thread, which costs more than the statement does. The SQL, the file and its
locks are all real here, and other tasks still get a turn after each statement. The `host` fixture uses this. Real
processes, and tests that call `open_store` themselves, use aiosqlite.
"""

import asyncio
import sqlite3
import time
from contextlib import asynccontextmanager
from unittest.mock import patch

from bot.store import Store, database_at
from bot.store.migrate import migrations


class Connection:
    """As much of aiosqlite's connection as the store and its tests use."""

    def __init__(self, path, timeout, **settings):
        self.raw = sqlite3.connect(path, timeout=0, **settings)
        self._lock_wait = timeout

    async def execute_fetchall(self, statement, values):
        return await self._run(lambda: self.raw.execute(statement, values).fetchall())

    async def executemany(self, statement, rows):
        await self._run(lambda: self.raw.executemany(statement, rows))

    async def executescript(self, script):
        await self._run(lambda: self.raw.executescript(script))

    async def set_trace_callback(self, callback):
        self.raw.set_trace_callback(callback)

    async def rollback(self):
        await self._run(self.raw.rollback)

    async def close(self):
        await self._run(self.raw.close)

    async def _run(self, call):
        """Waits for a lock without blocking, because its holder may be another task in this thread."""
        deadline = time.monotonic() + self._lock_wait
        while True:
            try:
                result = call()
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                await asyncio.sleep(0.005)
            else:
                await asyncio.sleep(0)
                return result


@asynccontextmanager
async def open_threadless_store(path):
    """The file must be migrated already. Checking that it is would take longer than most tests do."""

    async def connect(path, **settings):
        connections.append(Connection(path, **settings))
        return connections[-1]

    connections, database = [], database_at(path)
    with patch("aiosqlite.connect", connect):
        await database.open()
    database.format = len(migrations())
    for connection in connections:
        await connection.executescript("PRAGMA synchronous = OFF")
    try:
        yield Store(database)
    finally:
        await database.close()
