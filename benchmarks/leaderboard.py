"""A page of each leaderboard over a million results, against one over a hundred thousand.

Also the longest that pairing and settling 10,000 members' duels holds the database's writer.
"""

import asyncio
import os
import sqlite3
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from statistics import median

from benchmarks.crowd import RESULTS_EACH, fill
from benchmarks.timing import awaited_seconds
from bot.config import Settings, StorageSettings
from bot.host import Host, open_host
from tests.players import SERVER, Clock, Player

BOARDS = ("period:all", "board:form", "board:form puzzle:hanoi", "board:duels")
LAST_FULL_WEEK = "2026-03-30"  # The crowd's results run from 1 January to 10 April.


def fill_for_a_club(path: str) -> None:
    """Give each result a share, and each player form and a row in the last weeks."""
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript(f"""
            PRAGMA synchronous = OFF;
            UPDATE results SET share = points / 100.0;
            INSERT INTO standings SELECT space, column1, player, 1000 * AVG(points), 0, 30
                FROM results, (VALUES ('form:'), ('form:hanoi'), ('week:{LAST_FULL_WEEK}:'))
                WHERE day >= '2026-03-12' GROUP BY column1, player;
        """)


def time_transactions(host: Host) -> list[float]:
    """From now on, how long each holds the writer is added to the list."""
    held: list[float] = []
    transaction = host.store.transaction

    @asynccontextmanager
    async def timed(within: int | None = None) -> AsyncIterator[object]:
        async with transaction(within) as sql:
            start = time.perf_counter()
            yield sql
        held.append(time.perf_counter() - start)

    host.store.transaction = timed
    return held


async def measure(results: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        path = f"{folder}/games.db"
        async with open_host(Settings(storage=StorageSettings(database=path))) as host:
            fill(path, results)
            fill_for_a_club(path)
            # Or the first writes that are timed would wait for the filling to reach the disk.
            await host.store.database.scrub()
            os.sync()
            members = results // RESULTS_EACH
            reader = Player(host, "Player 1", space=SERVER)
            reader.id = 1
            held = time_transactions(host)
            steps = (("pairing", LAST_FULL_WEEK, "/duel"), ("settling", "2026-04-10", "/leaderboard duels"))
            for step, day, line in steps:
                host.clock = Clock(f"{day} 12:00")
                held.clear()
                seconds = await awaited_seconds(reader(line))
                print(
                    f"{step} {members:,} members: {seconds:.2f} s, and the longest write {max(held) * 1000:.0f} ms"
                )

            pages = {}
            for board in BOARDS:
                times = []
                for index in range(300):
                    reader.id = 1 + index * 7 % members  # So that their own row is looked up too.
                    reader.name = f"Player {reader.id}"
                    times.append(await awaited_seconds(reader(f"/leaderboard {board}")))
                assert len((await reader(f"/leaderboard {board}")).standings) == 10
                pages[board] = median(times)
            return pages


async def main() -> None:
    small, large = await measure(100_000), await measure(1_000_000)
    for board in BOARDS:
        times = f"{small[board] * 1000:.2f} ms on 100,000 results, {large[board] * 1000:.2f} ms on 1,000,000"
        print(f"{board}: {times}; ratio {large[board] / small[board]:.2f}")


if __name__ == "__main__":
    asyncio.run(main())
