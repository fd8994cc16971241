"""Starting a shared game, in a thread of its own where the bot may make one."""

from contextlib import suppress

from bot.features.together.mode import TOGETHER
from bot.host import Host
from bot.host.blocks import Text
from bot.host.command import Command
from bot.host.games import board, instances, starting
from bot.host.games.reopening import reopen
from bot.host.notifier import Undeliverable
from bot.host.options import LEVEL, PUZZLE
from bot.host.reply import Refused, Reply
from bot.host.request import Request
from bot.host.spans import Channel, Verbatim, say
from bot.host.wording import puzzle_name
from bot.store.database import UNORDERED
from bot.store.events import Conflict
from bot.store.records import Game
from puzzles.contract import Options
from puzzles.i18n import N_, speaking
from puzzles.registry import PUZZLES


async def together(host: Host, request: Request, options: Options) -> Reply:
    if played_in := await host.store.games.of_request(request.id):
        return await reopen(host, request, played_in)
    if current := await _open_game(host, request):
        if options:
            raise _has_one_already()
        return await reopen(host, request, current)

    puzzle = options.get("puzzle", next(iter(PUZZLES)))
    level = options.get("level", "medium")
    instance = await instances.fresh(host, request.owner, puzzle, {"level": level})
    game = starting.new_game(host, request, instance, TOGETHER, level)
    try:
        started = await starting.begin(host, request, game)
    except Conflict:
        raise _has_one_already() from None

    first_board = await board.show(host, request, started)
    if not request.parent and host.notifier.may_thread(request.channel):
        # The game is stored already, so whatever fails from here on, it can be played in the channel.
        with speaking(request.audience.language), suppress(Undeliverable, OSError):
            thread = await _move_to_thread(host, game, first_board)
            pointer = say("The board is in {thread}.", thread=Channel(thread))
            return Reply.of(Text(pointer), summary=first_board.summary)
    return first_board


async def _open_game(host: Host, request: Request) -> Game | None:
    where = "WHERE g.space = ? AND g.channel = ? AND g.mode = 'shared' AND g.status = 'open'"
    return await host.store.games.first(where, request.space, request.channel)


def _has_one_already() -> Refused:
    return Refused(say("This channel has a shared game already. Finish it first; `/together` shows it."))


async def _move_to_thread(host: Host, game: Game, first_board: Reply) -> int:
    title = puzzle_name(game.puzzle)
    opening = say("🤝 {name} started {puzzle} for everyone.", name=Verbatim(game.name), puzzle=title)
    message = await host.notifier.send(game.channel, Reply.of(Text(opening)), f"together {game.id}")
    thread = await host.notifier.thread(game.channel, message, title)
    await host.notifier.send(thread, first_board, f"board {game.id}")
    async with host.store.transaction(UNORDERED) as sql:
        await sql("UPDATE games SET channel = ? WHERE id = ?", thread, game.id)
    return thread


COMMAND = Command(
    "together",
    N_("Solve one board with the whole channel"),
    together,
    options=(PUZZLE, LEVEL),
    example="skeleton",
    for_a_crowd=True,
)
