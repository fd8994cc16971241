"""Which versions of SQLite the bot can use. Python decides which one it gets."""

import sqlite3

from bot.store.database import StoreError

OLDEST = (3, 35, 0)  # The first with RETURNING.
WAL_RESET_FIX = (3, 51, 3)
WAL_RESET_BACKPORTS = [(3, 44, 6), (3, 50, 7)]


def require_supported() -> None:
    if sqlite3.sqlite_version_info < OLDEST:
        raise StoreError(
            f"this Python has SQLite {sqlite3.sqlite_version}, and puzzlehost needs 3.35 or later, "
            "so install a newer Python or SQLite, or use PostgreSQL"
        )


def has_wal_reset_bug() -> bool:
    """See `bot.store.engines.wal`, which avoids it."""
    version = sqlite3.sqlite_version_info
    backported = any(version[:2] == fix[:2] and version >= fix for fix in WAL_RESET_BACKPORTS)
    return version < WAL_RESET_FIX and not backported


def describe() -> str:
    """For the doctor. Raises `StoreError` if this version will not do."""
    require_supported()
    return f"version {sqlite3.sqlite_version} is supported."
