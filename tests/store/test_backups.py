"""The backups that the bot makes by itself."""

import shutil
import sqlite3
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from bot.host.backups import FAILURE
from bot.store import open_store
from bot.store.copies import backup, daily_backups
from bot.store.copies.daily_backups import Backups
from tests.command_line import objects

DAY = 86400


@pytest.fixture
async def made(host, wait, monkeypatch):
    """Starts the job, and gives a function that lists the backups."""
    monkeypatch.setenv("PUZZLEHOST_PG_DUMP", "")
    await host.store.jobs.schedule("backup", 0, "", 0)
    return (await Backups.of(host.store.database, "")).files


@pytest.mark.both_databases
async def test_there_is_one_a_day_and_the_oldest_go(host, ann, wait, made):
    host.settings.backups.keep = 2
    await ann("/hanoi")
    await wait()
    [first] = made()
    owners = first.with_name("mine.db")
    owners.touch()
    with closing(sqlite3.connect(first)) as copy:
        assert copy.execute("SELECT puzzle FROM games").fetchall() == [("hanoi",)]
    await wait(DAY - 60)
    assert made() == [first]
    for _day in range(2):
        await wait(DAY)
    assert len(made()) == 2 and first not in made() and owners.exists()


async def test_a_copy_that_fails_its_check_replaces_nothing(host, wait, made, monkeypatch):
    host.settings.backups.keep = 1
    await wait()
    before = made()

    def damaged(_database):
        raise sqlite3.DatabaseError("it is damaged")

    monkeypatch.setattr(backup, "_verified", damaged)
    await wait(DAY)
    assert made() == before and "damaged" in await host.store.note(FAILURE)


async def test_they_never_fill_the_disk(host, wait, made, monkeypatch):
    for _day in range(3):
        await wait(DAY)
    oldest, *others = made()
    needed = await host.store.database.size() + daily_backups.ROOM_LEFT
    for free, kept in ((0, [oldest, *others]), (needed - 1, others)):
        monkeypatch.setattr(shutil, "disk_usage", lambda _folder, free=free: SimpleNamespace(free=free))
        await wait(DAY)
        assert made()[: len(kept)] == kept and len(made()) == 3
        assert ("MB free" in await host.store.note(FAILURE)) == (free == 0)


async def test_they_can_be_turned_off(host, wait, made):
    host.settings.backups.keep = 0
    await wait()
    assert made() == []


@pytest.mark.parametrize(("hours", "is_ok", "said"), [(3, True, "3 hours old"), (96, False, "4 days old")])
async def test_the_doctor_gives_the_newest_ones_age(hours, is_ok, said):
    async with open_store("games.db") as store:
        await (await Backups.of(store.database, "")).add(store.database, time.time() - hours * 3600, keep=7)
    [finding] = [each for each in objects("doctor") if each["check"] == "backups"]
    assert finding["ok"] == is_ok and said in finding["text"]
