"""The faults and the check that make sense only for SQLite."""

import asyncio
import resource

from tests.faults import servers
from tests.faults.faults import PATIENCE

ROOM_FOR_THE_LOG = 32 * 1024


async def lock_database(run):
    """To the bot, the run's own store is an outsider, as a backup tool would be."""
    await _get_busy(run)
    async with run.store.database.transaction():
        await _noticed(run)


async def fill_disk(run):
    """No file may be written past a size that leaves room for the bot's log, which the audit needs."""
    await _get_busy(run)
    limits = {bot: resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE) for bot in run.bots}
    try:
        for bot, (_soft, hard) in limits.items():
            size = len(bot.output.encode()) + ROOM_FOR_THE_LOG
            resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (size, hard))
        await _noticed(run)
        await asyncio.sleep(0.3)
    finally:
        for bot, limit in limits.items():
            resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, limit)


async def _get_busy(run):
    servers.add(run)
    await asyncio.sleep(run.random.uniform(0, 0.5))


async def _noticed(run):
    def complaints():
        return sum(bot.output.count("The database is unavailable") for bot in run.bots)

    before = complaints()
    await run.discord.until(lambda: complaints() > before, "the bot to miss its database", PATIENCE)


async def integrity(run):
    for (verdict,) in await run.store.database.read("PRAGMA integrity_check"):
        if verdict != "ok":
            yield f"integrity: {verdict}"
    for row in await run.store.database.read("PRAGMA foreign_key_check"):
        yield f"a row has lost its parent: {row}"


KINDS = [lock_database, fill_disk]
CHECKS = [integrity]
