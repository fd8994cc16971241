"""Each member has a skill, drawn from a normal distribution, and turns up on between half of the days and all."""

import math
from dataclasses import dataclass
from random import Random
from statistics import mean

from benchmarks.simulated.results import name_of, rank_correlation, record, scores_on, server_of
from puzzles.registry import PUZZLES
from tests.players import Player

WEIGHTS_FROM_MONDAY = (1, 1, 2, 2, 2, 3, 3)
DAYS = 30
PUZZLES_A_DAY = 3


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


async def season(rule: str, players: int, seed: int) -> tuple[float, float]:
    """The rank correlations of the final standings with skill and with attendance."""
    random = Random(seed)
    members = [Member(id, random.gauss(0, 1), random.uniform(0.5, 1)) for id in range(1, players + 1)]
    async with server_of(players) as host:
        manager = Player(host, "Manager", manager=True)
        await manager(f"/setup scoring {rule}")
        for index in range(DAYS):
            day, weight = f"2027-03-{index + 1:02}", WEIGHTS_FROM_MONDAY[index % 7]
            host.clock.set(f"{day} 12:00")
            present = [member for member in members if random.random() < member.attendance]
            puzzles = list(PUZZLES)[:PUZZLES_A_DAY]
            results = [
                (member.id, puzzle, *member.play(weight, random)) for member in present for puzzle in puzzles
            ]
            await record(host, day, weight, results)
        scores = await scores_on(manager, "period:season")
    standing = [scores.get(name_of(member.id), 0) for member in members]
    with_skill = rank_correlation(standing, [member.skill for member in members])
    return with_skill, rank_correlation(standing, [member.attendance for member in members])


async def report(count: int, players: int) -> None:
    for rule in ("speed", "relaxed"):
        seasons = [await season(rule, players, seed) for seed in range(count)]
        skill, attendance = (mean(values) for values in zip(*seasons))
        print(f"{rule}: {skill:.2f} with skill, {attendance:.2f} with attendance")
