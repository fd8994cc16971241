"""Playing a game: finding the one that is meant, then reading, deciding and committing a move."""

from bot.host import Host
from bot.host.boards import ask_first, show
from bot.host.messages import Reply, Request, slip
from bot.host.table import RESIGN, START, Table
from bot.host.workers import Busy
from bot.store.games import Conflict
from bot.store.records import Event, Game, Instance, new_id
from puzzles.contract import Options, Status
from puzzles.errors import Illegal, Refusal
from puzzles.i18n import _
from puzzles.registry import PUZZLES

ATTEMPTS = 5


def crowded() -> Busy:
    return Busy(_("The board kept changing, so that was not played. Look at `/board` and try again."))


def _private() -> Illegal:
    return Illegal(_("That game is private, and this channel is not. Use slash commands or its buttons."))


async def find(host: Host, request: Request, puzzle: str = "") -> Game:
    """The game whose control was clicked, or else the one that the player touched last."""
    games = host.store.games
    if request.pin:
        game = await games.get(request.pin.game)
        if game is None or game.space != request.space:
            raise Illegal(_("That game is gone. `/help` shows how to start another."))
        if game.player != request.player:
            raise Illegal(
                _("That board is another player's. Start your own with `/{name}`.", name=game.puzzle)
            )
    else:
        game = await games.last_touched(request.space, request.player, puzzle, public_only=False)
        if game and game.private and request.exposed:
            game = await games.last_touched(request.space, request.player, puzzle, public_only=True)
            if game is None or game.status != Status.OPEN:
                raise _private()
        if game is None:
            starts = ", ".join(f"`/{name}`" for name in ([puzzle] if puzzle else PUZZLES))
            raise Illegal(_("You have no such game here yet. Start one: {commands}.", commands=starts))
    request.private = bool(game.private)
    return game


async def begin(host: Host, request: Request, game: Game, replacing: Game | None = None) -> Table:
    """Store a new game, abandoning the one that it replaces. Raises `Conflict` if a twin got there first."""
    table, first = Table.of(game).after(Event(request.id, request.player, START), game.started_at)
    ending = Event(f"{request.id}+", request.player, RESIGN)
    await host.store.games.create(
        first, Table.of(replacing).after(ending, game.started_at)[1] if replacing else None
    )
    return table


def new_game(host: Host, request: Request, instance: Instance, mode: str, level: str, day: str = "") -> Game:
    now = host.now()
    return Game(
        instance,
        new_id(now),
        request.space,
        request.player,
        request.name,
        mode,
        level,
        request.private,
        day,
        now,
    )


async def board(host: Host, request: Request, options: Options) -> Reply:
    return await reopen(host, request, await find(host, request))


async def reopen(host: Host, request: Request, game: Game, draft: tuple[str, str] | None = None) -> Reply:
    if game.private and request.exposed:
        raise _private()
    await host.store.games.touch(game, request.player, draft)
    return show(host, request, Table.of(game), draft=await host.store.games.draft(game, request.player))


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
        table, refusal = Table.of(game), None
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
            return slip(str(refusal), table.summary(host.now()))
        game = await host.store.games.get(game.id) or game
        if _is_stale(request, game):
            return _overtaken(host, request, game)
    raise crowded()


async def _commit(host: Host, request: Request, table: Table, verb: str, options: Options) -> Reply:
    puzzle = table.puzzle
    if not table.is_open:
        raise Illegal(_("That game is over. Start another with `/{name}`.", name=puzzle.name))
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
    await host.store.games.append(change)
    return show(host, request, table, table.view().news(move, outcome))


def _is_stale(request: Request, game: Game) -> bool:
    return request.pin is not None and request.pin.version not in (None, game.version)


def _overtaken(host: Host, request: Request, game: Game) -> Reply:
    """Bring the clicked board up to date, and tell the player that their click did not count."""
    reply = show(host, request, Table.of(game))
    reply.ok = False
    reply.aside = _("The board had already changed, so that tap did not count. It is up to date now.")
    return reply
