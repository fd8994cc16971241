"""Which game a request means, and whether it may be played from there."""

from bot.host import Host
from bot.host.feature import mode_of, modes
from bot.host.inputs.command import Scene
from bot.host.inputs.options import Option, read_id
from bot.host.messages import Request
from bot.host.refusals import Refused
from bot.host.replies.control_ids import Pin
from bot.host.replies.spans import CommandLine, joined, say
from bot.store.records import Game
from puzzles.contract import Options
from puzzles.controls import MENU_SIZE, Action, Button
from puzzles.i18n import _, comma
from puzzles.registry import PUZZLES

GAME = Option("game", "", read=read_id, hidden=True)
"""For a control that names a game other than the one on its own message."""


async def at_the_game(host: Host, request: Request, options: Options, puzzle: str = "") -> Scene:
    """The scene of a command about a game: its answer is as private as the game is."""
    return scene_of(await find(host, request, puzzle))


async def at_the_game_to_show(host: Host, request: Request, options: Options) -> Scene:
    """`/board` shows the game that a control names. Otherwise it prefers an open game to a finished one."""
    if "game" in options:
        return scene_of(await _clicked(host, request, Pin(options["game"])))
    game = await find(host, request)
    if game.is_open or request.pin:
        return scene_of(game)
    return scene_of(next(iter(await in_progress(host, request)), game))


async def in_progress(host: Host, request: Request) -> list[Game]:
    """The player's own games that they could go on with here, the last moved first."""
    own_modes = [
        name for name, mode in modes().items() if mode.is_offered_again and not mode.belongs_to_channel
    ]
    games = await host.store.games.open_of(request.space, request.player, own_modes, most=MENU_SIZE)
    shown = [game for game in games if game.puzzle in PUZZLES and not (game.private and request.exposed)]
    return [game for game in shown if not mode_of(game).is_late(game, host.now())]


def scene_of(game: Game) -> Scene:
    return Scene(private=bool(game.private), game=game)


async def find(host: Host, request: Request, puzzle: str = "") -> Game:
    """The game whose control was clicked, or else the one that a typed command means."""
    if request.game:
        return request.game
    if request.pin:
        return await _clicked(host, request, request.pin)
    return await _game_for_typed_command(host, request, puzzle)


class NoGame(Refused):
    """The player has no game that the command could mean."""


def no_game(puzzles: list[str]) -> NoGame:
    starts = joined(comma(), map(CommandLine, puzzles))
    home = Button(_("Pick a puzzle"), Action("play"), "primary")
    return NoGame(say("You have no such game here yet. Start one: {commands}.", commands=starts), home)


def private_game() -> Refused:
    return Refused(_("That game is private, and this channel is not. Use slash commands or its buttons."))


async def _clicked(host: Host, request: Request, pin: Pin) -> Game:
    game = await host.store.games.get(pin.game)
    if game is None:
        raise Refused(say("That game is gone. `/help` shows how to start another."))
    if not mode_of(game).may_move(game, request):
        raise Refused(say("That board is another player's. Start your own with `/{name}`.", name=game.puzzle))
    return game


async def _game_for_typed_command(host: Host, request: Request, puzzle: str) -> Game:
    """The game that the player touched last, unless this channel's own game is the likelier one."""
    games = host.store.games
    channel_modes = [name for name, mode in modes().items() if mode.belongs_to_channel]
    found = await games.candidates(request.space, request.player, puzzle, request.channel, channel_modes)
    found = [game for game in found if puzzle in ("", game.puzzle)]

    touched = found[0] if found else None
    must_hide = bool(touched and touched.private and request.exposed)
    if must_hide:
        touched = await games.last_public(request.space, request.player, puzzle)

    for game in found:
        if game.mode in channel_modes and game.is_open and game.channel == request.channel:
            return touched if touched and _beats_channel_game(touched, game, request) else game
    if must_hide and not (touched and touched.is_open):
        raise private_game()
    if touched is None:
        raise no_game([puzzle] if puzzle else list(PUZZLES))
    return touched


def _beats_channel_game(touched: Game, channels_game: Game, request: Request) -> bool:
    """A player's own open game wins if they have moved in it since the channel's began, except in a thread."""
    if request.parent or mode_of(touched).belongs_to_channel:
        return False
    return touched.is_open and touched.moved_at > channels_game.started_at
