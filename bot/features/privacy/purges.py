"""Deleting all of a space: a server that the bot has left, or the DMs of a player who has been erased."""

from bot.features.privacy.erasure import scrub_soon
from bot.features.servers import settings
from bot.features.servers.settings import Server
from bot.host import Host, clock_watch
from bot.host.feature import keepers
from bot.host.times import DAY, HOUR
from bot.store import jobs, personal, players, sweeps
from bot.store.database import Sql
from bot.store.jobs import Job

KEPT_AFTER_REMOVAL = 30 * DAY
KEPT_UNUSED = 366 * DAY
"""For a server that has the slash commands without the bot. Discord never says that those have been removed."""


async def schedule(sql: Sql, server: Server) -> None:
    await jobs.schedule(sql, "purge", server.space, "", server.left_at + KEPT_AFTER_REMOVAL)


async def purge(host: Host, job: Job) -> int | None:
    """Returns when to look again, if it is too early."""
    read = host.store.read
    server = await settings.stored(read, job.space)
    if server is None:
        if await players.anyone_in(read, job.space):
            return None  # The player is back in their DMs.
    elif not server.left_at:
        return None  # The bot is back in the server.
    elif host.now() < (due_at := await _due_at(read, server)):
        return due_at
    elif await clock_watch.date_is_in_doubt(host):
        return host.now() + HOUR
    await _delete(host, job.space)
    return None


async def _due_at(sql: Sql, server: Server) -> int:
    """A server that is used after the bot has left still has the slash commands."""
    [(last_move,)] = await sql("SELECT COALESCE(MAX(moved_at), 0) FROM games WHERE space = ?", server.space)
    last_use = max(server.used_at, int(last_move))
    if server.was_member and last_use <= server.left_at:
        return server.left_at + KEPT_AFTER_REMOVAL
    return max(server.left_at, last_use) + KEPT_UNUSED


async def _delete(host: Host, space: int) -> None:
    """The server's own row and the job go last, so that after a crash this starts again."""
    database = host.store.database
    await personal.purge_games(database, space)
    of_features = [sweep for keeps in keepers() for sweep in keeps.purge]
    for sweep in [*of_features, *personal.SPACE_SWEEPS]:
        await sweeps.run(database, sweep, space, within=space)
    async with database.transaction(space) as sql:
        await settings.delete(sql, space)
        await jobs.cancel_all(sql, space)
    await scrub_soon(host)
