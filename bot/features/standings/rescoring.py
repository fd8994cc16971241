"""Bringing form, and the leaderboards of days, weeks and seasons, into line with changed results in small commits.

A job does it soon after each change. A reader who comes sooner has it done first, unless that would be slow
and the leaderboard covers more than a day. Those may lag by a minute.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import groupby
from weakref import WeakValueDictionary

from bot.features.calendar import days as calendar
from bot.features.standings import changes, field, leaderboards, rules, streaks
from bot.features.standings.changes import ChangedDay
from bot.features.standings.leaderboards import ALL_PUZZLES, DUELS, END_OF_TIME, STREAK, Leaderboard
from bot.features.standings.rules import Rules
from bot.features.standings.totals import recount
from bot.host import Host
from bot.host.feature import Hook
from bot.host.times import MINUTE
from bot.store.database import Sql
from bot.store.jobs import Job
from puzzles.controls import in_rows

RESCORED = Hook[[Sql, int, str, int], None]()
"""A day's leaderboards have been worked out again. Listeners get the space, the day and the time."""

LONGEST_LAG = MINUTE
_FEW_RESULTS = 200
_RESULTS_AT_ONCE = 200
_STREAKS_AT_ONCE = 5  # Each takes a member's whole history.
_ROWS_AT_ONCE = 60  # Of leaderboards. That is all of a day's, in a club of twelve.

_turns = WeakValueDictionary[tuple[int, str], asyncio.Lock]()


async def rescore(host: Host, job: Job) -> None:
    await _score_days(host, job.space, "", END_OF_TIME)
    await _add_up_days(host, job.space, "", END_OF_TIME)


async def make_exact(host: Host, space: int, first_day: str, last_day: str) -> None:
    """Bring up to date every leaderboard that lies between those days."""
    await _score_days(host, space, first_day, last_day)
    if first_day != last_day:
        await _add_up_days(host, space, first_day, last_day)


async def before_reading(host: Host, space: int, leaderboard: Leaderboard) -> None:
    if leaderboard == STREAK:
        await _drop_lapsed_streaks(host, space)
    if not (leaderboard.first_day or leaderboard.is_form or leaderboard == DUELS):
        return  # The commit of each result keeps it current.
    changed = await changes.between(host.store.read, space, leaderboard.first_day, leaderboard.last_day)
    if changed and (leaderboard.period == "today" or not await _may_lag(host, changed)):
        await make_exact(host, space, leaderboard.first_day, leaderboard.last_day)


async def _drop_lapsed_streaks(host: Host, space: int) -> None:
    """Once a day, look at those who missed the day before. Each has either spent a freeze or lost their streak."""
    today = await calendar.today(host, space)
    this_day = "space = ? AND day = ?"
    async with _turn(space, "streaks"):
        if await host.store.read(
            f"SELECT 1 FROM days WHERE {this_day} AND streaks_checked = 1", space, today.day
        ):
            return
        for some in in_rows(await streaks.absent_since(host.store.read, today), _STREAKS_AT_ONCE):
            async with host.store.transaction(space) as sql:
                await recount(sql, space, some, [STREAK], host.now())
        async with host.store.transaction(space) as sql:
            await sql(f"UPDATE days SET streaks_checked = 1 WHERE {this_day}", space, today.day)


async def _may_lag(host: Host, changed: list[ChangedDay]) -> bool:
    if any(abs(host.now() - day.since) >= LONGEST_LAG for day in changed):
        return False
    query = """SELECT 1 FROM results WHERE space = ? AND mode = 'daily' AND day BETWEEN ? AND ?
               LIMIT 1 OFFSET ?"""
    latest, earliest = changed[0], changed[-1]
    return bool(await host.store.read(query, latest.space, earliest.day, latest.day, _FEW_RESULTS))


def _turn(space: int, task: str) -> asyncio.Lock:
    """Readers who come together share one piece of work."""
    return _turns.setdefault((space, task), asyncio.Lock())


async def _score_days(host: Host, space: int, first_day: str, last_day: str) -> None:
    for changed in await changes.between(host.store.read, space, first_day, last_day):
        async with _turn(space, f"score {changed.day}"):
            await _score_day(host, space, changed.day)


async def _score_day(host: Host, space: int, day: str) -> None:
    store = host.store
    for changed in await changes.between(store.read, space, day, day):
        if changed.scored == changed.revision:
            return
        time_counts = (await rules.of_space(store.read, space)).on(day) == rules.SPEED
        for scores in in_rows(await field.new_scores(store.read, space, day, time_counts), _RESULTS_AT_ONCE):
            async with store.transaction(space) as sql:
                await sql.many("UPDATE results SET score = ?, share = ? WHERE game = ?", scores)
        await _recount(host, space, [day], _of_the_day)
        async with store.transaction(space) as sql:
            await changes.mark_scored(sql, changed)


async def _add_up_days(host: Host, space: int, first_day: str, last_day: str) -> None:
    store = host.store
    async with _turn(space, "add up"):
        found = await changes.between(store.read, space, first_day, last_day)
        scored = [changed for changed in found if changed.scored]
        await _recount(host, space, [changed.day for changed in scored], _of_longer_times)
        for changed in scored:
            async with store.transaction(space) as sql:
                await changes.clear(sql, changed, host.now())
                await RESCORED(sql, space, changed.day, host.now())


def _of_the_day(day: str, chosen: Rules, puzzle: str) -> list[Leaderboard]:
    return [leaderboards.daily("today", day, chosen, puzzle)]


def _of_longer_times(day: str, chosen: Rules, puzzle: str) -> list[Leaderboard]:
    periods = [leaderboards.daily(period, day, chosen, puzzle) for period in ("week", "season")]
    return [*periods, leaderboards.form(puzzle)]


async def _recount(
    host: Host, space: int, days: Iterable[str], affected: Callable[[str, Rules, str], list[Leaderboard]]
) -> None:
    """Work out the rows of everyone who has a result on those days, whether or not it still counts."""
    read = host.store.read
    space_rules = await rules.of_space(read, space)
    players_on = defaultdict[Leaderboard, set[int]](set)
    for day in days:
        for puzzle, players in (await _players_by_puzzle(read, space, day)).items():
            for leaderboard in affected(day, space_rules, puzzle):
                players_on[leaderboard] |= players
    rows = [
        (leaderboard, player) for leaderboard, players in players_on.items() for player in sorted(players)
    ]
    for some in in_rows(rows, _ROWS_AT_ONCE):
        async with host.store.transaction(space) as sql:
            for leaderboard, of_one in groupby(some, key=lambda row: row[0]):
                await recount(sql, space, [player for _board, player in of_one], [leaderboard], host.now())


async def _players_by_puzzle(sql: Sql, space: int, day: str) -> dict[str, set[int]]:
    query = "SELECT puzzle, player FROM results WHERE space = ? AND day = ? AND mode = 'daily'"
    players = defaultdict[str, set[int]](set)
    for puzzle, player in await sql(query, space, day):
        players[puzzle].add(player)
        players[ALL_PUZZLES].add(player)
    return players
