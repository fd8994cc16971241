import sqlite3
from contextlib import closing

import pytest

from bot.store import migrate, open_store
from bot.store.database import StoreError
from bot.store.migrate import migrations


async def test_it_is_durable(host):
    async with host.store.database.transaction() as sql:
        assert (await sql("PRAGMA journal_mode"), await sql("PRAGMA synchronous")) == ([("wal",)], [(2,)])


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("CREATE TABLE schema_version (version); INSERT INTO schema_version VALUES (999)", "newer"),
        ("CREATE TABLE recipes (name)", "another program"),
    ],
)
async def test_a_database_it_does_not_know_is_refused_untouched(tmp_path, script, cause):
    path = tmp_path / "other.db"
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=cause):
        async with open_store(str(path)):
            pass
    assert path.read_bytes() == before


async def test_a_failed_migration_leaves_no_trace(host, tmp_path, monkeypatch):
    broken = tmp_path / "999_broken.sql"
    broken.write_text("CREATE TABLE half (done INTEGER); SELECT nonsense FROM nowhere;")
    known = migrations()
    monkeypatch.setattr("bot.store.migrate.migrations", lambda: [*known, broken])
    with pytest.raises(StoreError):
        await migrate.migrate(host.store.database)
    assert "half" not in await host.store.database.tables()
    assert await migrate.version_of(host.store.database) == len(known)
