"""Bringing a contest up to date with the clock. Its job does that, and so does any command that gets there first."""

import asyncio
import logging
from dataclasses import replace
from datetime import timedelta
from itertools import count
from weakref import WeakValueDictionary

from dateutil.relativedelta import relativedelta

from bot.features.calendar import local_dates
from bot.features.competitions import queries, rounds
from bot.features.competitions.contest import standings
from bot.features.competitions.contest.records import CONTESTS, MONTHLY, NEVER, WEEKLY, Contest
from bot.features.competitions.records import CANCELLED, OVER, PLANNED, READY
from bot.host import Host
from bot.host.times import MINUTE
from bot.runtime.task_queue import Owner
from bot.runtime.workers import Busy, Died
from bot.store.database import Sql, StoreError
from bot.store.records import Instance, new_id
from puzzles.registry import BUILT_IN

log = logging.getLogger(__name__)

PREPARED_AHEAD = 5 * MINUTE
"""Early enough that a live event starts on time, and late enough that few edits waste the work."""

_PERIODS = {WEEKLY: relativedelta(weeks=1), MONTHLY: relativedelta(months=1)}

_turns = WeakValueDictionary[int, asyncio.Lock]()


async def current(host: Host, contest: Contest) -> Contest:
    if not _is_behind(contest, host.now()):
        return contest
    async with _turns.setdefault(contest.id, asyncio.Lock()):  # A crowd at the start shares the work.
        # A step does nothing if the contest is edited meanwhile, so it is read again until it has caught up.
        while stored := await CONTESTS.get(host.store.read, contest.space, contest.id):
            if not _is_behind(stored, host.now()):
                return stored
            await (_close if host.now() > stored.ends_at else _prepare)(host, stored)
    return replace(contest, state=CANCELLED)  # One that is cancelled before its start is deleted.


def _is_behind(contest: Contest, now: int) -> bool:
    needs_puzzles = contest.state == PLANNED and now >= contest.starts_at - PREPARED_AHEAD
    return needs_puzzles or (now > contest.ends_at and not contest.is_finished)


async def _prepare(host: Host, contest: Contest) -> None:
    made = await make_puzzles(host, contest)
    plan = tuple(
        replace(planned, left_out=number not in made) for number, planned in enumerate(contest.plan, 1)
    )
    async with host.store.transaction(contest.space) as sql:
        if await queries.change(sql, contest, replace(contest, plan=plan, state=READY)):
            await rounds.store(sql, contest, made)


async def make_puzzles(host: Host, contest: Contest) -> dict[int, Instance]:
    """By their rounds' numbers. A plug-in that is gone, or that fails, loses its round and holds up no other."""
    owner = Owner(("contest", contest.id), contest.space)
    made = {}
    for number, planned in enumerate(contest.plan, 1):
        try:
            made[number] = await rounds.make(host, owner, contest, planned)
        except Exception as error:
            will_pass = isinstance(error, StoreError | Busy) and not isinstance(error, Died)
            if will_pass or planned.puzzle in BUILT_IN:
                raise
            log.warning("The puzzle %s cannot make a contest's round: %r", planned.puzzle, error)
    return made


async def _close(host: Host, contest: Contest) -> None:
    async with host.store.transaction(contest.space) as sql:
        if await queries.change(sql, contest, replace(contest, state=OVER)):
            await standings.crown(sql, contest)
            if contest.repeats != NEVER:
                await put(sql, _next_in_series(contest, host.now()), host.now())


def _next_in_series(contest: Contest, now: int) -> Contest:
    """At the same time on the zone's clocks. Members' puzzles are known by now, so new ones take their places."""
    first = local_dates.local(contest.first_at, contest.zone) - timedelta(milliseconds=contest.first_skipped)
    starts = (int((first + _PERIODS[contest.repeats] * periods).timestamp()) * 1000 for periods in count(1))
    start = next(start for start in starts if start > contest.starts_at and start + contest.window > now)
    id = new_id(now)
    return replace(
        contest,
        id=id,
        request=f"repeat {id}",
        starts_at=start,
        ends_at=start + contest.window,
        plan=tuple(replace(planned, members_puzzle=0, left_out=False) for planned in contest.plan),
        state=PLANNED,
    )


async def put(sql: Sql, contest: Contest, now: int) -> None:
    """Store a contest that has not started. Any puzzles made for an earlier version of it are dropped."""
    await queries.remove(sql, contest)
    await queries.add(sql, contest)
    await queries.wake(sql, contest, now)


async def cancel(sql: Sql, contest: Contest, now: int) -> None:
    """It must have been read in this transaction."""
    if now < contest.starts_at:
        await queries.remove(sql, contest)
    else:
        await queries.change(sql, contest, replace(contest, state=CANCELLED))
        await rounds.unseal(sql, contest, now)
    await queries.wake(sql, contest, now)
