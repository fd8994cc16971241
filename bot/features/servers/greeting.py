"""What the bot says, once, on joining a server."""

import logging

from bot.host import Host, control_ids
from bot.host.blocks import Controls, Text
from bot.host.feature import JobKind
from bot.host.notifier import Undeliverable
from bot.host.reply import Reply
from bot.host.spans import CommandLine, say
from bot.host.times import MINUTE
from bot.store import jobs
from bot.store.database import Sql
from bot.store.jobs import Job
from puzzles.controls import Action, Button
from puzzles.i18n import _

log = logging.getLogger(__name__)

TRY_FOR = 5 * MINUTE
"""After this, neither Discord nor `Notifier.find` could be trusted to notice a greeting that went out already."""

_PLAY = Action("play")


async def schedule(sql: Sql, space: int, now: int) -> None:
    await jobs.schedule(sql, JOB.name, space, subject=str(now), due_at=now)


async def _greet(host: Host, job: Job) -> None:
    scheduled_at = int(job.subject)
    channel = host.notifier.greeting_channel(job.space)
    if not channel or host.now() > scheduled_at + TRY_FOR:
        return
    try:
        if not await _was_sent(host, channel, scheduled_at):
            await host.notifier.send(channel, _greeting(), f"greeting {scheduled_at}")
    except Undeliverable as error:
        log.info("Cannot greet server %d: %s", job.space, error)


async def _was_sent(host: Host, channel: int, since: int) -> bool:
    """Where the bot may not read the history, the message's key alone keeps it from being repeated."""
    try:
        return await host.notifier.find(channel, since, control_ids.spelled(_PLAY)) is not None
    except Undeliverable:
        return False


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
        Controls([[Button(_("Play"), _PLAY, "primary")]]),
    )


JOB = JobKind("greet", _greet)
