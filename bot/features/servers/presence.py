"""Which servers the bot is in. The Discord front end reports what it sees."""

from collections.abc import Iterable, Sequence, Set

from bot.features.servers import greeting, settings
from bot.features.servers.settings import Server
from bot.host import Host
from bot.host.feature import Hook
from bot.host.messages import TERMINAL
from bot.store.database import UNORDERED, Sql

ARRIVED = Hook[[Sql, Server, int], None]()
"""The bot is in a server, for the first time or again. Listeners also get the time."""

LEFT = Hook[[Sql, Server], None]()

_NEWCOMERS_PER_COMMIT = 16
"""Few enough that a first start in thousands of servers keeps no move waiting for the writer."""


async def roll_call(
    host: Host, present: set[int], shard: int | None = None, just_joined: Set[int] = frozenset()
) -> None:
    """Catch up with the servers that added or removed the bot while it was away.

    `present` is all the servers of that shard, or else of all this process's shards. Of those that are new to it,
    only the ones in `just_joined` are greeted: the bot was in the others before it had this database.
    """
    rows = await host.store.read("SELECT space, left_at, was_member FROM servers")
    absent = {space for space, left_at, _was_member in rows if left_at}
    members = {space for space, _left_at, was_member in rows if was_member} - absent
    newcomers = present - members - absent
    await _enrol(host, sorted(newcomers - just_joined))
    await arrive(host, newcomers & just_joined)
    await arrive(host, present & absent)
    with_data = {space for space, *_rest in rows} | await _played_in(host.store.read)
    for space in with_data - absent - present:
        if _is_called(host, space, shard):
            await _mark_absent(host, space)


async def _played_in(sql: Sql) -> set[int]:
    """A server that has only the slash commands may have games and no settings."""
    query = f"SELECT DISTINCT space FROM players WHERE space NOT IN (player, {TERMINAL})"
    return {space for (space,) in await sql(query)}


def _is_called(host: Host, space: int, shard: int | None) -> bool:
    """Whether a roll call covers that server. It says nothing of those on other shards."""
    discord = host.settings.discord
    return discord.serves(space) if shard is None else (space >> 22) % discord.shard_count == shard


async def _enrol(host: Host, newcomers: Sequence[int]) -> None:
    """No purge can be due for a server that was never marked absent, so these need no lock and can share commits."""
    for start in range(0, len(newcomers), _NEWCOMERS_PER_COMMIT):
        async with host.store.transaction(UNORDERED) as sql:
            for space in newcomers[start : start + _NEWCOMERS_PER_COMMIT]:
                await _mark_present(host, sql, space)


async def arrive(host: Host, spaces: Iterable[int]) -> None:
    """A server that the bot has come back to keeps its data. Any other is greeted."""
    for space in spaces:
        async with host.store.transaction(space) as sql:
            if not (await settings.get(sql, space)).was_member:
                await greeting.schedule(sql, space, host.now())
            await _mark_present(host, sql, space)


async def _mark_present(host: Host, sql: Sql, space: int) -> None:
    server = await settings.update(sql, space, left_at=0, was_member=1)
    await ARRIVED(sql, server, host.now())


async def leave(host: Host, space: int) -> None:
    """Discord has said that the bot was removed."""
    await _mark_absent(host, space, was_member=1)


async def _mark_absent(host: Host, space: int, **also: int) -> None:
    async with host.store.transaction(space) as sql:
        server = await settings.update(sql, space, left_at=host.now(), **also)
        await LEFT(sql, server)
