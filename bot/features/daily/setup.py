"""`/setup daily` and `/setup off`."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.features.calendar import days, time_options
from bot.features.calendar.local_dates import is_day_off, local_date, next_day_on, start_of
from bot.features.daily import lineup, queries
from bot.features.roles import ping
from bot.features.servers import panel, settings
from bot.features.servers.settings import ROTATING, Server
from bot.features.servers.setup import setup_command
from bot.features.themes import theme_setup
from bot.host import Host
from bot.host.inputs import questions
from bot.host.inputs.options import SURE, WORDS, Option, read_mention
from bot.host.messages import Reply, Request
from bot.host.notifier import Undeliverable
from bot.host.refusals import Refused
from bot.host.replies.spans import Channel, Time, say
from bot.host.replies.wording import puzzle_name
from bot.parsing.lists import choices_in
from bot.parsing.when import times, weekdays, zones
from bot.runtime.task_queue import Owner
from bot.store import jobs
from bot.store.database import Sql
from puzzles.contract import Options
from puzzles.controls import Action
from puzzles.declarations import LEVELS
from puzzles.errors import Refusal, Unreadable
from puzzles.i18n import N_, _, comma
from puzzles.registry import PUZZLES
from puzzles.text import did_you_mean, quote

FIRST_POST_TIME = "09:00"
RISING = "rising"


async def turn_on(host: Host, request: Request, options: Options) -> Reply:
    """Options that are left out keep their values."""
    old = await settings.get(host.store.read, request.space)
    channel = options.get("channel") or _channel_of(host, old) or request.channel
    old_role = old.role if host.notifier.has_role(old.space, old.role) else 0
    role = options.get("role", old_role) if options.get("ping", True) else 0
    if missing := host.notifier.missing(request.space, channel, role):
        raise Refused(
            say(
                "I cannot post in {channel} yet. Missing: {missing}.",
                channel=Channel(channel),
                missing=comma().join(missing),
            )
        )
    post_time, zone_beside = times.split(options.get("time", _usual_time(old)))
    level = options.get("level", old.level)
    theme = old.theme
    if "theme" in options:
        theme = await theme_setup.choice_for_dailies(host, old.space, options["theme"])
    keeps_its_puzzles = old.puzzles_at_setup and "puzzles" not in options
    changes = {
        "channel": channel,
        "role": role,
        "post_time": post_time,
        "zone": time_options.zone_meant(options, zone_beside, old.zone, host.now()),
        "puzzles": options.get("puzzles", old.puzzles),
        "puzzles_at_setup": old.puzzles_at_setup if keeps_its_puzzles else " ".join(PUZZLES),
        "level": "" if level == RISING else level,
        "words": options.get("words", old.words),
        "weekdays": options.get("days", old.weekdays),
        "theme": theme,
    }
    if questions.must_confirm(request, options) and (
        replaced := await _replaced(host, replace(old, **changes))
    ):
        question = say(
            "These settings take away today's daily {puzzles}, which members can play now. Go ahead?",
            puzzles=comma().join(map(puzzle_name, replaced)),
        )
        kept = {**options, "channel": channel, "asked_in_public": request.exposed}
        action = Action(TURN_ON.name, await questions.keep(host, request, kept))
        return questions.confirmation(request, question, _("Yes, go ahead"), action)
    moved_end = await start_posting(host, old, **changes)
    if role and "role" in options:
        await ping.vouch_if_fit(host, request, role)
    news = [panel.saved() if old.posting else say("✅ **Daily posts are on.**")]
    if "time" in options or "zone" in options:
        news.append(time_options.time_now(changes["zone"], host.now()))
    if moved_end:
        news.append(say("⚠️ The day in progress now ends at {time}.", time=Time(moved_end)))
    if options.get("asked_in_public"):  # The panel takes the question's place.
        request = replace(request, exposed=True)
    return await panel.show(host, request, *news)


def _usual_time(server: Server) -> str:
    return server.post_time if server.channel else FIRST_POST_TIME


async def _replaced(host: Host, changed: Server) -> list[str]:
    today = await days.current(host.store.read, changed.space, host.now())
    return await lineup.replaced_by(host, changed, today) if today and host.now() < today.ends_at else []


def _channel_of(host: Host, server: Server) -> int:
    """The channel that posts last went to, or 0 if there is no such channel now."""
    with suppress(Undeliverable):
        host.notifier.missing(server.space, server.channel, 0)
        return server.channel
    return 0


async def start_posting(host: Host, old: Server, **changes: object) -> int | None:
    """Change the settings, the end of the current day and the time of the next post, in one commit.

    Returns that day's new end, if it has moved.
    """
    if old.posting:
        await days.today(host, old.space)  # A day that is due begins under the old settings.
    now = host.now()
    async with host.store.transaction(old.space) as sql:
        if not (await settings.get(sql, old.space)).posting:
            await _forget_unused_day(sql, old.space, now)
        before = await days.current(sql, old.space, now)
        server = await settings.update(sql, old.space, posting=1, **changes)
        today = await days.follow_settings(sql, server, was_posting=old.posting, now=now)
        # The day in progress can be ahead of the local date, if it began in another zone.
        post_time = start_of(server, max(today.day, local_date(server.zone, now)))
        first_post = min(max(now, post_time), today.ends_at)
        await jobs.schedule(sql, "post", old.space, "", first_post)
        await jobs.schedule(sql, "recap", old.space, today.day, now)  # Its post gives its end.

    # Made now, so that a popular hour has only sending to do. If that fails, the post makes them itself.
    is_due = first_post < today.ends_at and not is_day_off(server, today.day)
    today_is_next = is_due and not await days.was_posted(host.store.read, today)
    next_day = today.day if today_is_next else next_day_on(server, today.day)
    with suppress(Refusal):
        await lineup.make(host, Owner(("set-up", server.space), server.space), server, today, next_day)

    has_moved = before is not None and before.day == today.day and before.ends_at != today.ends_at
    return today.ends_at if has_moved else None


async def _forget_unused_day(sql: Sql, space: int, now: int) -> None:
    """Looking at a leaderboard begins a day. If it has no puzzles, it need not hold up the first post."""
    latest = await days.current(sql, space, now)
    if latest and not await queries.dailies(sql, space, latest.day):
        await days.forget(sql, latest)


async def turn_off(host: Host, request: Request, options: Options) -> Reply:
    await settings.change(host.store, request.space, posting=0)
    return await panel.show(host, request, panel.saved())


async def _schedule_as_it_stands(host: Host, request: Request, options: Options) -> tuple[Option, ...]:
    server = await settings.get(host.store.read, request.space)
    return (
        replace(_TIME, default=_usual_time(server)),
        replace(_ZONE, default=server.zone),
        replace(_DAYS, default=weekdays.written(server.weekdays)),
    )


def _read_puzzles(text: str) -> str:
    """Names with spaces between, or nothing for all."""
    choices = (*PUZZLES, "all", ROTATING)

    def not_a_puzzle(typed: str) -> Unreadable:
        listed = comma().join(map(quote, choices))
        fault = _(
            "`{name}` can be {choices}, but not {value}.", name="puzzles", choices=listed, value=quote(typed)
        )
        return Unreadable(fault + did_you_mean(typed.lower(), PUZZLES))

    names = choices_in(text, choices, not_a_puzzle)
    if "all" in names and set(names) <= {"all", ROTATING}:
        return ROTATING if ROTATING in names else ""
    if not names or "all" in names:
        raise not_a_puzzle(text)
    return " ".join(dict.fromkeys(names))


_TIME = Option("time", N_("When, such as 9am or 21:30"), read=times.read, preview=time_options.preview_time)
_ZONE = Option("zone", N_("The time zone, such as America/New_York"), read=zones.check, like=zones.like)
_DAYS = Option(
    "days",
    N_("Which days, such as: weekdays, or mon wed fri"),
    read=weekdays.read,
    like=weekdays.like,
    example=N_("mon wed fri"),
)

TURN_ON = setup_command(
    "daily",
    N_("Post daily puzzles in a channel"),
    turn_on,
    options=(
        Option("channel", N_("Where to post"), "channel", read=partial(read_mention, "#")),
        _TIME,
        _ZONE,
        Option(
            "puzzles",
            N_("Which puzzles, such as: hanoi coins. Or rotating, for one a day"),
            read=_read_puzzles,
        ),
        Option("role", N_("A role to ping"), "role", read=partial(read_mention, "@&")),
        Option("ping", N_("Set to no to stop pinging a role"), "flag"),
        Option("level", N_("One level for every day, or rising through the week"), choices=(*LEVELS, RISING)),
        WORDS,
        _DAYS,
        Option(
            "theme",
            N_("A theme for the word grids, or rotating, or none"),
            read=theme_setup.read_name,
            like=theme_setup.names_like,
            needs_name=True,  # Any words can be a theme's name.
        ),
        SURE,
    ),
    example="channel:#puzzles time:9am zone:Asia/Tokyo",
)

TURN_OFF = setup_command("off", N_("Stop the daily posts"), turn_off)

SCHEDULE = replace(TURN_ON, name="timetable", hidden=True, fields=_schedule_as_it_stands)
"""The same as `TURN_ON`, for a form that asks only when to post."""

COMMANDS = (TURN_ON, TURN_OFF, SCHEDULE)
