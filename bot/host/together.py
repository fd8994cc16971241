"""`/together`: one board that a whole channel plays."""

from contextlib import suppress
from dataclasses import replace

from bot.host import Host, play, starting
from bot.host.boards import show
from bot.host.instances import fresh
from bot.host.messages import Reply, Request
from bot.host.notifier import Undeliverable
from bot.host.words import puzzle_name
from bot.store.games import Conflict
from puzzles.contract import Options
from puzzles.errors import Illegal
from puzzles.i18n import _
from puzzles.registry import PUZZLES
from puzzles.text import literal


async def together(host: Host, request: Request, options: Options) -> Reply:
    games = host.store.games
    if repeated := await games.of_request(request.id):
        return await play.reopen(host, request, repeated)
    if current := await games.open_shared(request.space, request.channel):
        if options:
            raise Illegal(_("This channel has a shared game already. Finish it first; `/together` shows it."))
        return await play.reopen(host, request, current)

    request.private = False
    name, level = options.get("puzzle", next(iter(PUZZLES))), options.get("level", "medium")
    instance = await fresh(host, request.player, name, {"level": level})
    game = replace(starting.new_game(host, request, instance, "shared", level), channel=request.channel)
    try:
        table = await starting.begin(host, request, game)
    except Conflict:
        raise Illegal(
            _("This channel has a shared game already. Finish it first; `/together` shows it.")
        ) from None
    board = show(host, request, table)
    if not request.parent and host.notifier.may_thread(request.channel):
        # The game is stored first, so whatever fails from here on, it can be played in the channel.
        with suppress(Undeliverable, OSError):
            text = _(
                "🤝 {name} started {puzzle} for everyone.",
                name=literal(request.name),
                puzzle=puzzle_name(name),
            )
            message = await host.notifier.send(request.channel, Reply(text), f"together {game.id}")
            thread = await host.notifier.thread(request.channel, message, puzzle_name(name))
            await host.notifier.send(thread, board, f"board {game.id}")
            await games.move_to(game.id, thread)
            return Reply(
                _("The board is in {thread}.", thread=f"<#{thread}>"),
                private=not request.exposed,
                summary=board.summary,
            )
    return board
