"""Restarts are paced, and a refusal at start-up is explained."""

import asyncio
import json
import time
from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.config import Settings
from bot.discord_ui.connection import login_limit
from tests import seeded
from tests.command_line import puzzlehost
from tests.standin import BotProcess

DAY = login_limit.DAY_SECONDS


@pytest.fixture
def machine(host, monkeypatch):
    """Starts a process in pretended time, and says how long it waited."""
    machine = SimpleNamespace(now=1e9)

    async def sleep(seconds):
        machine.now += seconds

    async def start(fails=False, **discord):
        before = machine.now
        allowance = login_limit.LoginAllowance(
            replace(host, settings=Settings(discord=discord), clock=lambda: machine.now)
        )
        await allowance.spend()
        if fails:
            await allowance.note_failure()
        return machine.now - before

    monkeypatch.setattr(login_limit, "asyncio", SimpleNamespace(sleep=sleep))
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


async def test_a_spoilt_record_does_not_stop_the_bot(machine, host):
    await host.store.set_note("logins:0", '{"starts": -1e9, "at": NaN}')
    assert await machine.start() == 0


async def test_a_start_that_cannot_be_counted_waits(machine, host):
    async with host.store.transaction() as sql:
        await sql("PRAGMA query_only = ON")
    assert [await machine.start() for _start in range(3)] == [216] * 3


async def test_the_wait_is_logged_and_sigterm_ends_it(discord, tmp_path, host):
    BotProcess(discord, tmp_path, database=host.store.database.name)
    await host.store.set_note("logins:0", json.dumps({"starts": 0, "at": time.time()}))
    process = await asyncio.create_subprocess_exec(
        *seeded.command("run"), env=seeded.environment(), stderr=asyncio.subprocess.PIPE
    )
    try:
        await discord.within(process.stderr.readuntil(b"Restarted too often"), "the wait", 60)
    finally:
        process.terminate()
        await process.communicate()
    assert (process.returncode, discord.requests) == (0, [])
    discord.fail("PUT", "/commands", 400)
    assert "refused to register" in (await asyncio.to_thread(puzzlehost, "run", "--now")).stderr


@pytest.mark.parametrize(("code", "remedy"), [(50035, "User Install"), (30034, "tomorrow")])
async def test_a_rejected_registration_is_named(discord, tmp_path, code, remedy):
    BotProcess(discord, tmp_path)
    discord.fail("PUT", "/commands", 400, code=code)
    result = await asyncio.to_thread(puzzlehost, "run")
    last = result.stderr.splitlines()[-1]
    assert result.returncode == 1 and "Traceback" not in result.stderr
    assert "refused to register the slash commands" in last and "Arranged failure" in last and remedy in last
