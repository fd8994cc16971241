"""Deleting all of a space: a server that the bot has left, or the DMs of a player who has been erased."""

from bot.features.privacy.erasing import scrub_soon
from bot.features.servers import settings
from bot.features.servers.settings import Server
from bot.host import Host, clock_watch
from bot.host.feature import keepers
from bot.host.times import DAY, HOUR
from bot.store import jobs, personal, players, sweeps
from bot.store.database import Sql
from bot.store.jobs import Job

KEPT = 30 * DAY
"""How long a server's data outlasts both the bot's leaving and the last use of the app there."""


async def schedule(sql: Sql, server: Server) -> None:
    await jobs.schedule(sql, "purge", server.space, "", server.left_at + KEPT)


async def purge(host: Host, job: Job) -> int | None:
    """Returns when to look again, if it is too early."""
    read = host.store.read
    server = await settings.stored(read, job.space)
    if server is None:
        if await players.anyone_in(read, job.space):
            return None  # The player is back in their DMs.
    elif not server.left_at:
        return None  # The bot is back in the server.
    elif host.now() < (due_at := await _last_sign_of_life(read, server) + KEPT):
        return due_at
    elif await clock_watch.date_is_in_doubt(host):
        return host.now() + HOUR
    await _delete(host, job.space)
    return None


async def _last_sign_of_life(sql: Sql, server: Server) -> int:
    """A server that has the app without the bot looks as if it had left, and is played in all the same."""
    [(last_move,)] = await sql("SELECT COALESCE(MAX(moved_at), 0) FROM games WHERE space = ?", server.space)
    return max(server.left_at, server.used_at, int(last_move))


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
