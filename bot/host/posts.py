"""The daily post: exactly one for each server and day, whatever fails along the way."""

import logging
from contextlib import suppress

from bot.host import Host, calendar, daily
from bot.host.calendar import HOUR, shifted
from bot.host.leaderboards import standing_line
from bot.host.messages import Reply
from bot.host.notifier import Gone, Undeliverable
from bot.host.scoring import daily_board
from bot.host.words import moment
from bot.store.days import GRACE, Day, Post
from bot.store.jobs import Job
from bot.store.servers import Server
from puzzles.controls import Button
from puzzles.i18n import _, ngettext

log = logging.getLogger(__name__)


async def post(host: Host, job: Job) -> int | None:
    """Send the current day's post unless it is out already. Returns when to come back."""
    store = host.store
    server = await store.servers.get(job.space)
    if not server.posting or server.left_at:
        return None
    today = await calendar.today(host, job.space)
    try:
        await _send_once(host, server, today)
    except Exception as error:
        reason = (
            str(error)
            if isinstance(error, Undeliverable)
            else _("The post could not be sent, and is being retried.")
        )
        await store.servers.update(job.space, failure=reason, failed_at=host.now())
        if not isinstance(error, Undeliverable):
            raise
        log.warning("Cannot post in server %d: %s", job.space, error)
        if isinstance(error, Gone) and (await store.servers.get(job.space)).channel == server.channel:
            await store.servers.update(job.space, posting=0)
        # Seldom, since Discord blocks bots that keep being refused.
        return min(today.ends_at, host.now() + HOUR)
    return today.ends_at


async def _send_once(host: Host, server: Server, today: Day) -> None:
    days, space, day = host.store.days, today.space, today.day
    attempt, message = await days.post(space, day), None
    if attempt and attempt.message:
        return
    if attempt:  # Nobody knows whether that attempt went out, but the channel does.
        with suppress(Gone):
            message = await host.notifier.find(attempt.channel, attempt.tried_at, f"date:{day}")
    if not (attempt and message):
        await _prepare(host, server, today, day)
        reply = await _compose(host, server, today)
        attempt = Post(server.channel, 0, host.now())
        await days.set_post(space, day, attempt)
        try:
            message = await host.notifier.send(server.channel, reply, f"daily {day}", server.role)
        except Undeliverable:
            await days.set_post(space, day, None)
            raise
    log.info("Posted %s in server %d", day, space)
    # Tomorrow's puzzles are made at a random time well before it, so a popular hour has only sending to do.
    prepare_at = host.now() + host.random.randrange(max(1, (today.ends_at - host.now()) // 2))
    following = [("prepare", "", prepare_at)]
    if before := await days.latest(space, before=day):
        following += (
            [("recap", day, before.ends_at + GRACE)] if before.ends_at + GRACE > attempt.tried_at else []
        )
    await days.set_post(space, day, Post(attempt.channel, message, attempt.tried_at), *following)


async def prepare(host: Host, job: Job) -> None:
    server = await host.store.servers.get(job.space)
    if server.posting and not server.left_at and (today := await host.store.days.latest(job.space)):
        await _prepare(host, server, today, shifted(today.day, 1))


async def _prepare(host: Host, server: Server, today: Day, day: str) -> None:
    names = daily.chosen(server)
    if not (await host.store.days.puzzles(server.space, day)).keys() >= set(names):
        async with host.background:
            await daily.puzzles_of(host, "background", today, day, names)


async def recap(host: Host, job: Job) -> int | None:
    """Bring the podium in a post up to date, and to final once the grace is over."""
    days = host.store.days
    sent, day = await days.post(job.space, job.subject), await days.latest(job.space, shifted(job.subject, 1))
    if not (sent and sent.message and day):
        return None
    before, now = await days.latest(job.space, before=day.day), host.now()
    with suppress(Undeliverable):
        reply = await _compose(host, await host.store.servers.get(job.space), day)
        await host.notifier.edit(sent.channel, sent.message, reply)
    return before.ends_at + GRACE if before and now < before.ends_at + GRACE else None


async def _compose(host: Host, server: Server, today: Day) -> Reply:
    store, space = host.store, today.space
    stored = await store.days.puzzles(space, today.day)
    reply = daily.announcement(
        today.day, {n: stored[n] for n in daily.chosen(server) if n in stored} or stored, today.ends_at
    )
    if server.role:
        reply.text = f"<@&{server.role}> {reply.text}"
    before = await store.days.latest(space, before=today.day)
    if not before or not await store.days.puzzles(space, before.day):
        return reply
    closes_at = before.ends_at + GRACE
    state = _("final") if host.now() >= closes_at else _("open until {time}", time=moment(closes_at, "t"))
    podium = await store.standings.page(space, daily_board("today", before.day, "").key, 0, 6)
    solvers, streak = (
        await store.standings.solvers(space, before.day),
        await store.standings.streak(space, None),
    )
    lines = [
        "",
        "**" + _("Results for {day}", day=before.day) + f"** · {state}",
        *(standing_line(row) for row in podium if row.points and row.rank <= 3),
        ngettext("{n} solver", "{n} solvers", solvers)
        + " · "
        + ngettext("🔥 Server streak: {n} day", "🔥 Server streak: {n} days", streak.current),
    ]
    reply.text += "\n" + "\n".join(lines)
    reply.controls = [
        *reply.controls,
        [
            Button(_("Solutions"), f"|solutions {before.day}"),
            Button(_("Leaderboard"), "|leaderboard board:daily"),
        ],
    ]
    return reply
