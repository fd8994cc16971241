"""Which game a request means, and whether it may be played from there."""

from bot.host import Host
from bot.host.messages import Pin, Request
from bot.store.records import Game
from puzzles.contract import Status
from puzzles.errors import Illegal
from puzzles.i18n import _
from puzzles.registry import PUZZLES


def private_game() -> Illegal:
    return Illegal(_("That game is private, and this channel is not. Use slash commands or its buttons."))


async def find(host: Host, request: Request, puzzle: str = "") -> Game:
    """The game whose control was clicked, or else the one that a typed command means."""
    game = await (_clicked(host, request, request.pin) if request.pin else _meant(host, request, puzzle))
    request.private = bool(game.private)
    return game


async def _clicked(host: Host, request: Request, pin: Pin) -> Game:
    if (game := await host.store.games.get(pin.game)) is None:
        raise Illegal(_("That game is gone. `/help` shows how to start another."))
    if game.player != request.player and (game.mode, game.space) != ("shared", request.space):
        raise Illegal(_("That board is another player's. Start your own with `/{name}`.", name=game.puzzle))
    return game


async def _meant(host: Host, request: Request, puzzle: str) -> Game:
    """The game that the player touched last, unless this channel's shared game is the likelier one."""
    games = host.store.games
    found = await games.candidates(request.space, request.player, puzzle, request.channel)
    found = [game for game in found if puzzle in ("", game.puzzle)]
    game = next(iter(found), None)
    if hidden := bool(game and game.private and request.exposed):
        game = await games.last_public(request.space, request.player, puzzle)
    for shared in found:
        if (shared.mode, shared.status, shared.channel) == ("shared", Status.OPEN, request.channel):
            return game if game and not request.parent and _is_own_and_newer(game, shared) else shared
    if hidden and (game is None or game.status != Status.OPEN):
        raise private_game()
    if game is None:
        starts = ", ".join(f"`/{name}`" for name in ([puzzle] if puzzle else PUZZLES))
        raise Illegal(_("You have no such game here yet. Start one: {commands}.", commands=starts))
    return game


def _is_own_and_newer(game: Game, shared: Game) -> bool:
    return game.mode != "shared" and game.status == Status.OPEN and game.moved_at > shared.started_at
