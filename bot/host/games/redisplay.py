"""Showing a game again without making a move in it."""

from bot.host import Host
from bot.host.feature import mode_of
from bot.host.games import board
from bot.host.games.loaded import LoadedGame
from bot.host.games.lookup import find, private_game
from bot.host.messages import Reply, Request
from bot.host.replies.blocks import Text
from bot.host.replies.spans import Markup
from bot.store.events import Pick
from bot.store.records import Game
from puzzles.contract import Options
from puzzles.i18n import _


async def show_again(host: Host, request: Request, options: Options) -> Reply:
    return await reopen(host, request, await find(host, request))


async def notes(host: Host, request: Request, options: Options) -> Reply:
    view = LoadedGame.of(await find(host, request)).view()
    return Reply.of(Text(Markup(view.notes() or view.caption(False))), card=True)


async def pick(host: Host, request: Request, options: Options) -> Reply:
    """Add a choice to the game's draft. It is not a move, so it is not logged."""
    game = await find(host, request)
    if is_stale(request, game):
        return await overtaken(host, request, game)
    name, _space, value = options["choice"].partition(" ")
    return await reopen(host, request, game, Pick(mode_of(game).drafter(request), name, value))


async def reopen(
    host: Host, request: Request, game: Game, picked: Pick | None = None, notice: str = ""
) -> Reply:
    """Show a game, and send the player's typed moves to it from now on."""
    if game.private and request.exposed:
        raise private_game()
    await host.store.events.touch(game, request.player, picked)
    loaded = LoadedGame.of(game)
    draft = await host.store.games.draft(game, loaded.mode.drafter(request))
    return await board.show(host, request, loaded, draft=draft, notice=notice)


def is_stale(request: Request, game: Game) -> bool:
    """Whether the player clicked a board that the game has since moved on from."""
    return request.pin is not None and request.pin.version not in (None, game.version)


async def overtaken(host: Host, request: Request, game: Game) -> Reply:
    return mark_overtaken(await board.show(host, request, LoadedGame.of(game)))


def mark_overtaken(reply: Reply) -> Reply:
    """The reply brings the board up to date. Beside it, tell the player that their move did not count."""
    reply.ok = False
    reply.aside = _("The board had already changed, so that move did not count. It is up to date now.")
    return reply
