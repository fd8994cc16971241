"""The path of a move: find the game, read the move, decide its outcome, commit it, and only then answer."""

from contextlib import suppress
from functools import partial

from bot.host import Host, seals
from bot.host.feature import mode_of
from bot.host.games import board, coach
from bot.host.games.loaded import Damaged, LoadedGame, abandoning
from bot.host.games.lookup import find
from bot.host.games.redisplay import is_stale, overtaken, reopen
from bot.host.messages import Reply, Request
from bot.host.mode import HINT, RESIGN
from bot.host.refusals import Refused, refusal_reply_for
from bot.host.replies.blocks import Text
from bot.host.replies.spans import say
from bot.runtime.task_queue import Kind
from bot.store.events import Conflict
from bot.store.records import Event, Game
from puzzles.contract import Draft, Move, Options
from puzzles.errors import Refusal
from puzzles.i18n import speaking
from puzzles.typed_move import read_move
from puzzles.undo import is_default_undo

ATTEMPTS = 5
LONG_MOVE_CHARACTERS = 500


async def act(host: Host, request: Request, options: Options, verb: str, puzzle: str = "") -> Reply:
    """Play one move. If another gets into the log first, this one may be tried again on the new board."""
    game = await find(host, request, puzzle)
    for _attempt in range(ATTEMPTS):
        try:
            loaded = LoadedGame.of(game)
        except Damaged:
            if verb == RESIGN and game.is_open:
                return await _abandon_unread(host, request, game)
            raise

        refusal = None
        try:
            if not is_stale(request, game):
                return await _play(host, request, loaded, verb, options)
        except Conflict:
            pass
        except Refusal as error:
            refusal = error

        # A request that comes twice looks stale, illegal or in conflict only because it was played already.
        if played_in := await host.store.games.of_request(request.id):
            return await reopen(host, request, played_in)
        if refusal:
            return refusal_reply_for(refusal, partial(loaded.summary, host.now()))

        game = await host.store.games.get(game.id) or game
        # A click was meant for the board that it was on, and another player's move may change what a typed one means.
        if is_stale(request, game) or mode_of(game).belongs_to_channel:
            return await overtaken(host, request, game)
    raise kept_changing()


async def _play(host: Host, request: Request, loaded: LoadedGame, verb: str, options: Options) -> Reply:
    game = loaded.game
    if not game.is_open:
        raise Refused(say("That game is over. Start another with `/{name}`.", name=game.puzzle))
    loaded.mode.check_move(game, request, verb, host.now())
    if verb != RESIGN:
        await seals.check_move(host, request, game)
    if loaded.mode.needs_confirming(request, verb) and not options.get("sure"):
        return await board.show(
            host, request, loaded, draft=await _draft(host, request, loaded), confirming=verb
        )

    event = await _decide(host, request, loaded, verb, options)
    if objection := await coach.objection(host, request, loaded, event):
        event = coach.stopping(event)
    moved = loaded.after(event, host.now())
    await host.store.events.append(loaded.change_to(moved, event, request))
    draft = await _draft(host, request, moved) if verb == HINT or objection else None
    if objection:
        return await board.show(host, request, moved, draft=draft, objection=objection)
    return await board.show(host, request, moved, played=event, draft=draft)


async def _draft(host: Host, request: Request, loaded: LoadedGame) -> Draft:
    return await host.store.games.draft(loaded.game, loaded.mode.drafter(request))


async def _decide(host: Host, request: Request, loaded: LoadedGame, verb: str, options: Options) -> Event:
    """The move in its one spelling, and what the puzzle answers to it."""
    if verb == RESIGN:
        return Event(request.id, request.player, RESIGN)
    puzzle = loaded.puzzle
    move = await _read(host, request, loaded, verb, options)
    if is_default_undo(loaded.state, move):
        return Event(request.id, request.player, move)
    question = (loaded.instance, loaded.state, move)
    if puzzle.is_slow(loaded.instance, move):
        outcome = await host.workers.run(request.owner, puzzle.decide, *question, kind=Kind.MOVE)
    else:
        outcome = puzzle.decide(*question)
    return Event(request.id, request.player, move, outcome)


async def _read(host: Host, request: Request, loaded: LoadedGame, verb: str, options: Options) -> Move:
    """A long move is read in a worker, so that it holds up nobody else."""
    question = (loaded.puzzle, loaded.instance, loaded.state, verb, options)
    characters = sum(len(value) for value in options.values() if isinstance(value, str))
    if characters > LONG_MOVE_CHARACTERS:
        return await host.workers.run(request.owner, read_move, *question, kind=Kind.MOVE)
    return read_move(*question)


async def _abandon_unread(host: Host, request: Request, game: Game) -> Reply:
    with suppress(Conflict):
        await host.store.events.append(abandoning(game, request, request.id, host.now()))
    with speaking(request.audience_for(private=not request.exposed).language):
        return Reply.of(Text(board.resigned()), private=not request.exposed)


def kept_changing() -> Refused:
    return Refused(say("The board kept changing, so that was not played. Look at `/board` and try again."))
