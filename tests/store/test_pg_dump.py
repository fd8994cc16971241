"""The dump that comes before a migration of PostgreSQL."""

import asyncio
import os
import shutil
import subprocess

import pytest

from bot.store import database_at, open_store, opened, pg_dump
from bot.store.database import StoreError
from bot.store.migrate import migrations, version_of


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
async def test_without_pg_dump_it_warns_and_migrates(old_url, variable, monkeypatch, caplog):
    monkeypatch.setenv(variable, "")
    assert await start(old_url) == len(migrations())
    assert "not backed up first" in caplog.text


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
