"""The faults and the check that make sense only for SQLite."""

import asyncio
import resource

from tests.faults.faults import database_missed, get_busy

ROOM_FOR_THE_LOG = 32 * 1024


async def lock_database(run):
    """To the bot, the run's own store is an outsider, as a backup tool would be."""
    await get_busy(run)
    async with run.store.database.transaction():
        await database_missed(run)


async def fill_disk(run):
    """No file may be written past a size that leaves room for the bot's log, which the audit needs."""
    await get_busy(run)
    limits = {bot: resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE) for bot in run.bots}
    try:
        for bot, (_soft, hard) in limits.items():
            size = len(bot.output.encode()) + ROOM_FOR_THE_LOG
            resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (size, hard))
        await database_missed(run)
        await asyncio.sleep(0.3)
    finally:
        for bot, limit in limits.items():
            resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, limit)


async def integrity(run):
    for (verdict,) in await run.store.database.read("PRAGMA integrity_check"):
        if verdict != "ok":
            yield f"integrity: {verdict}"
    for row in await run.store.database.read("PRAGMA foreign_key_check"):
        yield f"a row has lost its parent: {row}"


KINDS = [lock_database, fill_disk]
CHECKS = [integrity]
