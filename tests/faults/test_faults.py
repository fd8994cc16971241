"""Real processes under every kind of fault. The rest of this package has the parts.

The long run: PUZZLEHOST_KILLS=200 PUZZLEHOST_SEED=7 pytest tests/faults
"""

import os
import sqlite3
import sys
from contextlib import closing

import pytest

from bot.store import open_store
from tests.cluster import Cluster, needs_postgres
from tests.seeded import SEED
from tests.standin import BotProcess, Discord

if sys.platform != "linux":
    pytest.skip("needs SIGKILL, prlimit and /proc", allow_module_level=True)

from tests.faults import audit, faults, postgres, sqlite
from tests.faults.players import Move, pin_of
from tests.faults.run import Run

KILLS = int(os.environ.get("PUZZLEHOST_KILLS") or 1)
LONG = KILLS > 1


@pytest.mark.timeout(0 if LONG else 240)
async def test_nothing_is_lost_or_doubled(tmp_path, capsys):
    async with (
        Discord() as discord,
        BotProcess(discord, tmp_path) as bot,
        open_store(str(bot.database)) as store,
    ):
        run = Run(discord, [bot], store, SEED, clear_leases=not LONG)
        await run.play(faults.KINDS + sqlite.KINDS, KILLS)
        await judge(run, audit.CHECKS + sqlite.CHECKS, capsys)


@needs_postgres
@pytest.mark.timeout(0 if LONG else 240)
async def test_nothing_is_lost_or_doubled_by_two_shards_on_postgres(tmp_path, capsys):
    with Cluster() as cluster:
        shared = {"database": cluster.url, "shard_count": 2}
        async with (
            Discord() as discord,
            BotProcess(discord, tmp_path / "0", shard_ids=[0], **shared) as first,
            BotProcess(discord, tmp_path / "1", shard_ids=[1], **shared) as second,
            postgres.patient_store(cluster) as store,
        ):
            run = Run(discord, [first, second], store, SEED, clear_leases=not LONG, remote=True)
            await run.play([*faults.KINDS, faults.kill_each, *postgres.KINDS], KILLS)
            await judge(run, audit.CHECKS + postgres.CHECKS, capsys)


async def judge(run, checks, capsys):
    complaints = [complaint for check in checks async for complaint in check(run)]
    summary = "\n".join(f"{count:8,} {name}" for name, count in sorted(run.counts.items()))
    if LONG:
        with capsys.disabled():
            print(f"\nSeed {SEED}, {len(complaints)} complaints\n{summary}")
    assert not complaints, "\n".join([f"Seed {SEED}", *complaints, summary])


async def test_a_pick_that_meets_a_locked_database_is_refused_though_its_board_is_redrawn(tmp_path):
    async with Discord() as discord, BotProcess(discord, tmp_path) as bot:
        channel, ann = discord.add_guild().channel, discord.add_user("ann")
        await bot.start()
        board = (await discord.slash(ann, channel, "dance", level="easy")).message
        menu = next(control for control in board.controls if "options" in control)
        with closing(sqlite3.connect(bot.database)) as outsider:
            outsider.execute("BEGIN IMMEDIATE")
            pick = await discord.select(ann, board, menu["custom_id"], [menu["options"][0]["value"]])
        await discord.until(lambda: pick.message.id == board.id, "the menu to be redrawn")
        assert pin_of(pick.message) == pin_of(board)
        assert Move(pick).refused and Move(pick).missed_the_database
