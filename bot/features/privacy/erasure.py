"""Erasing a player. It takes many small commits, so a job stands by to finish it after a crash."""

from bot.features.calendar import days
from bot.host import Host, clock_watch
from bot.host.feature import keepers
from bot.host.times import MINUTE
from bot.store import jobs, personal, sweeps
from bot.store.database import UNORDERED
from bot.store.jobs import NO_SPACE, Job

_TIME_TO_FINISH = 2 * MINUTE


async def erase(host: Host, player: int) -> None:
    if player == personal.ANONYMOUS:
        raise ValueError("0 stands for every erased player, so it cannot be a player's id")
    store = host.store
    await store.jobs.schedule("erase", NO_SPACE, str(player), host.now() + _TIME_TO_FINISH)

    for keeps in keepers():
        if keeps.withdraw:
            await keeps.withdraw(host, player)
    # What others still need is made anonymous first, so that it does not go with the player's games.
    of_features = [sweep for keeps in keepers() for sweep in keeps.erase]
    for sweep in of_features:
        if sweep.anonymise:
            await sweeps.run(store.database, sweep, player, within=None)
    await personal.erase_games(store.database, player, host.now())
    for sweep in [*of_features, *personal.PLAYER_SWEEPS]:
        if not sweep.anonymise:
            await sweeps.run(store.database, sweep, player, within=None)

    async with store.transaction(UNORDERED) as sql:
        await jobs.cancel(sql, "erase", NO_SPACE, str(player))
        # The space of the player's DMs has their id. It goes as soon as its daily is over.
        today = await days.current(sql, space=player, now=host.now())
        await jobs.schedule(sql, "purge", player, "erased", today.ends_at if today else 0)
    await scrub_soon(host)


async def finish(host: Host, job: Job) -> None:
    await erase(host, int(job.subject))


async def scrub_soon(host: Host) -> None:
    """Deleted rows linger in the database's log. A backup can keep that from being emptied for a while."""
    if not await host.store.database.scrub():
        await host.store.jobs.schedule("scrub", NO_SPACE, "", host.now())


async def scrub(host: Host, job: Job) -> int | None:
    return None if await host.store.database.scrub() else host.now() + MINUTE


async def forget_spent_attempts(host: Host) -> None:
    if not await clock_watch.date_is_in_doubt(host):
        async with host.store.transaction(UNORDERED) as sql:
            await personal.forget_spent(sql, host.now())
