"""PostgreSQL through asyncpg. A pool replaces dead connections, so a restart costs only the requests in hand."""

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

log = logging.getLogger(__name__)

CONNECTIONS = 10
WAIT_SECONDS = 5
_EVERYTHING = "1886747244, 0"  # An advisory lock's key. Those with two parts never collide with a space's.
_MIGRATING = "1886747244, 1"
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
        self.name = re.sub(r"(://[^:/@]*):.*@", r"\1@", url).partition("?")[0]

    async def check(self) -> bool:
        return True  # The server looks after its own files.

    async def open(self) -> None:
        try:
            self._pool = await asyncpg.create_pool(
                self._url,
                min_size=1,
                max_size=CONNECTIONS,
                timeout=WAIT_SECONDS,
                reset=_keep_session,
                # A process that hangs or loses the network must not keep its locks.
                server_settings={"idle_in_transaction_session_timeout": "30s", "synchronous_commit": "on"},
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
                await connection.execute(f"SELECT pg_advisory_lock({_MIGRATING})")
                yield
            finally:
                connection.terminate()  # The lock ends with its session.

    async def copies_beside(self) -> Path:
        [(name,)] = await self.read("SELECT current_database()")
        return data_folder() / f"{quote(name, safe='')}.dump"

    async def keep_copy(self, version: int) -> None:
        kept = kept_copies.before_migration(await self.copies_beside(), version)
        if program := pg_dump.program():
            log.warning("Saving %s before migrating", kept)
            [(schema_name,)] = await self.read("SELECT current_schema()")
            await pg_dump.dump(program, self._url, schema_name, kept)
        else:
            log.warning("Saving %s before migrating. With no pg_dump, it is a SQLite file", kept)
            async with self.connection() as connection:
                await sqlite_dump.dump(connection, version, kept)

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
                await connection.execute(f"BEGIN; SELECT {locks}", timeout=seconds)
                sql = _Connection(connection, seconds)
                await self.check_format(sql)
                yield sql
                await connection.execute("COMMIT", timeout=seconds)
            except BaseException:
                with suppress(Exception):  # On a dead connection this would hide the real cause.
                    await connection.execute("ROLLBACK", timeout=WAIT_SECONDS)
                raise
