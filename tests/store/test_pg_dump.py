"""The dump that comes before a migration of PostgreSQL."""

import asyncio
import os
import shutil
import subprocess

import pytest

from bot.store import database_at, open_store, opened
from bot.store.copies import backup, pg_dump
from bot.store.database import StoreError
from bot.store.migrate import migrations, version_of
from tests.command_line import puzzlehost
from tests.seeded import ROOT


@pytest.fixture
async def old_url(postgres_url, monkeypatch):
    with monkeypatch.context() as patch:
        first = migrations()[:1]
        patch.setattr("bot.store.migrate.migrations", lambda: first)
        async with open_store(postgres_url) as store:
            await store.set_note("kept", "a note from before")
    return postgres_url


async def start(url):
    async with open_store(url) as store:
        return await version_of(store.database)


def contents(dump):
    return subprocess.check_output(["pg_restore", "--file=-", dump], text=True)


async def test_processes_that_start_together_dump_once(old_url, data_folder, monkeypatch):
    monkeypatch.setenv("PATH", os.environ.get("PUZZLEHOST_TEST_POSTGRES_BIN", ""), prepend=os.pathsep)
    if not shutil.which("pg_dump"):
        pytest.skip("pg_dump is not installed")
    assert await asyncio.gather(*(start(old_url) for _process in range(3))) == [len(migrations())] * 3
    [dump] = data_folder.iterdir()
    assert dump.name.endswith(".dump.format-1") and dump.stat().st_mode & 0o777 == 0o600
    assert "a note from before" in contents(dump) and "dailies" not in contents(dump)


async def test_a_failed_dump_stops_the_migration(old_url, data_folder, tmp_path, monkeypatch):
    program = tmp_path / "old_pg_dump"
    program.write_text('#!/bin/sh\necho "$@" >argv\necho "$PGPASSWORD" >env\necho mismatch >&2\nexit 1\n')
    program.chmod(0o700)
    monkeypatch.setenv(pg_dump.VARIABLE, str(program))
    with pytest.raises(StoreError, match=r"not migrated.*mismatch.*PUZZLEHOST_PG_DUMP") as failure:
        await start(f"{old_url}&password=s3cret")
    assert "s3cret" not in str(failure.value) + (tmp_path / "argv").read_text()
    assert (tmp_path / "env").read_text().strip()
    assert list(data_folder.iterdir()) == []
    async with opened(database := database_at(old_url), version_of):
        assert await version_of(database) == 1


@pytest.mark.parametrize("variable", ["PATH", pg_dump.VARIABLE])
async def test_without_pg_dump_the_copy_is_a_sqlite_file(old_url, variable, monkeypatch, data_folder):
    monkeypatch.setenv(variable, "")
    assert await start(old_url) == len(migrations())
    [copy] = data_folder.iterdir()
    assert backup.verify(copy) == 1 and copy.stat().st_mode & 0o777 == 0o600
    async with open_store(str(copy)) as store:
        assert await store.note("kept") == "a note from before"


async def test_with_nowhere_to_put_a_copy_nothing_is_migrated(old_url, monkeypatch, data_folder):
    monkeypatch.setenv(pg_dump.VARIABLE, "")
    data_folder.write_text("A file is in the folder's way.")
    with pytest.raises(StoreError, match="not migrated"):
        await start(old_url)
    async with opened(database := database_at(old_url), version_of):
        assert await version_of(database) == 1


async def test_copy_does_not_migrate_a_target_that_it_refuses(old_url):
    shutil.copy(ROOT / "tests/fixtures/format-5.sqlite", "source.db")
    assert "not empty" in (await asyncio.to_thread(puzzlehost, "copy", "source.db", old_url)).stderr
    async with opened(database := database_at(old_url), version_of):
        assert await version_of(database) == 1


@pytest.mark.parametrize(
    ("url", "address", "password"),
    [
        ("postgres://bot:a%40b@db:5/games", "postgresql://bot@db:5/games", "a@b"),
        ("postgresql:///games?host=/run&password=x&search_path=y", "postgresql:///games?host=%2Frun", "x"),
        ("postgresql://db?database=games&sslpassword=x", "postgresql://db?dbname=games", ""),
    ],
)
def test_the_url_is_rid_of_secrets(url, address, password):
    assert pg_dump.without_password(url) == (address, password)
