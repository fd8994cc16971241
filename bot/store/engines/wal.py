"""Looking after SQLite's write-ahead log, the `-wal` file.

A checkpoint copies the log into the database, after which the next commit starts the log afresh. In most
versions of SQLite, a checkpoint that races with that commit can corrupt the database: the "WAL-reset bug".
So the bot turns SQLite's own checkpoints off, and makes one only while it holds the write lock, when no
process can commit. Even the FULL and TRUNCATE modes will not do: they go ahead if they cannot get that lock.
"""

import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

LIMIT_BYTES = 1024 * 1024  # A quarter of what SQLite would allow, because every write waits for a checkpoint.
RETRY_SECONDS = 1
LOCK_WAIT_SECONDS = 0.02

WRITER_SETTINGS = f"PRAGMA wal_autocheckpoint = 0; PRAGMA journal_size_limit = {LIMIT_BYTES};"
"""A log that starts afresh is cut back to the limit, so a larger file means that a checkpoint is due."""


class WriteAheadLog:
    def __init__(self, database: Path) -> None:
        self._database = database.resolve()
        self._file = Path(f"{self._database}-wal")
        self._retry_at = 0.0

    def needs_checkpoint(self) -> bool:
        return self._size() > LIMIT_BYTES and time.monotonic() >= self._retry_at

    def checkpoint(self) -> bool:
        """Whether the whole log is now in the database. It never waits for a reader."""
        with closing(self._connect()) as guard, closing(self._connect()) as copier:
            if not _take_write_lock(guard):
                return False
            [(busy, pages, copied)] = copier.execute("PRAGMA wal_checkpoint(PASSIVE)")
        if self._size() > 4 * LIMIT_BYTES and copied < pages:
            # A long read, such as a backup, is in the way. Trying after every commit would only slow the moves.
            self._retry_at = time.monotonic() + RETRY_SECONDS
        return not busy and copied == pages

    def empty(self) -> bool:
        """Whether the log could be rid of every row. One page stays, which describes the file."""
        if not self.checkpoint():
            return False
        with closing(self._connect()) as writer:
            writer.execute("PRAGMA journal_size_limit = 0")
            if not _take_write_lock(writer):
                return False
            writer.execute("PRAGMA user_version = 0")  # The smallest write there is. Nothing reads it.
            writer.execute("COMMIT")
            [(page_size,)] = writer.execute("PRAGMA page_size")
        started_afresh = self._size() < 2 * page_size
        return bool(started_afresh)

    def _size(self) -> int:
        with suppress(OSError):
            return self._file.stat().st_size
        return 0

    def _connect(self) -> sqlite3.Connection:
        address = f"{self._database.as_uri()}?mode=rw"
        connection = sqlite3.connect(address, uri=True, isolation_level=None, timeout=LOCK_WAIT_SECONDS)
        connection.executescript(f"PRAGMA synchronous = FULL; {WRITER_SETTINGS}")
        return connection


def _take_write_lock(connection: sqlite3.Connection) -> bool:
    """It is held until the connection commits or closes. False if another connection has it."""
    try:
        connection.execute("BEGIN IMMEDIATE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            return False
        raise
    return True
