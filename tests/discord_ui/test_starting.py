"""Restarts are paced, and a refusal at start-up is explained."""

import asyncio
import json
import time
from types import SimpleNamespace

import pytest

from bot.config import Settings
from bot.discord_ui import logins
from tests import seeded
from tests.command_line import puzzlehost
from tests.standin import BotProcess

DAY = logins.DAY_SECONDS


@pytest.fixture
def machine(monkeypatch):
    """Starts a process in pretended time, and says how long it waited."""
    machine = SimpleNamespace(now=1e9)

    async def sleep(seconds):
        machine.now += seconds

    async def start(fails=False, **discord):
        before = machine.now
        settings = Settings(discord=discord, storage={"database": "games.db"})
        allowance = logins.Allowance(settings, lambda: machine.now)
        await allowance.spend()
        if fails:
            allowance.note_failure()
        return machine.now - before

    monkeypatch.setattr(logins, "asyncio", SimpleNamespace(sleep=sleep))
    monkeypatch.setattr("os.fsync", lambda _file: None)
    machine.start = start
    return machine


@pytest.mark.parametrize(("shards", "lifetime"), [(1, 80), (4, 1), (16, 600), (100, 1)])
async def test_a_crash_loop_stays_well_under_discords_limit(machine, shards, lifetime):
    end, starts = machine.now + DAY, 0
    await machine.start(shard_count=shards)
    while machine.now < end:
        starts += 1
        machine.now += lifetime
        await machine.start(shard_count=shards)
    assert starts * shards <= 600


async def test_after_ten_failures_each_start_waits(machine):
    assert [await machine.start(fails=True) for _start in range(12)] == [0] * 10 + [216] * 2


async def test_healthy_restarts_never_wait(machine):
    for _day in range(3):
        for shard in (0, 1):
            assert [await machine.start(shard_count=2, shard_ids=[shard]) for _start in range(10)] == [0] * 10
        machine.now += DAY


async def test_a_clock_that_jumps_neither_strands_nor_frees_a_loop(machine):
    for _start in range(200):
        await machine.start()
    machine.now -= 30 * DAY
    assert await machine.start() == 216
    machine.now += 60 * DAY
    assert [await machine.start() for _start in range(201)] == [0] * 200 + [216]


async def test_a_spoilt_or_unwritable_record_does_not_stop_the_bot(machine, tmp_path, caplog):
    record = tmp_path / "logins-0.json"
    record.write_text('{"starts": -1e9, "at": NaN}')
    assert await machine.start() == 0
    record.unlink()
    record.mkdir()
    assert await machine.start() == 0 and "Cannot write" in caplog.text


async def test_the_wait_is_logged_and_sigterm_ends_it(discord, tmp_path):
    BotProcess(discord, tmp_path)
    (tmp_path / "logins-0.json").write_text(json.dumps({"starts": 0, "at": time.time()}))
    process = await asyncio.create_subprocess_exec(
        *seeded.command("run"), env=seeded.environment(), stderr=asyncio.subprocess.PIPE
    )
    try:
        await discord.within(process.stderr.readuntil(b"Restarted too often"), "the wait", 60)
    finally:
        process.terminate()
        await process.communicate()
    assert (process.returncode, discord.requests) == (0, [])


@pytest.mark.parametrize(("code", "remedy"), [(50035, "User Install"), (30034, "tomorrow")])
async def test_a_rejected_registration_is_named(discord, tmp_path, code, remedy):
    BotProcess(discord, tmp_path)
    discord.fail("PUT", "/commands", 400, code=code)
    result = await asyncio.to_thread(puzzlehost, "run")
    last = result.stderr.splitlines()[-1]
    assert result.returncode == 1 and "Traceback" not in result.stderr
    assert "refused to register the slash commands" in last and "Arranged failure" in last and remedy in last
