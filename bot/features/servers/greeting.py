"""What the bot says, once, on joining a server."""

import logging

from bot.host import Host, posts
from bot.host.feature import JobKind
from bot.host.messages import Reply
from bot.host.notifier import Undeliverable
from bot.host.replies.blocks import Controls, Text
from bot.host.replies.spans import CommandLine, say
from bot.host.times import MINUTE
from bot.store import jobs
from bot.store.database import Sql
from bot.store.jobs import Job
from bot.store.posts import Key
from puzzles.controls import Action, Button
from puzzles.i18n import _

log = logging.getLogger(__name__)

TRY_FOR = 5 * MINUTE
"""A greeting that comes later than this would only puzzle people."""


async def schedule(sql: Sql, space: int, now: int) -> None:
    await jobs.schedule(sql, JOB.name, space, subject=str(now), due_at=now)


async def _greet(host: Host, job: Job) -> None:
    scheduled_at = int(job.subject)
    channel = host.notifier.greeting_channel(job.space)
    if not channel or host.now() > scheduled_at + TRY_FOR:
        return
    try:
        await posts.send_once(host, Key(job.space, "greeting", job.subject), channel, _greeting())
    except Undeliverable as error:
        log.info("Cannot greet server %d: %s", job.space, error)


def _greeting() -> Reply:
    return Reply.of(
        Text(
            say("👋 Hello! I host puzzles. Use {command} to pick one and start.", command=CommandLine("play"))
        ),
        Text(
            say(
                "For new puzzles every day, a server manager can use {command}.",
                command=CommandLine("setup daily"),
            )
        ),
        Controls(
            [[Button(_("Play"), Action("play"), "primary"), Button(_("Set up"), Action("setup status"))]]
        ),
    )


JOB = JobKind("greet", _greet)
