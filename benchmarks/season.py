"""Does a season's standing follow skill or attendance? Simulated members' results go through the real standings.

Each member has a skill, drawn from a normal distribution, and turns up on between half of the days and all of them.
Skill makes a perfect game likelier and the time shorter. Only the playing of the moves is left out.
"""

import argparse
import asyncio
import math
import tempfile
from dataclasses import dataclass
from itertools import count
from random import Random
from statistics import correlation, mean

from bot.config import Settings, StorageSettings
from bot.features.standings import changes
from bot.host import Host, open_host
from bot.host.jobs import Runner
from puzzles.registry import PUZZLES
from tests.players import SERVER, Clock, Player

WEIGHTS_FROM_MONDAY = (1, 1, 2, 2, 2, 3, 3)
DAYS = 30
PUZZLES_A_DAY = 3

_game_ids = count(1)


@dataclass(frozen=True)
class Member:
    id: int
    skill: float
    attendance: float

    def play(self, weight: int, random: Random) -> tuple[int, int]:
        """Points and milliseconds."""
        chance_of_perfect = 1 / (1 + math.exp(0.7 * weight - 2.6 - self.skill))
        points = 100 if random.random() < chance_of_perfect else random.randrange(55, 98)
        seconds = math.exp(5 - 0.4 * self.skill + random.gauss(0, 0.35))
        return points, round(1000 * seconds)


async def play_day(host: Host, members: list[Member], day: str, weight: int, random: Random) -> None:
    present = [member for member in members if random.random() < member.attendance]
    results = [
        (next(_game_ids), SERVER, member.id, puzzle, day, weight, *member.play(weight, random))
        for member in present
        for puzzle in list(PUZZLES)[:PUZZLES_A_DAY]
    ]
    async with host.store.transaction(SERVER) as sql:
        await sql(
            "INSERT INTO instances (id, space, puzzle, body) VALUES (0, 0, '', '') ON CONFLICT DO NOTHING"
        )
        await sql.many(
            """INSERT INTO games (id, space, player, puzzle, day, mode, level, private, instance, state, status,
                                  version, started_at, moved_at)
               VALUES (?, ?, ?, ?, ?, 'simulated', '', 1, 0, '', 'won', 0, 0, 0)""",
            [result[:5] for result in results],
        )
        await sql.many(
            """INSERT INTO results (game, space, player, puzzle, day, weight, points, millis, mode, status)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, 'daily', 'won')""",
            results,
        )
        await changes.note(sql, SERVER, [day], host.now())
    await Runner(host, ["rescore"]).catch_up()


async def season(rule: str, players: int, seed: int) -> tuple[float, float]:
    """The rank correlations of the final standings with skill and with attendance."""
    random = Random(seed)
    members = [Member(id, random.gauss(0, 1), random.uniform(0.5, 1)) for id in range(1, players + 1)]
    with tempfile.TemporaryDirectory() as folder:
        async with open_host(Settings(storage=StorageSettings(database=f"{folder}/games.db"))) as host:
            host.clock = clock = Clock("2027-03-01 12:00")
            manager = Player(host, "Manager", manager=True)
            await manager(f"/setup scoring {rule}")
            async with host.store.transaction(SERVER) as sql:
                await sql.many(
                    "INSERT INTO players VALUES (?, ?, ?)", [(SERVER, m.id, str(m.id)) for m in members]
                )
            for index in range(DAYS):
                day = f"2027-03-{index + 1:02}"
                clock.set(f"{day} 12:00")
                await play_day(host, members, day, WEIGHTS_FROM_MONDAY[index % 7], random)
            scores = await season_scores(manager)
    standing = ranks([scores.get(member.id, 0) for member in members])
    skill = ranks([member.skill for member in members])
    attendance = ranks([member.attendance for member in members])
    return correlation(standing, skill), correlation(standing, attendance)


async def season_scores(reader: Player) -> dict[int, float]:
    scores: dict[int, float] = {}
    for page in count(1):
        standings = (await reader(f"/leaderboard period:season page:{page}")).standings
        found = {int(row["name"]): row["score"] for row in standings}
        if found.keys() <= scores.keys():
            break
        scores |= found
    return scores


def ranks(values: list[float]) -> list[int]:
    return [sum(other < value for other in values) for value in values]


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seasons", type=int, default=20)
    parser.add_argument("--players", type=int, default=50)
    arguments = parser.parse_args()
    for rule in ("speed", "relaxed"):
        seasons = [await season(rule, arguments.players, seed) for seed in range(arguments.seasons)]
        skill, attendance = (mean(values) for values in zip(*seasons))
        print(f"{rule}: {skill:.2f} with skill, {attendance:.2f} with attendance")


if __name__ == "__main__":
    asyncio.run(main())
