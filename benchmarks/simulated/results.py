"""Writing simulated results into a real database, and reading its leaderboards."""

import tempfile
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from itertools import count
from statistics import correlation

from bot.config import PuzzleSettings, Settings, StorageSettings
from bot.features.standings import changes
from bot.host import Host, open_host
from bot.host.jobs import Runner
from tests.players import SERVER, Channels, Clock, Player

_game_ids = count(1)


def name_of(member: int) -> str:
    return f"M{member}x"


@asynccontextmanager
async def server_of(members: int) -> AsyncIterator[Host]:
    """Its members are numbered from 1, and it is noon on Monday 2027-03-01."""
    with tempfile.TemporaryDirectory() as folder:
        storage = StorageSettings(database=f"{folder}/games.db")
        async with open_host(Settings(storage=storage, puzzles=PuzzleSettings(stock=0))) as host:
            host.clock = Clock("2027-03-01 12:00")
            host.notifier = Channels(host.clock)
            async with host.store.transaction(SERVER) as sql:
                await sql("INSERT INTO instances (id, space, puzzle, body) VALUES (0, 0, '', '')")
                names = [(SERVER, member, name_of(member)) for member in range(1, members + 1)]
                await sql.many("INSERT INTO players VALUES (?, ?, ?)", names)
            yield host


async def record(host: Host, day: str, weight: int, results: Sequence[tuple[int, str, int, int]]) -> None:
    """Each is a member, a puzzle, points and milliseconds."""
    rows = [
        (next(_game_ids), SERVER, member, puzzle, day, weight, *rest) for member, puzzle, *rest in results
    ]
    async with host.store.transaction(SERVER) as sql:
        await sql.many(
            """INSERT INTO games (id, space, player, puzzle, day, mode, level, private, instance, state, status,
                                  version, started_at, moved_at)
               VALUES (?, ?, ?, ?, ?, 'archive', '', 1, 0, '', 'won', 0, 0, 0)""",
            [row[:5] for row in rows],
        )
        await sql.many(
            """INSERT INTO results (game, space, player, puzzle, day, weight, points, millis, mode, status)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, 'daily', 'won')""",
            rows,
        )
        await changes.note(sql, SERVER, [day], host.now())
    await Runner(host, ["rescore"]).catch_up()


async def scores_on(reader: Player, options: str) -> dict[str, float]:
    """From every page of a leaderboard, by name."""
    scores: dict[str, float] = {}
    for page in count(1):
        found = {
            row["name"]: row["score"]
            for row in (await reader(f"/leaderboard {options} page:{page}")).standings
        }
        if found.keys() <= scores.keys():
            break
        scores |= found
    return scores


def rank_correlation(one: Sequence[float], other: Sequence[float]) -> float:
    return correlation(
        *([sum(each < value for each in values) for value in values] for values in (one, other))
    )
