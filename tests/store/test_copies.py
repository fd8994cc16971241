"""Damaged schemas, interrupted copies, and commands run by root."""

import errno
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.store import open_store
from bot.store.copies import backup, ownership
from bot.store.copies.staged_files import staged
from bot.store.database import StoreError
from bot.store.migrate import migrations
from tests import seeded
from tests.command_line import objects, puzzlehost

FIXTURE = seeded.ROOT / "tests/fixtures/format-5.sqlite"
SERVICE = (4321, 4322)  # A user and a group.

DAMAGE = {
    "DROP TABLE stock": "table stock",
    "ALTER TABLE servers DROP COLUMN zone": "column servers.zone",
    "DROP INDEX one_ranked_attempt": "unique index one_ranked_attempt",
    "DROP TABLE uptime; CREATE TABLE uptime (day TEXT)": r"key uptime \(day\)",
}
GARBLED = """PRAGMA writable_schema = ON;
    UPDATE sqlite_master SET sql = 'CREATE ' || CAST(x'ff' AS TEXT) WHERE name = 'stock'"""
NO_NUMBER = "DROP TABLE schema_version; CREATE TABLE schema_version AS SELECT 'five' AS version"


def damaged(script):
    shutil.copy(FIXTURE, "games.db")
    with closing(sqlite3.connect("games.db")) as database:
        database.executescript(script)
    return Path("games.db")


def leftovers():
    return list(Path().glob("*.partial"))


@pytest.mark.parametrize(
    ("script", "cause"), [*DAMAGE.items(), (GARBLED, "malformed"), (NO_NUMBER, "format number")]
)
async def test_a_damaged_file_is_never_called_sound(script, cause, tmp_path):
    file = damaged(script)
    with pytest.raises(StoreError, match=cause):
        backup.restore(file, Path("copy.db"), len(migrations()), replace=True)
    with pytest.raises(StoreError, match=cause):
        async with open_store("games.db"):
            pass
    assert sorted(os.listdir(tmp_path)) == ["config.toml", "games.db"]


def games_in(file):
    with closing(sqlite3.connect(file)) as database:
        return database.execute("SELECT * FROM games").fetchall()


def test_a_database_that_lacks_an_index_is_backed_up_and_comes_back_whole():
    damaged("DROP INDEX one_ranked_attempt")
    assert puzzlehost("backup", "copy.db").returncode == 0
    assert puzzlehost("restore", "copy.db", "--force").returncode == 0
    assert backup.verify(Path("games.db")) == 5 and games_in("games.db") == games_in(
        "games.db.before-restore"
    )


@pytest.mark.parametrize("script", ["DROP TABLE stock", "DELETE FROM instances"])
def test_a_database_that_has_lost_data_is_saved_as_it_is_but_not_over_a_good_backup(script):
    shutil.copy(FIXTURE, "good.db")
    damaged(script)
    saved = puzzlehost("backup", "copy.db")
    assert saved.returncode == 1 and "not sound" in saved.stderr
    assert games_in("copy.db") == games_in("games.db") != []
    assert puzzlehost("backup", "good.db", "--force").returncode == 2
    assert Path("good.db").read_bytes() == FIXTURE.read_bytes()


async def test_a_damaged_postgres_schema_is_refused(postgres_url):
    async with open_store(postgres_url) as store:
        for script, cause in reversed(list(DAMAGE.items())[:3]):  # A table is named first, so it goes last.
            async with store.transaction() as sql:
                await sql.script(script)
            with pytest.raises(StoreError, match=cause):
                async with open_store(postgres_url):
                    pass


def test_an_owners_own_index_is_no_damage():
    assert backup.verify(damaged("CREATE INDEX mine ON games (status)")) == 5


def test_a_garbled_schema_is_one_line_and_can_be_restored_over():
    damaged(GARBLED)
    for command in (["chat"], ["backup", "copy.db"]):
        result = puzzlehost(*command)
        assert (result.returncode, result.stderr.count("\n")) == (2, 1) and "malformed" in result.stderr
    findings = {finding["check"]: finding["ok"] for finding in objects("doctor")}
    assert (findings["sqlite"], findings["database"]) == (True, False)
    shutil.copy(FIXTURE, "copy.db")
    assert puzzlehost("restore", "copy.db", "--force").returncode == 0


