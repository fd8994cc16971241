"""`/setup daily` and `/setup off`, and the daily posts' part of `/setup status`."""

import re
from contextlib import suppress
from functools import partial

from bot.features.daily import lineup, queries
from bot.features.servers import days, settings, values
from bot.features.servers.calendar import local_date, shifted, start_of
from bot.features.servers.settings import Server
from bot.features.servers.setup import setup_command, status
from bot.host import Host
from bot.host.blocks import Block, Text
from bot.host.options import Option, by_any_name, read_mention
from bot.host.reply import Refused, Reply
from bot.host.request import Request
from bot.host.spans import Channel, Markup, Quoted, Rich, Role, Time, say
from bot.host.wording import puzzle_name
from bot.runtime.line import Owner
from bot.store import jobs
from bot.store.database import Sql
from puzzles.contract import Options
from puzzles.errors import Refusal, Unreadable
from puzzles.i18n import N_, _
from puzzles.registry import PUZZLES
from puzzles.text import did_you_mean, quote, tidy

FIRST_POST_TIME = "09:00"


async def turn_on(host: Host, request: Request, options: Options) -> Reply:
    """Options that are left out keep their values."""
    old = await settings.get(host.store.read, request.space)
    channel = options.get("channel") or (old.channel if old.posting else request.channel)
    role = options.get("role", old.role) if options.get("ping", True) else 0
    if missing := host.notifier.missing(request.space, channel, role):
        raise Refused(
            say(
                "I cannot post in {channel} yet. Missing: {missing}.",
                channel=Channel(channel),
                missing=", ".join(missing),
            )
        )
    await start_posting(
        host,
        old,
        channel=channel,
        role=role,
        post_time=options.get("time", old.post_time if old.channel else FIRST_POST_TIME),
        zone=options.get("zone", old.zone),
        puzzles=options.get("puzzles", old.puzzles),
    )
    return await status(host, request, options)


async def start_posting(host: Host, old: Server, **changes: object) -> None:
    """Change the settings, the end of the current day and the time of the next post, in one commit."""
    if old.posting:
        await days.today(host, old.space)  # A day that is due begins under the old settings.
    now = host.now()
    async with host.store.transaction(old.space) as sql:
        if not (await settings.get(sql, old.space)).posting:
            await _forget_unused_day(sql, old.space, now)
        server = await settings.update(sql, old.space, posting=1, **changes)
        today = await days.follow_settings(sql, server, was_posting=old.posting, now=now)
        post_time_today = start_of(server, local_date(server.zone, now))
        first_post = min(max(now, post_time_today), today.ends_at)
        await jobs.schedule(sql, "post", old.space, "", first_post)

    # Made now, so that a popular hour has only sending to do. If that fails, the post makes them itself.
    today_is_next = first_post < today.ends_at and not await queries.was_posted(host.store.read, today)
    next_day = today.day if today_is_next else shifted(today.day, 1)
    with suppress(Refusal):
        await lineup.make(
            host, Owner(("set-up", server.space), server.space), today, next_day, lineup.chosen_by(server)
        )


async def _forget_unused_day(sql: Sql, space: int, now: int) -> None:
    """Looking at a leaderboard begins a day. If it has no puzzles, it need not hold up the first post."""
    latest = await days.current(sql, space, now)
    if latest and not await queries.puzzles(sql, space, latest.day):
        await days.forget(sql, latest)


async def turn_off(host: Host, request: Request, options: Options) -> Reply:
    await settings.change(host.store, request.space, posting=0)
    return await status(host, request, options)


async def status_of(host: Host, server: Server) -> list[Block]:
    if server.posting:
        lines = [*_schedule(server), await _next_post(host, server)]
    else:
        lines = [say("Daily posts are off. `/daily` still works, and `/setup daily` turns them on.")]
    if server.failure:
        lines.append(
            say("Last failure, {time}: {reason}", time=Time(server.failed_at), reason=Markup(server.failure))
        )
    return [Text(line) for line in lines]


def _schedule(server: Server) -> list[Rich]:
    lines = [
        say(
            "Daily posts go to {channel} at {time}, {zone}.",
            channel=Channel(server.channel),
            time=server.post_time,
            zone=Quoted(server.zone),
        ),
        " · ".join(map(puzzle_name, lineup.chosen_by(server))),
    ]
    if server.role:
        lines.append(say("They ping {role}.", role=Role(server.role)))
    return lines


async def _next_post(host: Host, server: Server) -> Rich:
    today = await days.today(host, server.space)
    due_at = await host.store.jobs.due_at("post", server.space)
    if due_at is None or await queries.was_posted(host.store.read, today):
        due_at = today.ends_at
    return _("Next post: now.") if due_at <= host.now() else say("Next post: {time}.", time=Time(due_at))


def _read_puzzles(text: str) -> str:
    """Names with spaces between, or nothing for all."""
    choices = (*PUZZLES, "all")
    typed = [word for word in re.split(r"[\s,+&/]+", tidy(text).lower()) if word not in ("", "and")]
    names = [by_any_name(choices).get(word, word) for word in typed]
    if names == ["all"]:
        return ""
    for name in names or [text]:
        if name not in PUZZLES:
            listed = ", ".join(map(quote, choices))
            fault = _(
                "`{name}` can be {choices}, but not {value}.",
                name="puzzles",
                choices=listed,
                value=quote(name),
            )
            raise Unreadable(fault + did_you_mean(name, PUZZLES))
    return " ".join(dict.fromkeys(names))


TURN_ON = setup_command(
    "daily",
    N_("Post daily puzzles in a channel"),
    turn_on,
    options=(
        Option("channel", N_("Where to post"), "channel", read=partial(read_mention, "#")),
        Option("time", N_("When, such as 9am or 21:30"), read=values.time_of_day),
        Option(
            "zone", N_("The time zone, such as America/New_York"), read=values.zone, like=values.zones_like
        ),
        Option("puzzles", N_("Which puzzles, such as: hanoi coins"), read=_read_puzzles),
        Option("role", N_("A role to ping"), "role", read=partial(read_mention, "@&")),
        Option("ping", N_("Set to no to stop pinging a role"), "flag"),
    ),
    example="#puzzles 9am Asia/Tokyo",
)

TURN_OFF = setup_command("off", N_("Stop the daily posts"), turn_off)
