"""A streak is a run of puzzle days on each of which a daily was played to its end.

A freeze covers one missed day by itself. Freezes are worked out from the days played and are not stored,
so they follow every ruling.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from bot.features.calendar import days
from bot.features.calendar.days import Day
from bot.features.calendar.local_dates import shifted
from bot.features.standings.bars import NOT_BARRED
from bot.features.standings.leaderboards import STREAK
from bot.store.database import Sql

DAYS_FOR_A_FREEZE = 7
MOST_FREEZES = 2

_KEEPS_STREAK = "r.mode = 'daily' AND r.status <> 'abandoned' AND r.void = 0 AND (r.weight > 0 OR r.seen = 1)"
_OF_PLAYER = f"FROM results r WHERE r.space = ? AND r.player = ? AND {_KEEPS_STREAK}"


@dataclass
class Streak:
    current: int = 0
    best: int = 0
    freezes: int = 0  # In hand.
    played: list[str] = field(default_factory=list)
    frozen: list[str] = field(default_factory=list)  # The days that freezes have covered.

    def play(self, day: str, most_freezes: int) -> None:
        self.played.append(day)
        self.current += 1
        self.best = max(self.best, self.current)
        if len(self.played) % DAYS_FOR_A_FREEZE == 0:
            self.freezes = min(most_freezes, self.freezes + 1)

    def miss(self, day: str) -> None:
        if self.freezes:
            self.freezes -= 1
            self.frozen.append(day)
        else:
            self.current = 0


async def of_player(sql: Sql, space: int, player: int, now: int) -> Streak:
    played = {day for (day,) in await sql(f"SELECT day {_OF_PLAYER} GROUP BY day", space, player)}
    today = await days.current(sql, space, now)
    return await _streak(sql, today, played, MOST_FREEZES) if today else Streak()


async def of_server(sql: Sql, today: Day) -> Streak:
    """As it stood when that day began. Any member can keep it going, and it has no freezes."""
    of_that_day = f"r.space = d.space AND r.day = d.day AND {_KEEPS_STREAK} AND {NOT_BARRED}"
    query = f"""SELECT day FROM days d WHERE space = ? AND day < ?
                AND EXISTS (SELECT 1 FROM results r WHERE {of_that_day})"""
    played = {day for (day,) in await sql(query, today.space, today.day, today.space)}
    return await _streak(sql, today, played, most_freezes=0)


async def _streak(sql: Sql, today: Day, played: Collection[str], most_freezes: int) -> Streak:
    query = "SELECT day, prior FROM days WHERE space = ? AND day >= ?"
    prior_of: dict[str, str] = dict(await sql(query, today.space, min(played, default=today.day)))
    streak = Streak()
    last = max(today.day, *played) if played else today.day  # A day can lie ahead, if the clock was set back.
    for day in sorted({*played, last} & prior_of.keys()):
        for missed in _missed_before(day, streak.played[-1], prior_of) if streak.played else ():
            streak.miss(missed)
        if day in played:
            streak.play(day, most_freezes)
    return streak


def _missed_before(day: str, last_played: str, prior_of: Mapping[str, str]) -> list[str]:
    """The days between those two on which a member could be expected to play, oldest first."""
    missed = []
    # A day that nobody looked at has no row.
    while (day := prior_of.get(day) or shifted(day, -1)) > last_played:
        missed.append(day)
    return missed[::-1]


async def absent_since(sql: Sql, today: Day) -> list[int]:
    """Those on the leaderboard of streaks who missed the day before."""
    query = f"""SELECT player FROM standings WHERE space = ? AND board = ? AND player NOT IN
                    (SELECT player FROM results r WHERE space = ? AND day >= ? AND {_KEEPS_STREAK})"""
    return [player for (player,) in await sql(query, today.space, STREAK.key, today.space, today.prior)]
