"""Beginning a game, in any mode."""

from contextlib import suppress

from bot.host import Host
from bot.host.boards import show
from bot.host.messages import Reply, Request
from bot.host.play import reopen
from bot.host.table import START, Table, abandoned
from bot.store.games import Conflict
from bot.store.records import Event, Game, Instance, new_id
from puzzles.errors import Illegal
from puzzles.i18n import _


async def check_not_barred(host: Host, request: Request) -> None:
    if await host.store.rulings.is_barred(request.space, request.player):
        raise Illegal(_("A moderator has barred you from ranked play here. Practice is still open."))


async def begin_or_resume(host: Host, request: Request, game: Game) -> Reply:
    """Start a game on a daily's or a race's instance. If two requests try at once, both get the same one."""
    if game.ranked:
        await check_not_barred(host, request)
        if await host.store.privacy.has_spent(game.instance.id, request.player):
            raise Illegal(_("You have already had your ranked attempt at this puzzle."))
    with suppress(Conflict):
        return show(host, request, await begin(host, request, game))
    return await reopen(
        host, request, await host.store.games.latest_on(game.instance.id, request.player) or game
    )


async def begin(host: Host, request: Request, game: Game, replacing: Game | None = None) -> Table:
    """Store a new game, abandoning the one that it replaces. Raises `Conflict` if a twin got there first."""
    table, first = Table.of(game).after(Event(request.id, request.player, START), host.now())
    ending = abandoned(replacing, f"{request.id}+", request.player, host.now()) if replacing else None
    await host.store.games.create(first, ending)
    return table


def new_game(host: Host, request: Request, instance: Instance, mode: str, level: str, day: str = "") -> Game:
    now, private = host.now(), request.private if mode == "practice" else mode != "shared"
    return Game(
        instance, new_id(now), request.space, request.player, request.name, mode, level, private, day, now
    )
