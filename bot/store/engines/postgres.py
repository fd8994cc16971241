"""PostgreSQL through asyncpg. A pool replaces dead connections, so a restart costs only the requests in hand.

A *pooler*, such as pgbouncer, may give each transaction to another session. So no setting or lock here outlasts
its transaction.
"""

import logging
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import quote

import asyncpg

from bot.store import schema
from bot.store.copies import kept_copies, pg_dump, sqlite_dump
from bot.store.copies.ownership import data_folder
from bot.store.database import UNORDERED, Database, StoreError, Transaction, Unreachable
from bot.store.engines import postgres_url

log = logging.getLogger(__name__)

CONNECTIONS = 10
WAIT_SECONDS = 5
_EVERYTHING = "1886747244, 0"  # An advisory lock's key. Those with two parts never collide with a space's.
_MIGRATING = "1886747244, 1"
# A process that hangs or loses the network must not keep its locks.
_BEGIN = "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '30s'; SET LOCAL synchronous_commit = on"
_OUR_BUGS = (asyncpg.IntegrityConstraintViolationError, asyncpg.DataError, asyncpg.PostgresSyntaxError)


@lru_cache(maxsize=512)
def _numbered(statement: str) -> str:
    numbers = count(1)
    return re.sub(r"\?", lambda _mark: f"${next(numbers)}", statement)


def storable(values: Sequence[object]) -> list[object]:
    """PostgreSQL's text cannot hold a NUL."""
    return [value.replace("\0", "") if isinstance(value, str) else value for value in values]


async def _keep_session(connection: Any) -> None:
    """Nothing is left set on a connection, so the pool need not spend a round trip resetting it."""


async def _is_a_pooler(url: str, timeout: float) -> bool:
    """A pooler greets its clients with a process id of its own making."""
    connection = await asyncpg.connect(url, timeout=timeout, statement_cache_size=0)
    try:
        return bool(await connection.fetchval("SELECT pg_backend_pid()") != connection.get_server_pid())
    finally:
        connection.terminate()


class _Connection:
    def __init__(self, connection: Any, seconds: float | None = WAIT_SECONDS) -> None:
        self._raw = connection
        self._seconds = seconds

    async def __call__(self, statement: str, *values: object) -> list[Any]:
        return [
            tuple(row)
            for row in await self._raw.fetch(_numbered(statement), *storable(values), timeout=self._seconds)
        ]

    async def many(self, statement: str, rows: Sequence[Sequence[object]]) -> None:
        await self._raw.executemany(_numbered(statement), map(storable, rows), timeout=self._seconds)

    async def script(self, text: str) -> None:
        await self._raw.execute(text, timeout=self._seconds)


class Postgres(Database):
    row_id = "ctid"

    def __init__(self, url: str) -> None:
        self._url = url
        self._pool: Any = None
        self._has_pooler = False
        self.name = re.sub(r"(://[^:/@]*):.*@", r"\1@", url).partition("?")[0]

    async def check(self) -> bool:
        return True  # The server looks after its own files.

    async def open(self) -> None:
        url, connect_timeout = postgres_url.for_asyncpg(self._url)
        timeout = connect_timeout or WAIT_SECONDS
        try:
            self._has_pooler = await _is_a_pooler(url, timeout)
            self._pool = await asyncpg.create_pool(
                url,
                min_size=1,
                max_size=CONNECTIONS,
                timeout=timeout,
                reset=_keep_session,
                statement_cache_size=0
                if self._has_pooler
                else 100,  # A prepared statement stays in its session.
            )
        except ValueError:  # Its text may quote the password.
            raise StoreError("the URL cannot be read; write special characters as %xx") from None
        except (asyncpg.CannotConnectNowError, OSError) as error:
            raise Unreachable(str(error) or "it does not answer") from error
        except (asyncpg.PostgresError, asyncpg.InterfaceError) as error:
            raise StoreError(str(error)) from error

    async def close(self) -> None:
        if self._pool:
            self._pool.terminate()

    @asynccontextmanager
    async def migrating(self) -> AsyncIterator[None]:
        """A dump and a migration can deadlock. Moves do not take this lock, so play goes on during a dump."""
        async with self.connection() as connection:
            try:
                await connection.execute("BEGIN; SET LOCAL idle_in_transaction_session_timeout = 0")
                await connection.execute(f"SELECT pg_advisory_xact_lock({_MIGRATING})")
                yield
            finally:
                connection.terminate()  # Which ends the transaction, and so the lock.

    async def copies_beside(self) -> Path:
        [(name,)] = await self.read("SELECT current_database()")
        return data_folder() / f"{quote(name, safe='')}.dump"

    async def keep_copy(self, version: int) -> None:
        kept = kept_copies.before_migration(await self.copies_beside(), version)
        log.warning("Saving %s before migrating", kept)
        try:
            await self._dump(version, kept)
        except StoreError as error:
            raise StoreError(f"it was not migrated, because {error}") from error

    async def back_up(self, target: Path) -> None:
        async with self.migrating():
            await self._dump(self.format, target)

    async def _dump(self, version: int, target: Path) -> None:
        """pg_dump changes its session's settings, which a pooler would then hand on to others."""
        if not self._has_pooler and (program := pg_dump.program()):
            [(schema_name,)] = await self.read("SELECT current_schema()")
            await pg_dump.dump(program, self._url, schema_name, target)
        else:
            log.info("Without pg_dump, or behind a pooler, %s is saved as a SQLite file", target)
            async with self.connection() as connection:
                await sqlite_dump.dump(connection, version, target)

    async def size(self) -> int:
        [(size,)] = await self.read("SELECT pg_database_size(current_database())")
        return int(size)

    async def prepare(self) -> None:
        pass

    async def scrub(self) -> bool:
        return True  # The server's files are out of our reach.

    async def tables(self) -> set[str]:
        return {
            name
            for (name,) in await self.read(
                "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
            )
        }

    async def parts(self) -> set[str]:
        return {part for (part,) in await self.read(schema.POSTGRES_PARTS)}

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[Any]:
        assert self._pool
        try:
            async with self._pool.acquire(timeout=WAIT_SECONDS) as connection:
                yield connection
        except _OUR_BUGS:
            raise
        except (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError) as error:
            raise StoreError(str(error) or "it does not answer") from error

    async def read(self, statement: str, *values: object) -> list[Any]:
        async with self.connection() as connection:
            return await _Connection(connection)(statement, *values)

    @asynccontextmanager
    async def transaction(self, within: int | None = None) -> AsyncIterator[Transaction]:
        """Advisory locks give each space what SQLite's one writer gives the whole file."""
        locks = f"pg_advisory_xact_lock{'' if within is None else '_shared'}({_EVERYTHING})"
        if within not in (None, UNORDERED):
            locks += f", pg_advisory_xact_lock({within:d})"
        seconds = None if within is None else WAIT_SECONDS  # A migration takes as long as it takes.
        async with self.connection() as connection:
            try:
                await connection.execute(f"{_BEGIN}; SELECT {locks}", timeout=seconds)
                sql = _Connection(connection, seconds)
                await self.check_format(sql)
                yield sql
                await connection.execute("COMMIT", timeout=seconds)
            except BaseException:
                with suppress(Exception):  # On a dead connection this would hide the real cause.
                    await connection.execute("ROLLBACK", timeout=WAIT_SECONDS)
                raise
