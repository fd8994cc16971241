"""Each member has a skill, a talent and a taste for each puzzle, and turns up on 40% to 100% of the days."""

import math
import re
from collections import Counter
from dataclasses import dataclass, field
from random import Random
from statistics import mean, stdev

from benchmarks.simulated.results import name_of, rank_correlation, record, scores_on, server_of
from bot.features.calendar.local_dates import shifted
from bot.features.duels.pairing import NOBODY
from bot.host import Host
from bot.host.jobs import Runner
from puzzles.registry import BUILT_IN
from tests.players import Player

FIRST_MONDAY = "2027-03-01"
REGULAR = 3  # Days in a week.
FORM_AFTER = 4  # Weeks.


class Member:
    def __init__(self, id: int, skill: float, random: Random) -> None:
        self.id, self.skill, self._random = id, skill, random
        self._talent = {puzzle: skill + random.gauss(0, 0.5) for puzzle in BUILT_IN}
        self._taste = {puzzle: random.uniform(0.4, 1) for puzzle in BUILT_IN}
        self._attendance = random.uniform(0.4, 1)

    def play_a_day(self) -> list[tuple[int, str, int, int]]:
        if self._random.random() >= self._attendance:
            return []
        return [self._play(puzzle) for puzzle, taste in self._taste.items() if self._random.random() < taste]

    def _play(self, puzzle: str) -> tuple[int, str, int, int]:
        talent = self._talent[puzzle]
        is_perfect = self._random.random() < 1 / (1 + math.exp(-talent))
        seconds = math.exp(5 - 0.4 * talent + self._random.gauss(0, 0.35))
        return self.id, puzzle, 100 if is_perfect else self._random.randrange(40, 98), round(1000 * seconds)


@dataclass
class Findings:
    named: list[bool] = field(default_factory=list)  # For each regular, in each week.
    weakest_won: list[bool] = field(default_factory=list)  # For each duel of the weakest third, drawn or not.
    form_with_skill: list[float] = field(default_factory=list)


async def _play_week(host: Host, members: list[Member], monday: str, found: Findings) -> None:
    """A member counts as named if one of that week's own posts names them, other than as somebody's rival."""
    first_post = len(host.notifier.sent)
    days_played: Counter[int] = Counter()
    for later in range(7):
        day = shifted(monday, later)
        host.clock.set(f"{day} 12:00")
        await Runner(host, ["post"]).catch_up()
        results = [result for member in members for result in member.play_a_day()]
        days_played.update({member for member, *_rest in results})
        await record(host, day, 1, results)
        host.clock.advance(60)
        await Runner(host, ["recap"]).catch_up()
    posts = "\n".join(re.sub("⚔️.*", "", sent.reply.text) for sent in host.notifier.sent[first_post:])
    found.named += [name_of(member) in posts for member, days in days_played.items() if days >= REGULAR]


async def _run_club(size: int, weeks: int, seed: int, found: Findings) -> None:
    random = Random(seed)
    skills = sorted(random.gauss(0, 1) for _member in range(size))  # So member 1 is the weakest.
    members = [Member(id, skill, random) for id, skill in enumerate(skills, 1)]
    async with server_of(size) as host:
        manager = Player(host, "Manager", manager=True)
        # The posts carry only the quickest puzzle to make, which nobody opens.
        await manager("/setup daily 6:00 puzzles:coins level:easy")
        for week in range(weeks):
            await _play_week(host, members, shifted(FIRST_MONDAY, 7 * week), found)
            if week + 1 == FORM_AFTER:
                forms = await scores_on(manager, "board:form")
                found.form_with_skill.append(
                    rank_correlation([forms[name_of(m.id)] for m in members], skills)
                )
        host.clock.advance(86400)
        await manager("/leaderboard duels")
        query = "SELECT taken > given FROM duels WHERE player <= ? AND rival <> ?"
        found.weakest_won += [won for (won,) in await host.store.read(query, size // 3, NOBODY)]


async def report(size: int, clubs: int, weeks: int) -> None:
    found = Findings()
    for seed in range(clubs):
        await _run_club(size, weeks, seed, found)
    error = stdev(found.form_with_skill) / math.sqrt(clubs)
    print(f"{clubs} clubs of {size}, for {weeks} weeks each:")
    print(f"  of those who play {REGULAR} days in a week, {mean(found.named):.1%} are named in its posts")
    print(f"  the weakest third win {mean(found.weakest_won):.1%} of their {len(found.weakest_won)} duels")
    print(
        f"  after {FORM_AFTER} weeks, form agrees with skill at {mean(found.form_with_skill):.3f} ± {error:.3f}"
    )
