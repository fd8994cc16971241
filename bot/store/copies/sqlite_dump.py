"""Saving a PostgreSQL database as a SQLite file, where there is no pg_dump. `puzzlehost copy` brings it back."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from bot.store import migrate, schema
from bot.store.copies import backup
from bot.store.copies.ownership import hand_over, make_folder
from bot.store.copies.staged_files import staged
from bot.store.database import StoreError

BATCH = 5000


async def dump(postgres: Any, version: int, target: Path) -> None:
    """`postgres` is an asyncpg connection to a database in that format."""
    try:
        make_folder(target.parent)
        with staged(target) as partial, closing(sqlite3.connect(partial)) as copy:
            _create_tables(copy, version)
            async with postgres.transaction(isolation="repeatable_read", readonly=True):
                for table in schema.tables_in_order(copy):
                    await _copy_table(postgres, copy, table)
            copy.commit()
            await asyncio.to_thread(backup.verify, partial)
            hand_over(partial, like=target)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"{target} could not be saved ({error})") from error


def _create_tables(copy: sqlite3.Connection, version: int) -> None:
    copy.execute(migrate.VERSION_TABLE)
    for path in migrate.migrations()[:version]:
        copy.executescript(path.read_text("utf-8"))


async def _copy_table(postgres: Any, copy: sqlite3.Connection, table: str) -> None:
    columns = [name for (name,) in copy.execute("SELECT name FROM pragma_table_info(?)", (table,))]
    marks = ", ".join("?" for _column in columns)
    rows = await postgres.cursor(f"SELECT {', '.join(columns)} FROM {table}")
    while batch := await rows.fetch(BATCH):
        copy.executemany(f"INSERT INTO {table} VALUES ({marks})", map(tuple, batch))