INTERRUPTED = """
import asyncio, os, signal, sys, threading
from pathlib import Path
from bot.store import migrate, open_store
from bot.store.copies import backup

def check_until_stopped(database):
    if "partial" in database.execute("PRAGMA database_list").fetchone()[2]:
        threading.Timer(0.02, os.kill, (os.getpid(), int(sys.argv[1]))).start()
        database.execute("WITH RECURSIVE n AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT COUNT(*) FROM n")
    return 1

backup._verified = check_until_stopped
signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell's background jobs ignore it.
"""
BACKUP = "backup.back_up(Path('games.db'), Path('copy.db'))"
RESTORE = "backup.restore(Path('games.db'), Path('copy.db'), 1, False)"
MIGRATE = """known = migrate.migrations()
migrate.migrations = lambda: [*known, known[0]]
asyncio.run(open_store('games.db').__aenter__())"""


def interrupt(work, number):
    shutil.copy(FIXTURE, "games.db")
    command = [sys.executable, "-c", INTERRUPTED + work, str(int(number))]
    result = subprocess.run(command, env=seeded.environment(), capture_output=True, timeout=60)
    assert result.returncode == -number, result.stderr


needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="on Windows, os.kill cannot be handled")


@needs_signals
@pytest.mark.parametrize(
    ("work", "number"),
    [(BACKUP, signal.SIGTERM), (RESTORE, signal.SIGINT), (MIGRATE, signal.SIGTERM)],
    ids=["backup", "restore", "migrate"],
)
def test_an_interrupted_copy_leaves_nothing(work, number):
    interrupt(work, number)
    assert leftovers() == [] and not Path("copy.db").exists()


@needs_signals
def test_what_a_kill_leaves_is_swept_but_work_in_hand_is_not():
    interrupt(BACKUP, signal.SIGKILL)
    assert leftovers()
    with staged(Path("in-hand.db")) as in_hand:
        backup.back_up(Path("games.db"), Path("copy.db"))
        assert [folder.name for folder in leftovers()] == [in_hand.parent.name]
    assert leftovers() == []


def owners(folder):
    return {(path.stat().st_uid, path.stat().st_gid) for path in folder.rglob("*")}


@pytest.mark.skipif(not ownership.is_root(), reason="only root can give files away")
async def test_what_root_makes_belongs_to_the_service(tmp_path, monkeypatch):
    home = tmp_path / "service"
    home.mkdir()
    os.chown(home, *SERVICE)
    shutil.copy(FIXTURE, "copy.db")
    target = home / "new/folders/games.db"
    for _restore in range(2):
        backup.restore(Path("copy.db"), target, len(migrations()), replace=True)
        assert owners(home) == {SERVICE}
    (later := tmp_path / "999_later.sql").write_text("SELECT 1")
    known = migrations()
    monkeypatch.setattr("bot.store.migrate.migrations", lambda: [*known, later])
    async with open_store(str(target)), open_store(str(home / "fresh/games.db")):
        assert {"games.db-wal", "games.db-shm", "games.db.format-5"} <= set(os.listdir(target.parent))
        assert owners(home) == {SERVICE}


async def test_an_old_sqlite_is_refused_before_anything_is_made(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(StoreError, match=r"needs 3\.35"):
        async with open_store("games.db"):
            pass
    assert os.listdir() == ["config.toml"]


def test_a_copy_that_the_disk_fails_to_flush_is_no_backup(monkeypatch):
    def fail(_descriptor):
        raise OSError(errno.EIO, "Input/output error")

    shutil.copy(FIXTURE, "games.db")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(StoreError, match="Input/output error"):
        backup.back_up(Path("games.db"), Path("copy.db"))
    assert leftovers() == [] and not Path("copy.db").exists()
