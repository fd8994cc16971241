"""`/setup`: a server's settings, and its moderators' rulings."""

from bot.host import Host, calendar, daily
from bot.host.messages import Reply, Request
from bot.host.scoring import boards_of
from bot.host.words import moment, puzzle_name
from bot.store.records import new_id
from bot.store.rulings import Ruling
from puzzles.contract import Options
from puzzles.errors import Illegal
from puzzles.i18n import N_, _, local_name, supported
from puzzles.text import quote

_ACTIONS = {
    "void": N_("{moderator} voided {subject} for {player}."),
    "restore": N_("{moderator} restored {subject} for {player}."),
    "bar": N_("{moderator} barred {player} from ranked play and the leaderboards."),
    "unbar": N_("{moderator} lifted the bar on {player}."),
}


def _answer(request: Request, *lines: str) -> Reply:
    return Reply("\n".join(line for line in lines if line), private=not request.exposed)


async def set_daily(host: Host, request: Request, options: Options) -> Reply:
    """Options that are left out keep their values."""
    old = await host.store.servers.get(request.space)
    channel = options.get("channel") or (old.channel if old.posting else request.channel)
    role = options.get("role", old.role) if options.get("ping", True) else 0
    if missing := host.notifier.missing(request.space, channel, role):
        raise Illegal(
            _(
                "I cannot post in {channel} yet. Missing: {missing}.",
                channel=f"<#{channel}>",
                missing=", ".join(missing),
            )
        )
    await calendar.reschedule(
        host,
        old,
        posting=1,
        channel=channel,
        role=role,
        post_time=options.get("time", old.post_time if old.channel else "09:00"),
        zone=options.get("zone", old.zone),
        puzzles=options.get("puzzles", old.puzzles),
    )
    return await status(host, request, options)


async def off(host: Host, request: Request, options: Options) -> Reply:
    await host.store.servers.update(request.space, posting=0)
    return await status(host, request, options)


async def channels(host: Host, request: Request, options: Options) -> Reply:
    if "channels" in options:
        await host.store.servers.update(request.space, public_channels=options["channels"])
    return await status(host, request, options)


async def set_language(host: Host, request: Request, options: Options) -> Reply:
    await host.store.servers.update(request.space, language=options["language"].removeprefix("auto"))
    return await status(host, request, options)


async def status(host: Host, request: Request, options: Options) -> Reply:
    store = host.store
    server = await store.servers.get(request.space)
    lines = [_("Daily posts are off. `/daily` still works, and `/setup daily` turns them on.")]
    if server.posting:
        today = await calendar.today(host, request.space)
        sent, due_at = (
            await store.days.post(request.space, today.day),
            await store.jobs.due_at("post", request.space),
        )
        next_at = today.ends_at if (sent and sent.message) or due_at is None else due_at
        lines = [
            _(
                "Daily posts go to {channel} at {time}, {zone}.",
                channel=f"<#{server.channel}>",
                time=server.post_time,
                zone=quote(server.zone),
            ),
            " · ".join(map(puzzle_name, daily.chosen(server))),
            _("They ping {role}.", role=f"<@&{server.role}>") if server.role else "",
            _("Next post: now.") if next_at <= host.now() else _("Next post: {time}.", time=moment(next_at)),
        ]
    public = " ".join(f"<#{channel}>" for channel in server.public_channels.split())
    return _answer(
        request,
        *lines,
        _(
            "Public messages are in `{language}`.",
            language=supported(await host.public_locale(request.space)),
        ),
        _("Last failure, {time}: {reason}", time=moment(server.failed_at), reason=server.failure)
        if server.failure
        else "",
        _("Play is public in {channels}, and private elsewhere.", channels=public)
        if public
        else _("Play may be public in any channel."),
    )


def _ruling(host: Host, request: Request, options: Options, action: str, subject: str = "") -> Ruling:
    now, reason = host.now(), options.get("reason", "").strip()[:200]
    return Ruling(new_id(now), request.space, request.player, options["player"], action, subject, reason, now)


async def void(host: Host, request: Request, options: Options, action: str) -> Reply:
    mode, puzzle = options.get("board", "daily"), options["puzzle"]
    day = daily.date_of(options, await calendar.today(host, request.space)) if mode == "daily" else ""
    ruling = _ruling(host, request, options, action, f"{puzzle} {day or mode}")
    if not await host.store.rulings.void(ruling, mode, puzzle, day, boards_of):
        raise Illegal(_("That player has no such result for {subject}.", subject=quote(ruling.subject)))
    return _answer(request, _describe(ruling))


async def bar(host: Host, request: Request, options: Options, action: str) -> Reply:
    ruling = _ruling(host, request, options, action)
    if not await host.store.rulings.bar(ruling, boards_of):
        raise Illegal(
            _("That player is barred already.") if action == "bar" else _("That player is not barred.")
        )
    return _answer(request, _describe(ruling))


async def rulings(host: Host, request: Request, options: Options) -> Reply:
    latest = await host.store.rulings.latest(request.space, 30)
    lines = [f"{moment(ruling.made_at)} {_describe(ruling)}" for ruling in latest]
    return _answer(request, *lines or [_("No moderator has made a ruling here.")])


def _describe(ruling: Ruling) -> str:
    moderator, player = (
        f"<@{who}>" if who else _("an erased player") for who in (ruling.moderator, ruling.player)
    )
    text = _(
        _ACTIONS[ruling.action],
        moderator=moderator,
        player=player,
        subject=quote(" ".join(map(local_name, ruling.subject.split()))),
    )
    return f"{text} {quote(ruling.reason, 200)}" if ruling.reason else text
