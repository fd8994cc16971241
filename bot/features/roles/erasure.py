"""Taking back an erased member's roles. Discord's trouble must not hold up an erasure, so a job stands by."""

import asyncio
from contextlib import suppress

from bot.features.roles import grants
from bot.features.roles.grants import Grant, State
from bot.host import Host
from bot.host.notifier import Undeliverable
from bot.store import jobs
from bot.store.jobs import Job

JOB = "withdraw roles"

_PATIENCE_SECONDS = 5


async def withdraw(host: Host, player: int) -> None:
    jobs_turn = host.now() + _PATIENCE_SECONDS * 1000
    async with host.store.transaction() as sql:
        withdrawn = await grants.mark_withdrawn(sql, player)
        for grant in withdrawn:
            await jobs.schedule_by(sql, JOB, grant.space, "", jobs_turn)

    with suppress(OSError):  # The time limit's error is one too.
        async with asyncio.timeout(_PATIENCE_SECONDS):
            for grant in withdrawn:
                if host.settings.discord.serves(grant.space):  # Another shard's server is left to its job.
                    await _take_back(host, grant)


async def finish(host: Host, job: Job) -> None:
    for grant, state in (await grants.in_space(host.store.read, job.space)).items():
        if state == State.WITHDRAWN:
            await _take_back(host, grant)


async def _take_back(host: Host, grant: Grant) -> None:
    """The record goes even where the bot may no longer take the role."""
    with suppress(Undeliverable):
        await host.notifier.take_role(grant.space, grant.player, grant.role)
    await grants.forget(host.store, grant)
