"""Bringing a contest up to date with the clock. Its job does that, and so does any command that gets there first."""

import asyncio
import logging
from dataclasses import replace
from datetime import timedelta
from itertools import count
from weakref import WeakValueDictionary

from dateutil.relativedelta import relativedelta

from bot.features.contest import posts, queries, ranking
from bot.features.contest.records import CANCELLED, MONTHLY, NEVER, OVER, PLANNED, WEEKLY, Contest, Round
from bot.features.servers import calendar, settings
from bot.features.servers.settings import Server
from bot.host import Host, members_puzzles
from bot.host.games import instances
from bot.host.notifier import AFTER_A_REFUSAL
from bot.host.request import TERMINAL
from bot.host.times import MINUTE
from bot.runtime.line import Owner
from bot.runtime.workers import Busy, Died
from bot.store.database import Sql, StoreError
from bot.store.jobs import Job
from bot.store.records import Instance, new_id
from puzzles.registry import BUILT_IN

log = logging.getLogger(__name__)

PREPARED_AHEAD = 5 * MINUTE
"""Early enough that a live event starts on time, and late enough that few edits waste the work."""

_PERIODS = {WEEKLY: relativedelta(weeks=1), MONTHLY: relativedelta(months=1)}

_turns = WeakValueDictionary[int, asyncio.Lock]()


async def follow(host: Host, job: Job) -> int | None:
    """Returns when there will next be something to do."""
    contest = await queries.get(host.store.read, job.space, int(job.subject))
    if contest is None or (await settings.get(host.store.read, job.space)).left_at:
        return None
    contest = await current(host, contest)
    if contest.state == OVER:
        async with host.store.transaction(contest.space) as sql:
            await ranking.crown(sql, contest)  # Again, since a ruling or an erasure may have woken this job.

    now = host.now()
    coming = [contest.starts_at - PREPARED_AHEAD, contest.starts_at, contest.ends_at + 1]
    next_step = None if contest.is_finished else min((time for time in coming if time > now), default=now)
    if contest.space == TERMINAL or now < contest.starts_at:
        return next_step
    if await posts.bring_up_to_date(host, contest):
        return next_step
    retry_at = now + AFTER_A_REFUSAL
    return min(retry_at, next_step or retry_at)


async def current(host: Host, contest: Contest) -> Contest:
    if not _is_behind(contest, host.now()):
        return contest
    async with _turns.setdefault(contest.id, asyncio.Lock()):  # A crowd at the start shares the work.
        # A step does nothing if the contest is edited meanwhile, so it is read again until it has caught up.
        while stored := await queries.get(host.store.read, contest.space, contest.id):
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
    await queries.set_rounds(host.store, replace(contest, plan=plan), made)


async def make_puzzles(host: Host, contest: Contest) -> dict[int, Instance]:
    """By their rounds' numbers. A plug-in that is gone, or that fails, loses its round and holds up no other."""
    made = {}
    for number, planned in enumerate(contest.plan, 1):
        try:
            made[number] = await _make(host, contest, planned)
        except Exception as error:
            will_pass = isinstance(error, StoreError | Busy) and not isinstance(error, Died)
            if will_pass or planned.puzzle in BUILT_IN:
                raise
            log.warning("The puzzle %s cannot make a contest's round: %r", planned.puzzle, error)
    return made


async def _make(host: Host, contest: Contest, planned: Round) -> Instance:
    if planned.members_puzzle:
        own = await members_puzzles.for_ranked_play(
            host, contest.space, planned.members_puzzle, contest.ends_at
        )
        if own:
            return own
    owner = Owner(("contest", contest.id), contest.space)
    options = instances.options_for(planned.puzzle, planned.level, planned.words)
    return await instances.fresh(host, owner, planned.puzzle, options, contest.ends_at, ranked=True)


async def _close(host: Host, contest: Contest) -> None:
    async with host.store.transaction(contest.space) as sql:
        if await queries.advance(sql, contest, OVER):
            await ranking.crown(sql, contest)
            if contest.repeats != NEVER:
                await queries.put(sql, _next_in_series(contest, host.now()), host.now())


def _next_in_series(contest: Contest, now: int) -> Contest:
    """At the same time on the zone's clocks. Members' puzzles are known by now, so new ones take their places."""
    first = calendar.local(contest.first_at, contest.zone) - timedelta(milliseconds=contest.first_skipped)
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


async def resume(sql: Sql, server: Server, now: int) -> None:
    """The bot is back in a server."""
    for contest in await queries.unfinished(sql, server.space):
        await queries.wake(sql, server.space, contest.id, now)
