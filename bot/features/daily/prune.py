"""Deleting the dailies that nobody played, once `/daily` can no longer reach their day."""

from bot.features.calendar.local_dates import local_date, shifted
from bot.features.daily.command import ARCHIVE_DAYS
from bot.host import Host, clock_watch
from bot.host.times import DAY, HOUR
from bot.store.database import UNORDERED, listed
from bot.store.jobs import Job

_AT_ONCE = 100
_DONE_BEFORE = "dailies pruned before"
"""The name of a note. It saves looking again at all the old dailies that were played."""

_ZONE_MARGIN_DAYS = 3  # A server's puzzle day can be this far behind the date in UTC.


async def prune(host: Host, job: Job) -> int:
    if await clock_watch.date_is_in_doubt(host):
        return host.now() + HOUR
    store = host.store
    first_kept = shifted(local_date("UTC", host.now()), -ARCHIVE_DAYS - _ZONE_MARGIN_DAYS)
    start = await store.note(_DONE_BEFORE)
    unplayed = "NOT EXISTS (SELECT 1 FROM games WHERE instance = dailies.instance)"
    query = (
        f"SELECT day, instance FROM dailies WHERE day >= ? AND day < ? AND {unplayed} ORDER BY day LIMIT ?"
    )
    while found := await store.read(query, start, first_kept, _AT_ONCE):
        candidates = listed(instance for _day, instance in found)
        async with store.transaction(UNORDERED) as sql:
            deleted = await sql(
                f"DELETE FROM dailies WHERE instance IN ({candidates}) AND {unplayed} RETURNING instance"
            )
            await sql(f"DELETE FROM instances WHERE id IN ({listed(instance for (instance,) in deleted)})")
        start = found[-1][0]
    await store.set_note(_DONE_BEFORE, first_kept)
    return host.now() + DAY
