"""Keeping each post true after it is sent, as late games finish and as results are voided or erased."""

from bot.features.daily import post_text, queries
from bot.features.servers import days, settings
from bot.features.standings.leaderboards import bounds
from bot.host import Host
from bot.host.notifier import AFTER_A_REFUSAL
from bot.store import jobs
from bot.store.database import Sql
from bot.store.jobs import Job


async def recap(host: Host, job: Job) -> int | None:
    """Edit a post if it is out of date. Returns when to come back: after a refusal, or when the day before closes."""
    read = host.store.read
    sent = await queries.sent_post(read, job.space, job.subject)
    day = await days.get(read, job.space, job.subject)
    if not (sent and day):
        return None
    before = await queries.last_held_before(read, day)
    final_at = before.closes_at if before and host.now() < before.closes_at else None

    role = sent.role if host.notifier.has_role(job.space, sent.role) else 0
    reply = await post_text.compose(host, await settings.get(read, job.space), day, role)
    if reply.digest != sent.shown:
        if not await host.notifier.correct(sent.channel, sent.message, reply):
            return host.now() + AFTER_A_REFUSAL
        await queries.note_shown(host.store, day, reply.digest)
    return final_at


async def redo_posts_about(sql: Sql, space: int, day: str, now: int) -> None:
    """Those that give a day's podium, its week's champions and its season's, and the latest with its streak."""
    ends = [bounds(period, day)[1] for period in ("today", "week", "season")]
    posts = {await queries.first_posted_after(sql, space, end) for end in ends}
    if any(posts):
        posts.add(await queries.last_posted_day(sql, space))
    for post in filter(None, posts):
        await jobs.schedule(sql, "recap", space, post, now)
