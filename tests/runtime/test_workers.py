import asyncio
import gc
import multiprocessing
import os
import signal
import statistics
import sys
import time
import traceback
from contextlib import asynccontextmanager, closing

import pytest

from bot.commands.progress import reporting
from bot.runtime import process
from bot.runtime.batching import Batcher
from bot.runtime.task_queue import Kind, Owner, TaskQueue, Ticket
from bot.runtime.workers import Busy, TooBig, TooSlow, Workers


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


def wait_for(path):
    """A task that lasts until the test lets it go."""
    while not os.path.exists(path):
        time.sleep(0.01)


def spin_until(path):
    with open(f"{path}.attempts", "a") as attempts:
        attempts.write("x")
    while not os.path.exists(path):
        pass
    return "done"


@asynccontextmanager
async def occupied(workers, tmp_path, *owners):
    """Long tasks fill the ordinary workers, and then the line."""
    gate = tmp_path / "go"
    tasks = [asyncio.create_task(workers.run(owner, wait_for, gate, kind=Kind.LONG)) for owner in owners]
    await asyncio.sleep(0)
    try:
        yield
    finally:
        gate.touch()
        await asyncio.gather(*tasks)


async def test_one_task_an_owner_and_a_bounded_line_of_long_ones(workers, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.runtime.workers.MOST_LONG_WAITING", 40)
    async with occupied(workers, tmp_path, *range(8)):
        with pytest.raises(Busy, match="last request"):
            await workers.run(Owner(0, space=5), abs, 1)
        monkeypatch.setattr("bot.runtime.workers.MOST_LONG_WAITING", 6)
        with pytest.raises(Busy, match="busy just now"):
            await workers.run("one more", abs, 1, kind=Kind.LONG)
        assert await asyncio.gather(*(workers.run(n, abs, n) for n in range(-200, 0))) == list(
            range(200, 0, -1)
        )


async def test_a_task_that_waits_too_long_is_told_busy(workers, tmp_path, monkeypatch):
    async with occupied(workers, tmp_path, *range(4)):
        monkeypatch.setattr("bot.runtime.workers.LONGEST_WAIT", 0.01)
        with pytest.raises(Busy, match="busy just now"):
            await workers.run("late", abs, 1, kind=Kind.LONG)


async def test_a_task_that_outlasts_its_slice_makes_way_and_is_finished_later(workers, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.runtime.workers.SLICE_SECONDS", 0.05)
    await asyncio.gather(*(workers.run(n, time.sleep, 0.01, kind=Kind.LONG) for n in range(2)))
    attempts = tmp_path / "spun.attempts"
    async with occupied(workers, tmp_path, *range(4)):
        spinning = asyncio.create_task(workers.run("spinner", spin_until, tmp_path / "spun"))
        while not attempts.exists():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        assert await workers.run("hint", abs, -1) == 1
        (tmp_path / "spun").touch()
        assert not spinning.done()
    assert (await spinning, attempts.read_text()) == ("done", "xx")


def test_the_line_serves_first_whoever_has_used_least():
    line = TaskQueue()
    line.note_use(Owner("greedy", space=1), seconds=5)
    for owner in (
        Owner("greedy", 2),
        Owner("greedy", 1),
        Owner("neighbour", 1),
        Owner("a", 3),
        Owner("b", 3),
    ):
        line.waiting.append(Ticket(owner, task=None, kind=Kind.ORDINARY))
    served = [line.take(only_short=False).owner for _ticket in range(5)]
    assert served == [
        Owner("a", 3),
        Owner("b", 3),
        Owner("greedy", 2),
        Owner("neighbour", 1),
        Owner("greedy", 1),
    ]


def test_a_move_goes_before_the_other_tasks_of_those_who_have_used_as_little():
    line = TaskQueue()
    line.note_use(Owner("player"), seconds=0.3)
    line.waiting += [Ticket(Owner("newcomer"), None, Kind.ORDINARY), Ticket(Owner("player"), None, Kind.MOVE)]
    assert line.take(only_short=True).kind is Kind.MOVE


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
async def test_a_workers_memory_is_capped(workers):
    with pytest.raises(TooBig, match="384 MB"):
        await workers.run("a", bytearray, 400 << 20)
    assert await workers.run("a", abs, -1) == 1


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


async def test_idle_workers_end_and_come_back(monkeypatch):
    monkeypatch.setattr("bot.runtime.workers.IDLE_SECONDS", 0.05)
    with closing(Workers(1)) as pool:
        first = await pool.run("a", os.getpid)
        assert await pool.run("a", os.getpid) == first
        await pool.run("a", time.sleep, 0.1)  # A task is not cut short by the rest that was due.
        await asyncio.sleep(0.1)
        assert first not in [child.pid for child in multiprocessing.active_children()]
        assert await pool.run("a", os.getpid) != first


def test_a_slice_ends_on_windows_too(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    before = signal.getsignal(signal.SIGFPE)
    with pytest.raises(process.SliceOver), process._cut_short_after(0.02):
        while True:
            pass
    signal.signal(signal.SIGFPE, before or signal.SIG_DFL)
