"""Which versions of SQLite the bot can use. Python decides which one it gets."""

import sqlite3

from bot.store.database import StoreError

OLDEST = (3, 35, 0)  # The first with RETURNING.


def require_supported() -> None:
    if sqlite3.sqlite_version_info < OLDEST:
        raise StoreError(
            f"this Python has SQLite {sqlite3.sqlite_version}, and puzzlehost needs 3.35 or later, "
            "so install a newer Python or SQLite, or use PostgreSQL"
        )


def describe() -> str:
    """For the doctor. Raises `StoreError` if this version will not do."""
    require_supported()
    return f"version {sqlite3.sqlite_version} is supported."
