"""The job that follows a race: it keeps the one live message current, and tells the racers of the start.

The live message begins as the answer to `/race`, whose id Discord does not give. The id comes with the first
click on it, or from the channel's history. Failing both, the bot posts a live message of its own.
"""

import hashlib
from contextlib import suppress

from bot.features.race import message, queries
from bot.features.race.ending import settled
from bot.features.race.queries import OVER, REFRESH, REFUSED, RUNNING, Notice, Race
from bot.host import Host
from bot.host.notifier import Undeliverable
from bot.host.reply import Reply
from bot.host.request import TERMINAL
from bot.store.jobs import Job
from puzzles.i18n import language, speaking


def is_kept_current(race: Race) -> bool:
    """Whether the bot can show the race in a channel by itself."""
    return race.space != TERMINAL and race.shown != REFUSED


def digest(reply: Reply) -> str:
    return hashlib.sha256(reply.text.encode()).hexdigest()[:16]


async def refresh(host: Host, job: Job) -> int | None:
    race = await queries.get(host.store.read, job.space, int(job.subject))
    if race is None:
        return None
    race = await settled(host, race)
    if race.space != TERMINAL:
        with speaking(race.language or language.get()):
            await _tell_channel(host, race)
    if race.is_called_off:
        await queries.forget(host.store, race)
    return None if race.state == OVER else min(host.now() + REFRESH, race.ends_at)


async def _tell_channel(host: Host, race: Race) -> None:
    """After a refusal only the result is tried, since Discord blocks bots that it keeps refusing."""
    if race.shown == REFUSED and race.state != OVER:
        return
    try:
        await _show(host, race)
    except Undeliverable:
        await queries.note_shown(host.store, race, REFUSED)  # `/race` still shows the standings.
        return
    if race.state == RUNNING and race.notice != Notice.SENT:
        await _announce_start(host, race)


async def _show(host: Host, race: Race) -> None:
    reply = await message.compose(host, race)
    if digest(reply) == race.shown:
        return
    live = race.message or await _look_for_message(host, race)
    was_edited = bool(live) and await _edit(host, race, live, reply)
    if not was_edited and not race.is_called_off:
        live = await host.notifier.send(race.channel, reply, f"race {race.id} after {live}")
    await queries.note_shown(host.store, race, digest(reply), live)


async def _look_for_message(host: Host, race: Race) -> int:
    with suppress(Undeliverable):
        return await host.notifier.find_any(race.channel, race.opened_at, message.live_marker(race)) or 0
    return 0


async def _edit(host: Host, race: Race, live: int, reply: Reply) -> bool:
    """False if Discord refused, as it does when the message has been deleted."""
    try:
        await host.notifier.edit(race.channel, live, reply)
    except Undeliverable:
        return False
    return True


async def _announce_start(host: Host, race: Race) -> None:
    """The attempt is noted first, so that after a crash the bot looks before it pings anyone again."""
    with suppress(Undeliverable):  # The live message has the same button.
        marker = message.notice_marker(race)
        if race.notice == Notice.DUE or not await host.notifier.find(race.channel, race.starts_at, marker):
            await queries.note_notice(host.store, race, Notice.TRIED)
            racers = await queries.racers(host.store.read, race)
            await host.notifier.send(
                race.channel, message.start_notice(race, racers), f"race {race.id} start"
            )
    await queries.note_notice(host.store, race, Notice.SENT)
