"""Exporting, erasing and purging a year of one server, in a database that holds 10 such servers and then 100."""

import asyncio
import os
import sqlite3
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from statistics import median
from typing import Any

from benchmarks.timing import awaited_seconds, spread
from bot.config import Settings, StorageSettings
from bot.features.privacy import purges
from bot.features.servers import settings
from bot.host import Host, open_host
from bot.store.jobs import Job
from tests.players import Player

RUNS = 3
MEMBERS = 10
FIRST_MEMBER = 1000
DAILIES = 3 * 365
EVENTS = 10  # In each game.


def fill(path: str, servers: int) -> None:
    """Each member has played every daily. Servers take turns, so one's rows are spread through the file."""
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript(f"""
            PRAGMA synchronous = OFF;
            CREATE TEMP TABLE n AS
                WITH RECURSIVE up(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM up LIMIT {servers * MEMBERS * DAILIES})
                SELECT i + 1 AS game, 1 + i % {servers} AS space, {FIRST_MEMBER} + i % {servers * MEMBERS} AS player,
                       1 + i % {servers} + i / {servers * MEMBERS} * {servers} AS instance,
                       date('2025-01-01', (i / {3 * servers * MEMBERS}) || ' days') AS day,
                       'puzzle ' || (i / {servers * MEMBERS} % 3) AS puzzle FROM up;
            INSERT INTO instances (id, space, puzzle, body, sealed_until)
                SELECT DISTINCT instance, space, puzzle, printf('%500s', ''), 1 FROM n;
            INSERT INTO dailies (space, day, puzzle, instance) SELECT DISTINCT space, day, puzzle, instance FROM n;
            INSERT INTO games (id, space, player, puzzle, mode, level, private, instance, state, status, version,
                               started_at, moved_at, day)
                SELECT game, space, player, puzzle, 'daily', 'easy', 1, instance, printf('%100s', ''), 'won',
                       {EVENTS}, 0, 0, day FROM n;
            INSERT INTO events
                SELECT game, step, printf('%019d', game * {EVENTS} + step), player, 'move AB', '', 0
                FROM n CROSS JOIN (SELECT game - 1 AS step FROM n LIMIT {EVENTS});
            INSERT INTO results (game, space, player, mode, puzzle, day, status, points, weight, millis)
                SELECT game, space, player, 'daily', puzzle, day, 'won', 100, 1, 1000 FROM n;
            INSERT INTO players SELECT DISTINCT space, player, 'Player ' || player FROM n;
            INSERT INTO standings SELECT space, 'today:' || day || ':' || puzzle, player, 100, 1000, 1 FROM n;
        """)


def time_writes(host: Host) -> list[float]:
    """From now on, the seconds for which each transaction holds the writer go in this list."""
    held: list[float] = []
    transaction = host.store.database.transaction

    @asynccontextmanager
    async def timed(within: int | None = None) -> AsyncIterator[Any]:
        start = time.perf_counter()
        async with transaction(within) as sql:
            yield sql
        held.append(time.perf_counter() - start)

    host.store.transaction = host.store.database.transaction = timed  # type: ignore[method-assign]
    return held


async def timings(host: Host, space: int) -> dict[str, float]:
    """One member of this server exports and erases, and the next server is purged."""
    member = Player(host, "member", space=space)
    member.id = FIRST_MEMBER + space - 1
    await settings.change(host.store, space + 1, left_at=1)
    return {
        "export": await awaited_seconds(member("/mydata export")),
        "erase": await awaited_seconds(member("/mydata erase sure:yes")),
        "purge": await awaited_seconds(purges.purge(host, Job("purge", space + 1, "", 0, 0))),
    }


async def measure(servers: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        path = f"{folder}/games.db"
        async with open_host(Settings(storage=StorageSettings(database=path))) as host:
            fill(path, servers)
            await host.store.database.scrub()
            os.sync()  # Or the first commits would wait for the filling to reach the disk.
            await Player(host, "first")("/mydata export")  # Which starts a worker.
            held = time_writes(host)
            runs = [await timings(host, space=1 + 2 * run) for run in range(RUNS)]
            [(left,)] = await host.store.read("SELECT COUNT(*) FROM games")
            assert left == DAILIES * (MEMBERS * (servers - RUNS) - RUNS)
    print(f"{servers} servers: {len(held)} writes held the writer for {spread(held)}", flush=True)
    return {name: median(run[name] for run in runs) for name in runs[0]}


async def main() -> None:
    small = await measure(10)
    large = await measure(100)
    for name in small:
        print(f"{name}: {small[name]:.2f} s and {large[name]:.2f} s; ratio {large[name] / small[name]:.2f}")


if __name__ == "__main__":
    asyncio.run(main())
