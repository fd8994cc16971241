"""A champion is whoever tops a week or a season once it is over. Equal totals share the title.

Titles are read from the leaderboards and not stored, so they follow every ruling and erasure.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.features.calendar import days
from bot.features.calendar.local_dates import days_between, shifted
from bot.features.standings import leaderboards, rescoring, rules
from bot.features.standings.leaderboards import Leaderboard
from bot.host import Host

PERIODS = ("season", "week")


@dataclass(frozen=True)
class Title:
    leaderboard: Leaderboard
    score: float
    holders: dict[int, str]  # Players, with their names.
    name: str = ""  # Of a competition that is not a week or a season.


async def decided(host: Host, space: int, first_day: str, before_day: str) -> list[Title]:
    """The titles for periods that ended on `first_day` or later, but before `before_day`. Latest first."""
    space_rules = await rules.of_space(host.store.read, space)
    a_week_apart = [shifted(first_day, days) for days in range(0, days_between(first_day, before_day), 7)]
    touched = {leaderboards.daily(period, day, space_rules) for day in a_week_apart for period in PERIODS}
    ended = [leaderboard for leaderboard in touched if leaderboard.last_day < before_day]
    if not ended:
        return []
    ended.sort(key=lambda leaderboard: (leaderboard.last_day, leaderboard.period == "season"), reverse=True)
    await rescoring.make_exact(host, space, min(board.first_day for board in ended), ended[0].last_day)
    return await leaders(host, space, ended)


async def leaders(host: Host, space: int, ended: Sequence[Leaderboard]) -> list[Title]:
    """Who tops each of these, in their order. One on which nobody has a point is left out."""
    query = f"""SELECT s.board, s.points, s.player, COALESCE(p.name, '')
                FROM (VALUES {", ".join(["(CAST(? AS TEXT))"] * len(ended))}) wanted
                CROSS JOIN standings s LEFT JOIN players p ON p.space = s.space AND p.player = s.player
                WHERE s.space = ? AND s.board = wanted.column1 AND s.points > 0
                      AND s.points = (SELECT MAX(points) FROM standings WHERE space = ? AND board = wanted.column1)
                ORDER BY s.millis, s.player"""
    by_key = {leaderboard.key: leaderboard for leaderboard in ended}
    titles: dict[str, Title] = {}
    for key, points, player, name in await host.store.read(query, *by_key, space, space):
        title = titles.setdefault(key, Title(by_key[key], points / by_key[key].scale, holders={}))
        title.holders[player] = name
    return [titles[key] for key in by_key if key in titles]


async def so_far(host: Host, space: int) -> list[Title]:
    """Every title that is final, latest first."""
    first_open = await _first_open_day(host, space)
    return await decided(host, space, await days.first(host.store.read, space) or first_open, first_open)


async def any_so_far(host: Host, space: int) -> bool:
    """Whether somebody has scored in a week or a season that is over."""
    first_open = await _first_open_day(host, space)
    latest_start = max(leaderboards.bounds(period, first_open)[0] for period in PERIODS)
    query = f"""SELECT 1 FROM results r
                WHERE space = ? AND mode = 'daily' AND day < ? AND points > 0 AND {leaderboards.COUNTED} LIMIT 1"""
    return bool(await host.store.read(query, space, latest_start))


async def _first_open_day(host: Host, space: int) -> str:
    today = await days.today(host, space)
    before = await days.before(host.store.read, today)
    return before.day if before and host.now() < before.closes_at else today.day


async def reigning(host: Host, space: int) -> set[int]:
    """The champions of the last season, or until there has been one, of the last week."""
    titles = await so_far(host, space)
    for period in PERIODS:
        for title in titles:
            if title.leaderboard.period == period:
                return set(title.holders)
    return set()
