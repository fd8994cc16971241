"""The work that follows a bar or an erasure in a club of twelve, with 90 days of history and with 900.

One member has played only the last 30 days, and another every day. The work includes correcting the past posts.
"""

import asyncio
import sqlite3
import tempfile
import time
from contextlib import closing

from bot.config import Settings, StorageSettings
from bot.features.calendar.local_dates import shifted
from bot.features.standings import changes
from bot.host import Host, open_host
from bot.host.jobs import Runner
from bot.host.messages import Reply
from tests.players import SERVER, Channels, Clock, Player

TODAY = "2027-03-01"
MEMBERS = 12
REGULAR, NEWCOMER = 1, 2
NEWCOMERS_DAYS = 30
PUZZLES = 4


class Edits(Channels):
    async def edit(self, channel: int, message: int, reply: Reply) -> None:
        pass


def fill(path: str, days: int) -> None:
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript(f"""
            CREATE TEMP TABLE n AS
                WITH RECURSIVE up(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM up LIMIT {days * MEMBERS * PUZZLES})
                SELECT i + 1 AS game, 1 + i % {MEMBERS} AS player, 1 + i / {MEMBERS} AS instance,
                       date('{TODAY}', (i / {MEMBERS * PUZZLES} - {days}) || ' days') AS day,
                       'puzzle' || (i / {MEMBERS} % {PUZZLES}) AS puzzle FROM up;
            DELETE FROM n WHERE player = {NEWCOMER} AND day < '{shifted(TODAY, -NEWCOMERS_DAYS)}';
            INSERT INTO servers (space, posting, channel) VALUES ({SERVER}, 1, 10);
            INSERT INTO days (space, day, ends_at, prior)
                SELECT DISTINCT {SERVER}, day, strftime('%s', day, '1 day') * 1000, date(day, '-1 day') FROM n;
            INSERT INTO posts (space, kind, subject, channel, message, tried_at, marker, shown)
                SELECT space, 'daily', day, 10, rowid, 0, '', '' FROM days;
            INSERT INTO instances (id, space, puzzle, body, sealed_until)
                SELECT DISTINCT instance, {SERVER}, puzzle, '', 1 FROM n;
            INSERT INTO dailies (space, day, puzzle, instance) SELECT DISTINCT {SERVER}, day, puzzle, instance FROM n;
            INSERT INTO games (id, space, player, puzzle, mode, level, private, instance, state, status, version,
                               started_at, moved_at, day)
                SELECT game, {SERVER}, player, puzzle, 'daily', 'easy', 1, instance, '', 'won', 1, 0, 0, day FROM n;
            INSERT INTO results (game, space, player, mode, puzzle, day, status, points, weight, millis)
                SELECT game, {SERVER}, player, 'daily', puzzle, day, 'won', 100, 1, game * 7919 % 60000 FROM n;
            INSERT INTO players SELECT DISTINCT {SERVER}, player, 'Player ' || player FROM n;
        """)


async def seconds_after(host: Host, player: int, line: str) -> float:
    member = Player(host, f"Player {player}", manager=True)
    member.id = player
    start = time.perf_counter()
    assert (await member(line)).ok
    await Runner(host, ["rescore", "recap"]).catch_up()
    return time.perf_counter() - start


async def measure(days: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        path = f"{folder}/games.db"
        async with open_host(Settings(storage=StorageSettings(database=path))) as host:
            host.clock = Clock(f"{TODAY} 12:00")
            host.notifier = Edits(host.clock)
            fill(path, days)
            async with host.store.transaction(SERVER) as sql:
                await changes.note(sql, SERVER, [shifted(TODAY, -n) for n in range(1, days + 1)], host.now())
            await Runner(host, ["rescore", "recap"]).catch_up()
            found = {}
            for name, player, played in (("newcomer", NEWCOMER, NEWCOMERS_DAYS), ("regular", REGULAR, days)):
                for action, line in (
                    ("bar", f"/setup bar <@{player}> sure:yes"),
                    ("unbar", f"/setup unbar <@{player}>"),
                    ("erase", "/mydata erase sure:yes"),
                ):
                    found[f"{action} a {name}"] = await seconds_after(host, player, line) / played
            return found


async def main() -> None:
    short, long = await measure(90), await measure(900)
    for name in short:
        each = f"{short[name] * 1000:.1f} ms and {long[name] * 1000:.1f} ms for each day that they played"
        print(f"{name}: {each}; ratio {long[name] / short[name]:.2f}")


if __name__ == "__main__":
    asyncio.run(main())
