"""Which servers the bot is in. The Discord front end reports what it sees."""

from collections.abc import Iterable

from bot.features.servers import settings
from bot.features.servers.settings import Server
from bot.host import Host
from bot.host.feature import Hook
from bot.store.database import Sql

ARRIVED = Hook[[Sql, Server, int], None]()
"""The bot is in a server, for the first time or again. Listeners also get the time."""

LEFT = Hook[[Sql, Server], None]()


async def roll_call(host: Host, present: set[int]) -> None:
    """Catch up with the servers that added or removed the bot while it was away."""
    rows = await host.store.read("SELECT space FROM servers WHERE left_at = 0")
    known = {space for (space,) in rows if host.settings.discord.serves(space)}
    await arrive(host, present - known)
    for space in known - present:
        await leave(host, space)


async def arrive(host: Host, spaces: Iterable[int]) -> None:
    """A server that the bot has come back to keeps its data."""
    async with host.store.transaction() as sql:
        for space in spaces:
            server = await settings.update(sql, space, left_at=0)
            await ARRIVED(sql, server, host.now())


async def leave(host: Host, space: int) -> None:
    async with host.store.transaction(space) as sql:
        server = await settings.update(sql, space, left_at=host.now())
        await LEFT(sql, server)
