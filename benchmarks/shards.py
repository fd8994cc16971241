"""Moves a second on SQLite and on PostgreSQL, with one process and with two, and where the CPU time goes.

With few cores, a second process only competes with the first. The milliseconds that a move costs each part
then say more: a main process can use one core, so 1000 over its milliseconds is the most that it could play.

    PUZZLEHOST_TEST_POSTGRES_BIN=/usr/lib/postgresql/15/bin python -m benchmarks.shards [SECONDS]
"""

import asyncio
import gc
import os
import sys
import tempfile
import time
from contextlib import AsyncExitStack, suppress
from pathlib import Path

from benchmarks.load import PLAYERS
from benchmarks.running import forget
from benchmarks.rush import flat_out, seat
from tests.cluster import BINARIES, MISSING, Cluster
from tests.standin import BotProcess, Discord

SECONDS = 6
SERVERS = 8
PARTS = ("main", "workers", "PostgreSQL", "stand-in")


def cpu_seconds(mains: list[int], postgres: int | None) -> list[float]:
    """So far, for each of PARTS. A child that has ended still counts, in its parent's account."""
    parents, own, ended, tick = {}, {}, {}, os.sysconf("SC_CLK_TCK")
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            pid, stat = int(folder.name), (folder / "stat").read_bytes().rpartition(b")")[2].split()
            parents[pid] = int(stat[1])
            own[pid], ended[pid] = sum(map(int, stat[11:13])) / tick, sum(map(int, stat[13:15])) / tick

    def below(pid: int) -> float:
        return ended[pid] + sum(own[child] + below(child) for child in parents if parents[child] == pid)

    return [
        sum(own[pid] for pid in mains),
        sum(map(below, mains)),
        own[postgres] + below(postgres) if postgres else 0,
        own[os.getpid()],
    ]


async def measure(cluster: Cluster | None, processes: int, seconds: float) -> tuple[float, list[float]]:
    """Moves a second, and the milliseconds that a move cost each of PARTS."""
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        discord = await stack.enter_async_context(Discord(check=False, timeout=60))
        shared = {"database": cluster and cluster.new_database(), "shard_count": processes}
        bots = [
            await stack.enter_async_context(
                BotProcess(discord, folder / str(n), shard_ids=[n], module="bot", **shared)
            )
            for n in range(processes)
        ]
        channels = [discord.add_guild(shard=(n % processes, processes)).channel for n in range(SERVERS)]
        await asyncio.gather(*(bot.start() for bot in bots))
        players = await seat(discord, channels, PLAYERS)
        await flat_out(players, 1)  # Opens the connections, and starts the workers.
        forget(discord)

        pids = [bot.process.pid for bot in bots], cluster and cluster.pid
        before, start = cpu_seconds(*pids), time.monotonic()
        rate = await flat_out(players, seconds)
        moves, after = rate * (time.monotonic() - start), cpu_seconds(*pids)
        await asyncio.gather(*(bot.terminate() for bot in bots))
    return rate, [1000 * (late - early) / moves for early, late in zip(before, after)]


async def main(seconds: float) -> None:
    gc.disable()
    print(
        f"{PLAYERS} players in {SERVERS} servers, {seconds:g} s each, on {len(os.sched_getaffinity(0))} cores"
    )
    print(f"{'':55}CPU milliseconds a move")
    print(f"{'':24}{'moves/s':>8}{'ratio':>8}{'to last':>8}", *(f"{part:>10}" for part in (*PARTS, "all")))
    rates: list[float] = []
    with Cluster() as cluster:
        for title, server, processes in (
            ("SQLite, 1 process", None, 1),
            ("PostgreSQL, 1 process", cluster, 1),
            ("PostgreSQL, 2 processes", cluster, 2),
        ):
            rate, costs = await measure(server, processes, seconds)
            rates.append(rate)
            print(
                f"{title:24}{rate:8.0f}{rate / rates[0]:8.2f}{rate / rates[-2:][0]:8.2f}",
                *(f"{cost:10.2f}" for cost in (*costs, sum(costs))),
                flush=True,
            )


if __name__ == "__main__":
    if not BINARIES:
        sys.exit(MISSING)
    asyncio.run(main(float(sys.argv[1]) if sys.argv[1:] else SECONDS))
