import asyncio
import gc
import os
import statistics
import time
import traceback
from contextlib import closing

import pytest

from bot.commands.progress import reporting
from bot.runtime.batching import Batcher
from bot.runtime.workers import Busy, TooSlow, Workers


async def test_the_pool_outlives_an_overrun_and_a_dead_worker():
    with closing(Workers(1)) as pool:
        with pytest.raises(TooSlow, match=r"0\.1 seconds"):
            await pool.run("a", time.sleep, 30, seconds=0.1)
        with pytest.raises(Busy, match="interrupted"):
            await pool.run("a", os._exit, 1)
        assert await pool.run("a", pow, 2, 10) == 1024


async def test_a_workers_traceback_comes_back_with_its_error(workers):
    with pytest.raises(statistics.StatisticsError) as raised:
        await workers.run("a", statistics.median, [])
    assert "in median" in "".join(traceback.format_exception(raised.value))


async def test_one_job_a_player_and_a_bounded_queue(workers):
    jobs = [workers.run(owner, time.sleep, 0.01) for owner in [0, *range(40)]]
    results = await asyncio.gather(*jobs, return_exceptions=True)
    assert "last request" in str(results[1])
    assert results.count(None) == 32 and all("busy" in str(result) for result in results[33:])


async def test_a_long_wait_is_reported(ann):
    request, told = ann.request(progress="Making one."), asyncio.Queue()
    task = asyncio.create_task(told.get())  # It ends only when the player has been told something.
    assert await reporting(request, task, told.put) == "Making one. 1 s"


@pytest.mark.parametrize("fails", [False, True])
async def test_a_batch_outlives_a_caller_who_gives_up_and_logs_nothing(fails):
    async def work(items):
        await asyncio.sleep(0.01)
        if fails:
            raise Busy
        return items

    batcher = Batcher(work, largest=10)
    quitter, stayer = (asyncio.create_task(batcher.add(n)) for n in (1, 2))
    await asyncio.sleep(0)
    quitter.cancel()
    [outcome] = await asyncio.gather(stayer, return_exceptions=True)
    assert isinstance(outcome, Busy) if fails else outcome == 2
    del batcher, quitter, stayer, outcome
    gc.collect()  # That is when an unread error is logged, which fails the test.
