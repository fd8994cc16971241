"""The job that backs the database up: soon after the first start, and then daily."""

import logging

from bot.host import Host
from bot.host.times import DAY, HOUR
from bot.store.copies.daily_backups import Backups
from bot.store.database import StoreError
from bot.store.jobs import Job

log = logging.getLogger(__name__)

AFTER_A_START = 20_000
"""Milliseconds. Logging in and the posts that are due come first."""

FAILURE = "backup failure"
"""The note that says why the latest attempt failed. It is empty if that one did not."""


async def back_up_if_due(host: Host, job: Job) -> int | None:
    settings = host.settings.backups
    if not settings.keep:
        return None
    backups = await Backups.of(host.store.database, settings.folder)
    age = backups.age(host.clock())
    if age is not None and age * 1000 < DAY:
        return host.now() + min(HOUR, DAY - int(age * 1000))
    try:
        made = await backups.add(host.store.database, host.clock(), settings.keep)
    except (StoreError, OSError) as error:
        log.warning("No backup was made, and the next try is in an hour: %s", error)
        await host.store.set_note(FAILURE, str(error))
    else:
        log.info("Saved and checked %s", made)
        await host.store.set_note(FAILURE, "")
    return host.now() + HOUR
