"""`/temple`: members take turns to find the one right next move of a tower that outlasts the world."""

from dataclasses import replace
from functools import partial

from bot.host import Host, play, starting
from bot.host.messages import Picture, Reply, Request
from bot.host.words import moment
from bot.store.games import Conflict
from bot.store.temples import Monk
from puzzles.contract import Options, Relay
from puzzles.errors import Illegal
from puzzles.i18n import _
from puzzles.text import literal

COOLDOWN = 5 * 60 * 1000
_YEAR = 31_556_952_000


async def visit(host: Host, request: Request, options: Options, relay: Relay) -> Reply:
    temples, now, request.private = host.store.temples, host.now(), False
    monk, moves = await temples.monk(request.space, request.player), (await temples.get(request.space)).moves
    if "move" not in options or monk.request == request.id:
        return await _show(host, request, options, relay)
    await starting.check_not_barred(host, request)
    if now < monk.next_at:
        raise Illegal(_("A monk rests between turns. Your next is {time}.", time=moment(monk.next_at, "R")))
    try:
        if options.get("at", moves) != moves:
            raise Conflict
        right = relay.is_next(moves, options["move"])
        await temples.guess(
            request.space, request.player, request.name, Monk(now + COOLDOWN, request.id), moves, right, now
        )
    except Conflict:
        aside = play.overtaken_note()
        return replace(await _show(host, request, options, relay), ok=False, aside=aside)
    if not right:
        text = _(
            "That move is legal, but it would waste time. Your next turn is {time}.",
            time=moment(now + COOLDOWN, "R"),
        )
        return Reply(text, ok=False, private=True)
    return await _show(host, request, options, relay, moved=True)


async def _show(host: Host, request: Request, options: Options, relay: Relay, moved: bool = False) -> Reply:
    request.answer_in(private=False)
    temple, monks = (
        await host.store.temples.get(request.space),
        await host.store.temples.top(request.space, 5),
    )
    lines = [
        _("**🛕 The temple** · when all 64 disks stand on C, the world ends."),
        _("🔔 {name} found the right move.", name=literal(request.name)) if moved else "",
        _("**{moves:,}** of {length:,} moves", moves=temple.moves, length=relay.length),
    ]
    if temple.moves:
        years = (
            (relay.length - temple.moves)
            * max(COOLDOWN, host.now() - temple.started_at)
            // temple.moves
            // _YEAR
        )
        lines.append(
            _("At this pace the world ends in {years:,} years.", years=round(years, 3 - len(str(years))))
        )
    if monks:
        lines.append(
            _(
                "Top monks: {monks}",
                monks=" · ".join(f"{literal(name)} **{moves:,}**" for name, moves in monks),
            )
        )
    lines.append(
        _(
            "-# Find the one right next move: tap it, or type `/temple AB`. "
            "Right or wrong, you then rest for {minutes} minutes.",
            minutes=COOLDOWN // 60_000,
        )
    )
    diagram = relay.diagram(temple.moves)
    return Reply(
        "\n".join(line for line in lines if line),
        picture=Picture(partial(relay.picture, temple.moves), diagram, lambda: diagram),
        controls=relay.controls(temple.moves, f"temple at:{temple.moves}"),
        in_place="at" in options,
    )
