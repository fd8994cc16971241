"""Starting and reopening practice games."""

from contextlib import suppress

from bot.host import Host, play, starting
from bot.host.boards import show
from bot.host.instances import fresh, with_code
from bot.host.messages import Reply, Request
from bot.store.games import Conflict
from puzzles.contract import Options
from puzzles.errors import Ambiguous, Illegal
from puzzles.i18n import _
from puzzles.registry import PUZZLES


async def start(host: Host, request: Request, options: Options, name: str) -> Reply:
    """With no options, reopen the open practice game if there is one. Otherwise start afresh."""
    games, puzzle = host.store.games, PUZZLES[name]
    if repeated := await games.of_request(request.id):
        return await play.reopen(host, request, repeated)
    if not options and (current := await games.open_practice(request.space, request.player, name)):
        return await play.reopen(host, request, current)

    request.private = options.get("private", False)
    if request.private and request.exposed:
        raise Illegal(
            _("An answer to a public message cannot be private. Use the slash command `/{name}`.", name=name)
        )
    options = {key: value for key, value in options.items() if key != "private"}
    level = ""
    if options.keys() <= {"level", *puzzle.neutral_options}:
        level = options.setdefault("level", "easy")
    if "code" in options and len(options) > 1:
        raise Ambiguous(_("A code fixes the whole puzzle, so leave out the other options."))
    if "code" in options:
        instance = await with_code(host, name, options["code"])
    else:
        if puzzle.shelf(options):
            request.progress = _("⏳ None is in stock, so I am making one now.")
        instance = await fresh(host, request.player, name, options)

    game = starting.new_game(host, request, instance, "practice", level)
    for _attempt in range(play.ATTEMPTS):
        old = await games.open_practice(request.space, request.player, name)
        with suppress(Conflict):
            table = await starting.begin(host, request, game, old)
            request.answer_in(private=game.private)
            return show(host, request, table, _("-# Your unfinished game was abandoned.") if old else "")
        if repeated := await games.of_request(request.id):
            return await play.reopen(host, request, repeated)
    raise play.crowded()
