"""Starting a shared game, in a thread of its own where the bot may make one."""

from contextlib import suppress

from bot.features.together.mode import TOGETHER
from bot.host import Host
from bot.host.games import board, instances, start
from bot.host.games.redisplay import reopen
from bot.host.inputs.command import Command
from bot.host.inputs.options import LEVEL, PUZZLE
from bot.host.messages import Reply, Request
from bot.host.notifier import Undeliverable
from bot.host.refusals import Refused
from bot.host.replies.blocks import Controls, Text
from bot.host.replies.spans import Channel, Rich, Verbatim, say
from bot.host.replies.wording import puzzle_name
from bot.store.database import UNORDERED
from bot.store.events import Conflict
from bot.store.records import Game
from puzzles.contract import Options
from puzzles.controls import Action, Button
from puzzles.i18n import N_, _, speaking
from puzzles.registry import PUZZLES


async def together(host: Host, request: Request, options: Options) -> Reply:
    if played_in := await host.store.games.of_request(request.id):
        return await _show(host, request, played_in)
    if current := await _open_game(host, request):
        if options:
            raise _has_one_already(request, current)
        return await _show(host, request, current)

    puzzle = options.get("puzzle", next(iter(PUZZLES)))
    level = options.get("level", "medium")
    instance = await instances.to_practise(host, request, puzzle, {"level": level})
    game = start.new_game(host, request, instance, TOGETHER, level)
    try:
        started = await start.begin(host, request, game)
    except Conflict:
        raise _has_one_already(request, await _open_game(host, request)) from None

    first_board = await board.show(host, request, started)
    if not request.parent and host.notifier.may_thread(request.channel):
        # The game is stored already, so whatever fails from here on, it can be played in the channel.
        with speaking(request.audience.language), suppress(Undeliverable, OSError):
            thread = await _move_to_thread(host, game, first_board)
            return Reply.of(Text(_board_is_in(thread)), summary=first_board.summary)
    return first_board


async def _open_game(host: Host, request: Request) -> Game | None:
    """The one that is played here, or else the one that went from here into a thread."""
    for place in ("g.channel", "COALESCE(g.moved_from, g.channel)"):
        where = f"WHERE g.space = ? AND {place} = ? AND g.mode = 'shared' AND g.status = 'open'"
        if game := await host.store.games.first(where, request.space, request.channel):
            return game
    return None


async def _show(host: Host, request: Request, game: Game) -> Reply:
    """The board, or the way to its thread. The button is there because a thread can be locked or deleted."""
    shown = await reopen(host, request, game)
    if game.channel == request.channel:
        return shown
    with speaking(request.audience.language):
        fetch = Button(_("Show it here"), Action("board", on_board=True))
        pointer = Text(_board_is_in(game.channel))
    return Reply.of(pointer, Controls([[fetch]]), pin=shown.pin, summary=shown.summary)


def _board_is_in(thread: int) -> Rich:
    return say("The board is in {thread}.", thread=Channel(thread))


def _has_one_already(request: Request, game: Game | None) -> Refused:
    reason = say("This channel has a shared game already. Finish it first; `/together` shows it.")
    if game is None:
        return Refused(reason)
    if game.channel != request.channel:
        return Refused((reason, " ", _board_is_in(game.channel)))
    return Refused(reason, Button(_("Show it here"), Action("board", {"game": game.id}), "primary"))


async def _move_to_thread(host: Host, game: Game, first_board: Reply) -> int:
    title = puzzle_name(game.puzzle)
    opening = say("🤝 {name} started {puzzle} for everyone.", name=Verbatim(game.name), puzzle=title)
    message = await host.notifier.send(game.channel, Reply.of(Text(opening)), f"together {game.id}")
    thread = await host.notifier.thread(game.channel, message, title)
    await host.notifier.send(thread, first_board, f"board {game.id}")
    async with host.store.transaction(UNORDERED) as sql:
        await sql("UPDATE games SET channel = ?, moved_from = ? WHERE id = ?", thread, game.channel, game.id)
    return thread


COMMAND = Command(
    "together",
    N_("Solve one board with the whole channel"),
    together,
    options=(PUZZLE, LEVEL),
    example="puzzle:skeleton",
    for_a_crowd=True,
)
