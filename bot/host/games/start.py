"""Beginning a game, in any mode."""

from dataclasses import replace

from bot.host import Host, members_puzzles, seals
from bot.host.games import board
from bot.host.games.loaded import LoadedGame, abandoning
from bot.host.games.redisplay import reopen
from bot.host.messages import Reply, Request
from bot.host.mode import START, Mode
from bot.store.events import Conflict
from bot.store.records import Event, Game, Instance, new_id


def new_game(
    host: Host,
    request: Request,
    instance: Instance,
    mode: Mode,
    level: str,
    *,
    day: str = "",
    privacy_asked_for: bool = False,
) -> Game:
    """A game that is not stored yet."""
    now = host.now()
    return Game(
        instance=instance,
        id=new_id(now),
        space=request.space,
        player=request.player,
        name=request.name,
        mode=mode.name,
        level=level,
        private=mode.is_private(privacy_asked_for),
        day=day,
        started_at=now,
        channel=request.channel if mode.belongs_to_channel else 0,
    )


async def begin(host: Host, request: Request, game: Game, replacing: Game | None = None) -> LoadedGame:
    """Store a new game, and abandon the one that it replaces. Raises `Conflict` if a twin got there first."""
    await seals.check_start(host, request, game)
    if await members_puzzles.has_seen(host, game.instance, game.player):
        game = replace(game, seen=True)
    event = Event(request.id, request.player, START)
    unstarted = LoadedGame.of(game)
    started = unstarted.after(event, host.now())
    changes = [unstarted.change_to(started, event, request)]
    if replacing:
        # A request is logged only once, so its other event goes under a name of its own.
        changes.insert(0, abandoning(replacing, request, f"{request.id}+", host.now()))
    await host.store.events.append(*changes)
    return started


async def begin_or_resume(host: Host, request: Request, game: Game) -> Reply:
    """Start a game on an instance that several players get. If two requests try at once, both get one game."""
    try:
        started = await begin(host, request, game)
    except Conflict:
        twin = await host.store.games.latest_on(game.instance.id, request.player, [game.mode])
        return await reopen(host, request, twin or game)
    return await board.show(host, request, started)
