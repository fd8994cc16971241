"""What the store needs of a database. The SQL above this is shared by SQLite and PostgreSQL."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from pathlib import Path
from typing import Any, ClassVar, Protocol

Sql = Callable[..., Awaitable[list[Any]]]
"""Runs one statement with its `?` parameters, and returns its rows as tuples."""

UNORDERED = -1
"""In place of a space, for a transaction that constraints alone keep right."""


VERSION = "SELECT COALESCE(MAX(version), 0) FROM schema_version"


class StoreError(Exception):
    """The database cannot be used just now, or at all."""


class Unreachable(StoreError):
    """The database's server does not answer. That may pass by itself."""


class Superseded(StoreError):
    """A newer version has migrated the database, so this process must not write to it again."""


class Transaction(Protocol):
    async def __call__(self, statement: str, *values: object) -> list[Any]: ...

    async def many(self, statement: str, rows: Sequence[Sequence[object]]) -> None:
        """Run one statement for each row of parameters."""

    async def script(self, text: str) -> None:
        """Run a file of statements, which have no parameters."""


def listed(ids: Iterable[int]) -> str:
    """What goes inside `IN (...)`. The format refuses anything but whole numbers, so this is safe to paste in."""
    return ", ".join(f"{number:d}" for number in ids) or "NULL"


async def insert(sql: Sql, table: str, row: Mapping[str, object]) -> bool:
    """Add a row, given by its columns' names. False if a unique index turned it away."""
    marks = ", ".join("?" for _column in row)
    query = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks}) ON CONFLICT DO NOTHING RETURNING 1"
    return bool(await sql(query, *row.values()))


class Database(ABC):
    name: str  # Where it is, with no password.
    row_id: ClassVar[str]
    """The hidden column that picks out a row of any table, within one statement."""

    format = 0
    """The one that this process writes. It is 0 until the database has been migrated."""

    async def check_format(self, sql: Sql) -> None:
        """Every transaction does this once it has its lock, which keeps a migration out until it ends."""
        if self.format and await sql(VERSION) != [(self.format,)]:
            raise Superseded(
                f"Another version of puzzlehost has migrated {self.name}, so this one cannot use it any more."
            )

    @abstractmethod
    async def check(self) -> bool:
        """Whether there is a database here to open. Raises `StoreError` if it is unsound."""

    @abstractmethod
    async def open(self) -> None:
        """Connect, without changing anything."""

    @abstractmethod
    async def close(self) -> None: ...

    def migrating(self) -> AbstractAsyncContextManager[None]:
        """Held around a copy and the migration after it, for a database where those must not overlap."""
        return nullcontext()

    @abstractmethod
    async def keep_copy(self, version: int) -> None:
        """Save it as it is in this format, before a migration. Raises `StoreError` if that cannot be done."""

    @abstractmethod
    async def back_up(self, target: Path) -> None:
        """Save a copy while it is in use, and check that. A failure raises `StoreError`, and leaves no file."""

    @abstractmethod
    async def size(self) -> int:
        """In bytes. A backup is no larger."""

    @abstractmethod
    async def copies_beside(self) -> Path:
        """The copies that the bot keeps are named after this path."""

    @abstractmethod
    async def prepare(self) -> None:
        """Make ready for writing."""

    @abstractmethod
    async def scrub(self) -> bool:
        """Clear deleted rows out of SQLite's log. False if that must be tried again. Not for use in a transaction."""

    @abstractmethod
    async def tables(self) -> set[str]: ...

    @abstractmethod
    async def parts(self) -> set[str]:
        """Its tables, columns and indexes, as `bot.store.schema` names them."""

    @abstractmethod
    async def read(self, statement: str, *values: object) -> list[Any]: ...

    @abstractmethod
    def transaction(self, within: int | None = None) -> AbstractAsyncContextManager[Transaction]:
        """A durable transaction that runs alone: among those `within` one space, or by default among all."""
