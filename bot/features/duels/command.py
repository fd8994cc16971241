"""`/duel`, and a member's duel on the home card."""

from bot.features.calendar import days
from bot.features.calendar.local_dates import monday_of
from bot.features.duels import pairing, wording
from bot.features.standings import leaderboards, rescoring
from bot.features.standings.bars import check_not_barred
from bot.features.standings.wording import leaderboard_button
from bot.host import Host
from bot.host.inputs.command import Command, in_private_if_possible
from bot.host.inputs.options import Option
from bot.host.messages import Reply, Request
from bot.host.replies.blocks import Block, Controls, Note, Text
from bot.host.replies.spans import Rich, say
from puzzles.contract import Options
from puzzles.controls import Action, Button
from puzzles.i18n import N_, _, speaking


async def duel(host: Host, request: Request, options: Options) -> Reply:
    read = host.store.read
    space, player = request.space, request.player
    today = (await days.today(host, space)).day
    if "join" in options:
        await _join_or_leave(host, request, today, options["join"])
    is_out = await pairing.has_opted_out(read, space, player)
    if not is_out:
        await check_not_barred(host, request)
    own = await wording.own_duel(host, space, today, player)

    with speaking(request.audience.language):
        blocks: list[Block] = [Text(wording.own_line(own))] if own else []
        if is_out:
            blocks.append(
                Text(say("You have left the duels, and will get no new rival. `/duel join:yes` rejoins."))
            )
        elif own is None:
            blocks.append(Text(await _why_no_rival(host, request, today)))
        if not is_out:
            rule = _(
                "Each daily that you both finish goes to the better result. Whoever has more on Sunday wins."
            )
            blocks.append(Note(rule))
        switch = Action("duel", {"join": "yes" if is_out else "no"}, reader=player)
        buttons = [
            Button(_("Today's daily"), Action("daily"), "primary"),
            leaderboard_button(_("Duels won"), "duels"),
            Button(_("Rejoin the duels") if is_out else _("Leave the duels"), switch),
        ]
    return Reply.of(*blocks, Controls([buttons]))


async def _join_or_leave(host: Host, request: Request, today: str, is_joining: bool) -> None:
    await rescoring.before_reading(host, request.space, leaderboards.DUELS)
    async with host.store.transaction(request.space) as sql:
        if is_joining:
            await pairing.opt_in(sql, request.space, request.player)
        else:
            await pairing.opt_out(sql, request.space, monday_of(today), request.player, host.now())


async def _why_no_rival(host: Host, request: Request, today: str) -> Rich:
    read, week = host.store.read, monday_of(today)
    if await pairing.rival_of(read, request.space, week, request.player):
        return _("⚔️ Your duel this week is off. You get a new rival on Monday.")
    if await pairing.is_sitting_out(read, request.space, week, request.player):
        return _(
            "⚔️ You have no rival just now. You get the next member who starts playing, or a new one on Monday."
        )
    return say("⚔️ Finish a `/daily`, and you will get a rival of your own strength.")


async def on_the_home_card(host: Host, request: Request) -> tuple[Rich, Button] | None:
    today = await days.today(host, request.space)
    own = await wording.own_duel(host, request.space, today.day, request.player)
    return (wording.own_line(own), Button(_("My duel"), Action("duel"))) if own else None


DUEL = Command(
    "duel",
    N_("See your rival of the week, and the score"),
    duel,
    options=(Option("join", N_("Set to no to leave the duels, or yes to rejoin"), "flag"),),
    scene=in_private_if_possible,
)
