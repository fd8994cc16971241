"""Starting and reopening practice games."""

import secrets
from contextlib import suppress

from bot.host import Host, play
from bot.host.boards import show
from bot.host.messages import Reply, Request
from bot.host.table import RESIGN, START, Table
from bot.store.games import Conflict
from bot.store.records import Event, Game, new_id
from puzzles.contract import Options, dump
from puzzles.errors import Illegal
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
    instance = await host.workers.run(request.player, puzzle.make, options, secrets.randbits(128))

    now = host.now()
    game = Game(
        *(new_id(now), request.space, request.player, name, "practice", level, request.private, new_id(now)),
        *("", "open", 0, now, now, dump(instance), request.name),
    )
    table, first = Table.of(game).after(Event(request.id, request.player, START), now)
    for _attempt in range(play.ATTEMPTS):
        old = await games.open_practice(request.space, request.player, name)
        ending = Table.of(old).after(Event(f"{request.id}+", request.player, RESIGN), now)[1] if old else None
        with suppress(Conflict):
            await games.create(first, ending)
            return show(request, table, _("-# Your unfinished game was abandoned.") if old else "")
        if repeated := await games.of_request(request.id):
            return await play.reopen(host, request, repeated)
    raise play.crowded()
