"""A race in progress: ending it when it is over, and keeping its message current."""

import hashlib

from bot.features.race import message, queries, ratings
from bot.features.race.placings import has_finished
from bot.features.race.queries import OVER, RUNNING, Race
from bot.host import Host
from bot.host.notifier import Undeliverable
from bot.host.request import TERMINAL
from bot.store.jobs import Job

REFRESH = 3000
"""However many moves are made, the standings are edited at most this often."""

_REFUSED = "refused"
"""In `Race.shown`, in place of a digest: Discord would not take the standings."""


async def settled(host: Host, race: Race) -> Race:
    """The race, ended first if its time is up or nobody is still playing."""
    if race.state != RUNNING:
        return race
    racers = await queries.racers(host.store.read, race)
    still_playing = any(not racer.gone and not has_finished(racer) for racer in racers)
    now = host.now()
    if still_playing and not race.is_out_of_time(now):
        return race
    async with host.store.transaction(race.space) as sql:
        if await queries.end(sql, race, now):
            await ratings.rate(sql, race, now)
    return await queries.get(host.store.read, race.space, race.id) or race


async def refresh(host: Host, job: Job) -> int | None:
    race = await queries.get(host.store.read, job.space, int(job.subject))
    if race is None:
        return None
    race = await settled(host, race)
    if race.space != TERMINAL:
        await _show_in_channel(host, race)
    return None if race.state == OVER else min(host.now() + REFRESH, race.ends_at)


async def _show_in_channel(host: Host, race: Race) -> None:
    """After a refusal only the result is tried, since Discord blocks bots that it keeps refusing."""
    if race.shown == _REFUSED and race.state != OVER:
        return
    reply = await message.compose(host, race)
    shown = hashlib.sha256(reply.text.encode()).hexdigest()[:16]
    if shown == race.shown:
        return
    message_id = race.message
    try:
        if message_id:
            await host.notifier.edit(race.channel, message_id, reply)
        else:
            message_id = await host.notifier.send(race.channel, reply, f"race {race.id}")
    except Undeliverable:
        shown = _REFUSED  # `/race` still shows the standings.
    await queries.note_shown(host.store, race, message_id, shown)
