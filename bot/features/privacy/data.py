"""Exporting and erasing. Each feature is asked for its own part, and the store does the games."""

from bot.features.servers import days, settings
from bot.features.servers.settings import Server
from bot.host import Host
from bot.host.feature import Keeps, installed
from bot.host.times import DAY
from bot.store import jobs, personal, players
from bot.store.database import UNORDERED, Sql
from bot.store.jobs import Job
from bot.store.personal import Export

KEPT_DAYS = 30
"""How long a server's data outlasts the bot's leaving."""


def _keepers() -> list[Keeps]:
    return [feature.keeps for feature in installed() if feature.keeps]


async def export(host: Host, player: int) -> Export:
    now = host.now()
    sections = await personal.export(host.store.read, player, now)
    for keeps in _keepers():
        if keeps.export:
            for name, rows in (await keeps.export(host.store.read, player, now)).items():
                sections.setdefault(name, []).extend(rows)
    return sections


async def erase(host: Host, player: int) -> None:
    async with host.store.transaction() as sql:
        for keeps in _keepers():
            if keeps.erase:
                await keeps.erase(sql, player)
        await personal.erase(sql, player, host.now())
        # The space of the player's DMs has their id. It goes as soon as its daily is over.
        today = await days.latest(sql, space=player)
        await jobs.schedule(sql, "purge", player, "erased", today.ends_at if today else 0)


async def schedule_purge(sql: Sql, server: Server) -> None:
    await jobs.schedule(sql, "purge", server.space, "", server.left_at + KEPT_DAYS * DAY)


async def purge(host: Host, job: Job) -> None:
    async with host.store.transaction(job.space) as sql:
        if await _is_back_in_use(sql, job.space):
            return
        for keeps in _keepers():
            if keeps.purge:
                await keeps.purge(sql, job.space)
        await personal.purge(sql, job.space)


async def _is_back_in_use(sql: Sql, space: int) -> bool:
    """Whether the bot is back in that server, or the player is back in those DMs."""
    if server := await settings.stored(sql, space):
        return not server.left_at
    return await players.anyone_in(sql, space)


async def forget_spent_attempts(host: Host) -> None:
    async with host.store.transaction(UNORDERED) as sql:
        await personal.forget_spent(sql, host.now())
