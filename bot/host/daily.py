"""Daily puzzles: making them, playing them, sharing a result, and their solutions."""

from contextlib import suppress

from bot.host import Host, calendar, finding, play, starting
from bot.host.boards import card, title
from bot.host.calendar import HOUR, level_on, shifted
from bot.host.instances import fresh, opening_view, rules_of
from bot.host.messages import Picture, Reply, Request
from bot.host.notifier import Undeliverable
from bot.host.table import Table
from bot.host.words import level_name, moment, puzzle_name
from bot.store.days import GRACE, Day
from bot.store.records import Instance
from bot.store.servers import Server
from puzzles.contract import Options, load
from puzzles.controls import Button
from puzzles.errors import Illegal
from puzzles.i18n import _
from puzzles.registry import PUZZLES
from puzzles.text import literal

ARCHIVE_DAYS = 366


def chosen(server: Server) -> list[str]:
    return [name for name in PUZZLES if name in server.puzzles.split() or not server.puzzles]


async def puzzles_of(
    host: Host, owner: object, today: Day, day: str, names: list[str]
) -> dict[str, Instance]:
    """A day's puzzles, made and stored first if they are new. Those stored earlier are included."""
    stored = await host.store.days.puzzles(today.space, day)
    if missing := [name for name in names if name not in stored]:
        # The store sets the exact time once the day has begun.
        sealed_until = today.ends_at + 7 * 24 * HOUR if day >= today.day else 0
        for name in missing:
            instance = await fresh(host, owner, name, {"level": level_on(day)}, sealed_until, ranked=True)
            await host.store.days.add_puzzle(today.space, day, instance)
        stored = await host.store.days.puzzles(today.space, day)
    return {name: stored[name] for name in PUZZLES if name in stored}


def date_of(options: Options, today: Day, default: int = 0) -> str:
    """The `date` option, which is a date or a number of days from today."""
    date = options.get("date", default)
    day: str = shifted(today.day, date) if isinstance(date, int) else date
    if day > today.day:
        raise Illegal(_("{day} has not begun here. Today's puzzle day is {today}.", day=day, today=today.day))
    return day


def announcement(day: str, puzzles: dict[str, Instance], ends_at: int | None) -> Reply:
    """The rules of a day's puzzles, so that nobody reads them on the clock, and a Play button for each."""
    lines = ["**" + _("Daily puzzles · {day} · {level}", day=day, level=level_name(level_on(day))) + "**"]
    for name, instance in puzzles.items():
        lines += [f"**{puzzle_name(name)}**", *rules_of(instance)]
    if ends_at:
        lines.append(
            _(
                "-# Play is private. Your clock starts at Play, and only your first attempt ranks. "
                "Start by {end}; you then have {minutes} minutes more to finish.",
                end=moment(ends_at),
                minutes=GRACE // 60_000,
            )
        )
    buttons = [
        Button(
            _("Play {puzzle}", puzzle=_(PUZZLES[name].title)), f"|daily puzzle:{name} date:{day}", "primary"
        )
        for name in puzzles
    ]
    return Reply("\n".join(lines), controls=[buttons])


async def daily(host: Host, request: Request, options: Options) -> Reply:
    today = await calendar.today(host, request.space)
    day, name = date_of(options, today), options.get("puzzle")
    if day < shifted(today.day, -ARCHIVE_DAYS):
        raise Illegal(_("Past dailies go back {n} days.", n=ARCHIVE_DAYS))
    names = chosen(await host.store.servers.get(request.space))
    puzzles = await puzzles_of(host, request.player, today, day, [n for n in names if name in (None, n)])
    if name and name not in puzzles:
        raise Illegal(
            _("This server has no daily {puzzle}. `/daily` shows what it has.", puzzle=puzzle_name(name))
        )
    if name and not request.exposed:
        return await _play(host, request, puzzles[name], day, today)

    reply = announcement(day, puzzles, today.ends_at if day == today.day else None)
    reply.private = not request.exposed
    if not request.in_discord:
        reply.text += "\n" + " · ".join(f"`/daily {name}`" for name in puzzles)
    return reply


async def _play(host: Host, request: Request, instance: Instance, day: str, today: Day) -> Reply:
    """Resume the player's game, or start their one ranked attempt, or else an unranked replay."""
    store, sealed = host.store, host.now() < instance.sealed_until
    game = await store.games.latest_on(instance.id, request.player)
    if game and (sealed or game.status == "open"):
        return await play.reopen(host, request, game)
    if sealed and day != today.day:
        raise Illegal(
            _("That day is over. It opens for unranked play at {time}.", time=moment(instance.sealed_until))
        )
    game = starting.new_game(host, request, instance, "daily" if sealed else "archive", level_on(day), day)
    return await starting.begin_or_resume(host, request, game)


async def share(host: Host, request: Request, options: Options) -> Reply:
    """Put a finished daily's card in the day's thread; failing that, in the channel where it was asked for."""
    table = Table.of(await finding.find(host, request))
    game = table.game
    if not await host.store.standings.set_shared(game.id, True):
        raise Illegal(_("You have shared this result already."))
    request.answer_in(private=False)
    message = Reply(f"{title(game)} · {literal(game.name)}\n{card(table)}")
    post = await host.store.days.post(game.space, game.day)
    try:
        if post and post.message:
            with suppress(Undeliverable):
                thread = await host.notifier.thread(
                    post.channel, post.message, _("Results for {day}", day=game.day)
                )
                await host.notifier.send(thread, message, f"card {game.id}")
                request.answer_in(private=True)
                return Reply(_("Shared in {thread}.", thread=f"<#{thread}>"), private=True)
    except BaseException:
        await host.store.standings.set_shared(game.id, False)
        raise
    return message


async def solutions(host: Host, request: Request, options: Options) -> Reply:
    today = await calendar.today(host, request.space)
    day = date_of(options, today, default=-1)
    stored = await host.store.days.puzzles(request.space, day)
    names = [name for name in PUZZLES if name in stored]
    name = options.get("puzzle") or next(iter(names), "")
    if name not in stored:
        raise Illegal(_("There was no such daily here on {day}.", day=day))
    if host.now() < stored[name].sealed_until:
        raise Illegal(
            _(
                "Solutions open at {time}, when the day and its grace are over.",
                time=moment(stored[name].sealed_until),
            )
        )
    puzzle, view = PUZZLES[name], opening_view(stored[name], reveal=True)
    text = await host.workers.run(
        request.player, puzzle.solution, load(puzzle.instance_type, stored[name].body)
    )
    tabs = [
        Button(
            puzzle_name(other),
            f"@{request.player}|solutions puzzle:{other} date:{day}",
            disabled=other == name,
        )
        for other in names
    ]
    return Reply(
        f"**{puzzle_name(name)}** · {_('solution for {day}', day=day)}\n{text}".strip(),
        private=True,
        picture=Picture(view.picture, view.alt(), view.diagram),
        controls=[tabs],
    )
