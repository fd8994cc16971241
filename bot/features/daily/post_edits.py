"""Keeping each post true after it is sent, as late games finish and as results are voided or erased."""

from bot.features.calendar import days
from bot.features.calendar.local_dates import shifted
from bot.features.daily import post_text, posted_days
from bot.features.duels import pairing
from bot.features.servers import settings
from bot.features.standings.leaderboards import bounds
from bot.host import Host, posts
from bot.host.notifier import AFTER_A_REFUSAL, Undeliverable
from bot.store import jobs
from bot.store.database import Sql
from bot.store.jobs import Job

GATHERING = 30_000
"""How long a post waits after a finish, so that one edit names those who finish meanwhile too."""


async def recap(host: Host, job: Job) -> int | None:
    """Edit a post if it is out of date. Returns when to come back: after a refusal, or when the day before closes."""
    read = host.store.read
    sent = await posted_days.post_of(read, job.space, job.subject)
    day = await days.get(read, job.space, job.subject)
    if not (sent and day):
        return None
    before = await posted_days.last_held_before(read, day)
    final_at = before.closes_at if before and host.now() < before.closes_at else None

    role = sent.role if host.notifier.has_role(job.space, sent.role) else 0
    reply = await post_text.compose(host, await settings.get(read, job.space), day, role)
    try:
        await posts.correct(host, days.post_key(day.space, day.day), reply)
    except Undeliverable:
        return host.now() + AFTER_A_REFUSAL
    return final_at


async def redo_posts_about(sql: Sql, space: int, day: str, now: int) -> None:
    """A past day's own post, those with its podium, its week and its season, and the latest with its streak."""
    ends = [bounds(period, day)[1] for period in ("today", "week", "season")]
    outdated = {await posted_days.first_after(sql, space, end) for end in ends}
    if any(outdated):
        outdated |= {day, await posted_days.last(sql, space)}
    for posted_day in filter(None, outdated):
        await jobs.schedule(sql, "recap", space, posted_day, now)


async def show_who_has_played(sql: Sql, space: int, day: str, now: int) -> None:
    if await posted_days.post_of(sql, space, day):
        await jobs.schedule_by(sql, "recap", space, day, now + GATHERING)


async def withdraw_from_duels(host: Host, player: int) -> None:
    """An erased member's duels go in the commits that ask for the posts that named them to be edited."""
    for space, week in await host.store.read("SELECT space, week FROM duels WHERE player = ?", player):
        async with host.store.transaction(space) as sql:
            await pairing.dissolve(sql, space, week, player, host.now())
            for sunday in (shifted(week, -1), shifted(week, 6)):
                if posted_day := await posted_days.first_after(sql, space, sunday):
                    await jobs.schedule(sql, "recap", space, posted_day, host.now())
