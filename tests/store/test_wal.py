"""SQLite's write-ahead log: what it forgets, and when it is copied into the database."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.store import open_store
from bot.store.engines import wal

NAME = "Erasmus Quillfeather"


def files_with_the_name():
    return [name for name in ("games.db-wal", "games.db") if NAME.encode() in Path(name).read_bytes()]


def size_of(name):
    return Path(name).stat().st_size


async def erase(store):
    async with store.transaction() as sql:
        await sql("DELETE FROM notes")


async def test_a_scrub_leaves_nothing_of_a_deleted_row():
    async with open_store("games.db") as store:
        await store.set_note("name", NAME)
        await erase(store)
        assert "games.db-wal" in files_with_the_name()
        assert await store.database.scrub()
        assert files_with_the_name() == []


@pytest.mark.parametrize("reads_first", [True, False])
async def test_a_scrub_gives_way_to_a_reader(reads_first):
    async with open_store("games.db") as store:
        await store.set_note("name", NAME)
        if not reads_first:
            await erase(store)
        with closing(sqlite3.connect("games.db")) as reader:
            reader.executescript("BEGIN; SELECT * FROM notes;")
            await erase(store)
            assert not await store.database.scrub()
        assert await store.database.scrub()
        assert files_with_the_name() == []


@pytest.mark.both_databases
async def test_rows_can_be_deleted_in_batches_and_scrubbed(location):
    async with open_store(location) as store:
        for name in "abc":
            await store.set_note(name, "")
        row_id = store.database.row_id
        async with store.transaction() as sql:
            await sql(f"DELETE FROM notes WHERE {row_id} IN (SELECT {row_id} FROM notes LIMIT 2)")
        assert await store.read("SELECT COUNT(*) FROM notes") == [(1,)]
        assert await store.database.scrub()


async def test_the_log_stays_short_without_sqlites_own_checkpoints():
    async with open_store("games.db") as store:
        async with store.transaction() as sql:
            assert await sql("PRAGMA wal_autocheckpoint") == [(0,)]
        for letter in "abcdefghijkl":
            await store.set_note("large", letter * (wal.LIMIT_BYTES // 4))
        assert size_of("games.db-wal") < 2 * wal.LIMIT_BYTES


async def test_no_checkpoint_runs_while_another_connection_could_commit():
    async with open_store("games.db") as store, open_store("games.db") as other:
        assert await store.database.scrub()
        await store.set_note("large", "a" * (wal.LIMIT_BYTES // 4))
        size = size_of("games.db")
        async with other.transaction():
            assert not await store.database.scrub()
            assert size_of("games.db") == size
        assert await store.database.scrub()
        assert size_of("games.db") > size
