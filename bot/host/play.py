"""Playing a game: reading, deciding and committing a move."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.host import Host
from bot.host.boards import ask_first, show
from bot.host.finding import find, private_game
from bot.host.messages import Reply, Request, slip
from bot.host.table import RESIGN, Damaged, Table, abandoned
from bot.runtime.workers import Busy
from bot.store.games import Conflict
from bot.store.records import Event, Game
from puzzles.contract import Options, Status
from puzzles.errors import Illegal, Refusal
from puzzles.i18n import _
from puzzles.text import literal

ATTEMPTS = 5
IDLE = 60 * 60 * 1000


def crowded() -> Busy:
    return Busy(_("The board kept changing, so that was not played. Look at `/board` and try again."))


async def board(host: Host, request: Request, options: Options) -> Reply:
    return await reopen(host, request, await find(host, request))


async def reopen(host: Host, request: Request, game: Game, draft: tuple[str, str] | None = None) -> Reply:
    if game.private and request.exposed:
        raise private_game()
    await host.store.games.touch(game, request.player, draft)
    table = Table.of(game)
    return await _credited(
        host, table, show(host, request, table, draft=await host.store.games.draft(game, request.player))
    )


async def pick(host: Host, request: Request, options: Options) -> Reply:
    """Note a choice that is not yet a move."""
    game = await find(host, request)
    if _is_stale(request, game):
        return _overtaken(host, request, game)
    name, _space, value = options["choice"].partition(" ")
    return await reopen(host, request, game, (name, value))


async def act(host: Host, request: Request, options: Options, verb: str, puzzle: str = "") -> Reply:
    """Play one move. The reply is made only after the move is committed."""
    game = await find(host, request, puzzle)
    for _attempt in range(ATTEMPTS):
        try:
            table, refusal = Table.of(game), None
        except Damaged:
            if verb != RESIGN or game.status != Status.OPEN:
                raise
            with suppress(Conflict):
                await host.store.games.append(abandoned(game, request.id, request.player, host.now()))
            return Reply(_("🏳️ **Resigned.** No points."), private=not request.exposed)
        try:
            if not _is_stale(request, game):
                return await _commit(host, request, table, verb, options)
        except Conflict:
            pass
        except Refusal as error:
            refusal = error
        # A repeated request looks stale or illegal, or conflicts, only because it was played already.
        if repeated := await host.store.games.of_request(request.id):
            return await reopen(host, request, repeated)
        if refusal:
            return slip(str(refusal), partial(table.summary, host.now()))
        game = await host.store.games.get(game.id) or game
        # A typed move is tried again on the new board, unless somebody else may have changed its meaning.
        if _is_stale(request, game) or game.mode == "shared":
            return _overtaken(host, request, game)
    raise crowded()


async def _commit(host: Host, request: Request, table: Table, verb: str, options: Options) -> Reply:
    puzzle = table.puzzle
    if not table.is_open:
        raise Illegal(_("That game is over. Start another with `/{name}`.", name=puzzle.name))
    if verb == RESIGN and not _may_resign(host, request, table.game):
        raise Illegal(
            _("Until it has lain idle for an hour, only its starter or a manager can end a shared game.")
        )
    costly = verb in ("hint", RESIGN) and table.game.ranked and request.in_discord
    if (costly or (verb == RESIGN and request.pin)) and not options.get("sure"):
        return ask_first(host, request, table, verb)
    move, outcome = RESIGN, ""
    if verb != RESIGN:
        move = puzzle.read(table.instance, table.state, verb, options)
        question = (table.instance, table.state, move)
        if puzzle.is_slow(table.instance, move):
            outcome = await host.workers.run(request.player, puzzle.decide, *question)
        else:
            outcome = puzzle.decide(*question)
    table, change = table.after(Event(request.id, request.player, move, outcome), host.now())
    shared = table.game.mode == "shared"
    await host.store.games.append(replace(change, actor_name=request.name) if shared else change)
    request.answer_in(private=table.game.private)
    news = table.view().news(move, outcome)
    return await _credited(
        host,
        table,
        show(host, request, table, f"{literal(request.name)}: `{move[:60]}` {news}" if shared else news),
    )


def _may_resign(host: Host, request: Request, game: Game) -> bool:
    return request.player == game.player or request.manager or host.now() > game.moved_at + IDLE


async def _credited(host: Host, table: Table, reply: Reply) -> Reply:
    """At the end of a shared game, say who made how many of its moves."""
    if table.game.mode != "shared" or table.is_open:
        return reply
    names, log = await host.store.games.names(table.game), await host.store.games.log(table.game.id)
    moves = await asyncio.to_thread(table.moves_by_player, log)
    credit = [
        f"{literal(names.get(player) or _('an erased player'))} **{count}**"
        for player, count in moves.most_common(25)
        if count
    ]
    reply.text += "\n" + _("🤝 Moves made: {credit}", credit=" · ".join(credit) or "-")
    return reply


def _is_stale(request: Request, game: Game) -> bool:
    return request.pin is not None and request.pin.version not in (None, game.version)


def _overtaken(host: Host, request: Request, game: Game) -> Reply:
    """Bring the clicked board up to date, and tell the player that their click did not count."""
    aside = overtaken_note()  # In the player's language, which the board may not be.
    return replace(show(host, request, Table.of(game)), ok=False, aside=aside)


def overtaken_note() -> str:
    return _("The board had already changed, so that move did not count. It is up to date now.")
