"""The champion's and the solvers' roles.

One job for each server compares who has earned them with whom they were given to, and makes up the difference.
Whatever could change either only schedules that job.
"""

import logging
from contextlib import suppress

from bot.features.calendar import days
from bot.features.calendar.days import Day
from bot.features.roles import choices, grants
from bot.features.roles.choices import Choices
from bot.features.roles.grants import Grant, State
from bot.features.servers import settings
from bot.features.servers.settings import Server
from bot.features.standings import champions, results
from bot.host import Host
from bot.host.notifier import Gone, Undeliverable
from bot.host.times import HOUR
from bot.store import jobs
from bot.store.database import Sql
from bot.store.jobs import Job

log = logging.getLogger(__name__)

JOB = "roles"

CHANGES_AT_ONCE = 25
"""After this many, a large server lets the others have a turn."""

_GATHERING = 2000
"""How long the job waits after a result, so that a rush of them shares one run."""

_RETRY = HOUR


async def schedule(sql: Sql, space: int, due_at: int) -> None:
    await jobs.schedule_by(sql, JOB, space, "", due_at)


async def follow_results(sql: Sql, space: int, day: str, now: int) -> None:
    if (await choices.get(sql, space)).prizes:
        await schedule(sql, space, now + _GATHERING)


async def follow_day(sql: Sql, day: Day) -> None:
    """Prizes are given afresh each day, since a champion who left the server and came back has lost theirs."""
    if await choices.stored(sql, day.space):
        await grants.mark_prizes_unsure(sql, day.space)
        await schedule(sql, day.space, day.began_at)


async def resume(sql: Sql, server: Server, now: int) -> None:
    """The bot is back in a server."""
    if await choices.stored(sql, server.space):
        await schedule(sql, server.space, now)


async def reconcile(host: Host, job: Job) -> int | None:
    """Returns when to come back."""
    space = job.space
    if (await settings.get(host.store.read, space)).left_at:
        return None
    chosen = await choices.get(host.store.read, space)
    # Read first, so that a time which passes during the work is not missed.
    next_change = await _next_change(host, space) if chosen.prizes else None
    earned = await _earned(host, space, chosen)
    given = await _given(host, space)

    changes = _differences(earned, given)
    roles = {grant.role for grant in changes}
    out_of_reach = {role for role in roles if host.notifier.check_role(space, role).obstacle}
    possible = [grant for grant in changes if grant.role not in out_of_reach]
    try:
        for grant in possible[:CHANGES_AT_ONCE]:
            await (_give if grant in earned else _take)(host, grant)
    except Undeliverable as error:
        log.warning("Cannot change roles in server %d: %s", space, error)
        return _retry_at(host, next_change)

    if len(possible) > CHANGES_AT_ONCE:
        return host.now()
    has_faults = any(host.notifier.check_role(space, role).fault for role in chosen.prizes)
    return _retry_at(host, next_change) if out_of_reach or has_faults else next_change


def _retry_at(host: Host, next_change: int | None) -> int:
    """Nothing tells the job when a manager has put a fault right."""
    retry_at = host.now() + _RETRY
    return min(retry_at, next_change or retry_at)


async def _next_change(host: Host, space: int) -> int:
    """The champion can change when yesterday closes, and the solvers change when today ends."""
    today = await days.today(host, space)
    yesterday = await days.before(host.store.read, today)
    if yesterday and host.now() < yesterday.closes_at:
        return min(yesterday.closes_at, today.ends_at)
    return today.ends_at


async def _earned(host: Host, space: int, chosen: Choices) -> set[Grant]:
    """Nobody earns a role that has become dangerous, so such a role is taken back."""

    def is_on_offer(role: int) -> bool:
        return bool(role) and not host.notifier.check_role(space, role).danger

    earned: set[Grant] = set()
    if is_on_offer(chosen.champion):
        reigning = await champions.reigning(host, space)
        earned.update(Grant(space, player, chosen.champion) for player in reigning)
    if is_on_offer(chosen.solver):
        today = await days.today(host, space)
        solvers = await results.solvers(host.store.read, space, today.day)
        earned.update(Grant(space, player, chosen.solver) for player in solvers)
    return earned


async def _given(host: Host, space: int) -> dict[Grant, State]:
    """The record, once the roles that have been deleted are struck from it."""
    given = await grants.in_space(host.store.read, space)
    roles = {grant.role for grant in given}
    deleted = {role for role in roles if not host.notifier.has_role(space, role)}
    for role in deleted:
        await grants.forget_role(host.store, space, role)
    return {grant: state for grant, state in given.items() if grant.role not in deleted}


def _differences(earned: set[Grant], given: dict[Grant, State]) -> list[Grant]:
    """What is to be given, and then what is to be taken back. A role that was joined or withdrawn is no prize."""
    surely_held = {grant for grant, state in given.items() if state != State.UNSURE}
    prizes = {grant for grant, state in given.items() if state in (State.UNSURE, State.EARNED)}
    return sorted(earned - surely_held) + sorted(prizes - earned)


async def _give(host: Host, grant: Grant) -> None:
    """The grant is first recorded as unsure, so that a crash leaves no role that the bot does not know of."""
    await grants.record(host.store, grant, State.UNSURE)
    with suppress(Gone):  # The member has left. Asking again today would be hopeless.
        await host.notifier.give_role(grant.space, grant.player, grant.role)
    await grants.record(host.store, grant, State.EARNED)


async def _take(host: Host, grant: Grant) -> None:
    await grants.record(host.store, grant, State.UNSURE)
    with suppress(Gone):
        await host.notifier.take_role(grant.space, grant.player, grant.role)
    await grants.forget(host.store, grant)
