import asyncio
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from bot.host.jobs import Runner
from bot.store import is_postgres, migrate, open_store
from bot.store.database import StoreError
from bot.store.jobs import Shards
from bot.store.migrate import migrations


async def test_it_is_durable():
    async with open_store("games.db") as store, store.transaction() as sql:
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


@pytest.mark.both_databases
async def test_a_failed_migration_leaves_no_trace(host, tmp_path, monkeypatch):
    broken = tmp_path / "999_broken.sql"
    broken.write_text("CREATE TABLE half (done INTEGER); SELECT nonsense FROM nowhere;")
    known = migrations()
    monkeypatch.setattr("bot.store.migrate.migrations", lambda: [*known, broken])
    with pytest.raises(Exception, match="nowhere"):
        await migrate.migrate(host.store.database)
    assert "half" not in await host.store.database.tables()
    assert await migrate.version_of(host.store.database) == len(known)


TRIGGERS = {
    "sqlite": "CREATE TRIGGER echo AFTER INSERT ON said BEGIN INSERT INTO heard VALUES (NEW.words); END;",
    "postgres": """
        CREATE FUNCTION echo() RETURNS trigger LANGUAGE plpgsql
            AS $$ BEGIN INSERT INTO heard VALUES (NEW.words); RETURN NEW; END $$;
        CREATE TRIGGER echo AFTER INSERT ON said FOR EACH ROW EXECUTE FUNCTION echo();""",
}


@pytest.mark.both_databases
async def test_a_migration_may_hold_strings_and_triggers(host, location, tmp_path, monkeypatch):
    script = tmp_path / "999_echo.sql"
    script.write_text(f"""
        CREATE TABLE said (words TEXT); CREATE TABLE heard (words TEXT); -- A comment; it's harmless.
        {TRIGGERS["postgres" if is_postgres(location) else "sqlite"]}
        INSERT INTO said VALUES ('a; b -- c?')
        -- The last statement needs no semicolon.""")
    known = migrations()
    monkeypatch.setattr("bot.store.migrate.migrations", lambda: [*known, script])
    await migrate.migrate(host.store.database)
    assert await host.store.database.read("SELECT words FROM heard") == [("a; b -- c?",)]


@pytest.mark.both_databases
async def test_processes_that_start_together_migrate_once(location):
    async def start():
        async with open_store(location) as store:
            return await store.database.read("SELECT version FROM schema_version ORDER BY version")

    expected = [(number,) for number in range(1, len(migrations()) + 1)]
    assert await asyncio.gather(*(start() for _process in range(4))) == [expected] * 4


@pytest.mark.both_databases
async def test_each_job_goes_to_one_process_on_its_shard(host, location):
    spaces = [n << 22 for n in range(1, 21)]
    for space in spaces:
        await host.store.jobs.schedule("post", space, "", 5)
    async with open_store(location) as other:
        claims = [(store, shard) for store in (host.store, other) for shard in (0, 1)]
        leased = await asyncio.gather(
            *(s.jobs.claim("post", f"{id(s)}", 5, 50, 7, Shards((n,), 2)) for s, n in claims)
        )
        assert sorted(job.space for jobs in leased for job in jobs) == spaces
        assert all(
            job.space >> 22 & 1 == shard for (_store, shard), jobs in zip(claims, leased) for job in jobs
        )
        assert await other.jobs.claim("post", "late", 49, 99, 99, Shards((0,), 1)) == []
        assert len(await other.jobs.claim("post", "heir", 50, 99, 99, Shards((0,), 1))) == 20


@pytest.mark.both_databases
async def test_an_old_and_a_new_process_post_once(host, location, admin):
    await admin("/setup daily 6:00")
    async with open_store(location) as other:
        await asyncio.gather(Runner(host).catch_up(), Runner(replace(host, store=other)).catch_up())
    assert len(host.notifier.sent) == 1


@pytest.mark.both_databases
async def test_a_database_locked_from_outside_says_try_again_and_loses_nothing(host, location, ann):
    await ann("/hanoi")
    async with open_store(location) as outsider, outsider.database.transaction():
        assert "try again" in (await ann("/move AC")).text
    assert (await ann("/move AB")).game["view"]["state"] == "BAA"
