"""The daily post: exactly one for each server and day, whatever fails along the way.

Two jobs share the work. `prepare` makes a day's puzzles ahead, and `post` sends them.
"""

import logging

from bot.features.calendar import days
from bot.features.calendar.days import Day
from bot.features.calendar.local_dates import monday_of, next_day_on
from bot.features.daily import lineup, post_text, posted_days
from bot.features.duels import pairing
from bot.features.servers import settings
from bot.features.servers.settings import Server
from bot.host import Host, posts
from bot.host.notifier import AFTER_A_REFUSAL, Gone, Undeliverable
from bot.runtime.task_queue import Owner
from bot.store import jobs
from bot.store import posts as post_records
from bot.store.database import Sql
from bot.store.jobs import Job
from bot.store.posts import Post
from puzzles.i18n import _

log = logging.getLogger(__name__)


async def post(host: Host, job: Job) -> int | None:
    """Send the current day's post unless it is out already. Returns when to come back."""
    server = await settings.get(host.store.read, job.space)
    if not server.gets_posts:
        return None
    today = await days.today(host, job.space)
    if await lineup.is_off(host, server, today.day):
        return today.ends_at
    try:
        await _send_once(host, server, today)
    except Undeliverable as error:
        await _note_failure(host, server, str(error))
        log.warning("Cannot post in server %d: %s", job.space, error)
        if isinstance(error, Gone):
            await _stop_posting_in(host, server)
        return min(today.ends_at, host.now() + AFTER_A_REFUSAL)
    except Exception:
        await _note_failure(host, server, _("The post could not be sent, and is being retried."))
        raise
    return today.ends_at


async def _send_once(host: Host, server: Server, today: Day) -> None:
    key = days.post_key(today.space, today.day)
    sent = await post_records.sent(host.store.read, key)
    if sent and await posted_days.was_sent_too_early(host.store.read, today, sent):
        async with host.store.transaction(today.space) as sql:
            await post_records.forget(sql, key)
        sent = None
    if sent is None:
        await _make_puzzles(host, server, today, today.day)
        if await post_text.week_reported(host.store.read, today):
            await pairing.pair_everyone(host, today.space, monday_of(today.day))
        role = server.role if host.notifier.has_role(server.space, server.role) else 0
        reply = await post_text.compose(host, server, today, role)
        sent = await posts.send_once(host, key, server.channel, reply, ping=role)
        log.info("Posted %s in server %d", today.day, today.space)
    await _schedule_what_follows(host, today, sent)


async def _schedule_what_follows(host: Host, today: Day, sent: Post) -> None:
    # Tomorrow's puzzles are made at a random time well ahead, so a popular hour has only sending to do.
    first_half = max(1, (today.ends_at - host.now()) // 2)
    prepare_at = host.now() + host.random.randrange(first_half)
    async with host.store.transaction(today.space) as sql:
        await jobs.schedule(sql, "prepare", today.space, "", prepare_at)
        before = await posted_days.last_held_before(sql, today)
        if before and sent.tried_at < before.closes_at:
            await jobs.schedule_by(sql, "recap", today.space, today.day, before.closes_at)


async def _note_failure(host: Host, server: Server, reason: str) -> None:
    await settings.change(host.store, server.space, failure=reason, failed_at=host.now())


async def _stop_posting_in(host: Host, server: Server) -> None:
    """The channel is gone. A manager may have named another meanwhile."""
    current = await settings.get(host.store.read, server.space)
    if current.channel == server.channel:
        await settings.change(host.store, server.space, posting=0)


async def prepare(host: Host, job: Job) -> None:
    server = await settings.get(host.store.read, job.space)
    today = await days.current(host.store.read, job.space, host.now())
    if server.gets_posts and today:
        await _make_puzzles(host, server, today, next_day_on(server, today.day))


async def _make_puzzles(host: Host, server: Server, today: Day, day: str) -> None:
    ready = await lineup.current(host, server, today, day)
    if await lineup.still_to_make(host, server, ready):
        async with host.background:
            await lineup.make(host, Owner("background", server.space), server, today, day)


async def resume(sql: Sql, server: Server, now: int) -> None:
    """The bot is back in a server."""
    if server.posting:
        await jobs.schedule(sql, "post", server.space, "", now)
