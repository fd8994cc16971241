"""`/race`, and each thing that a racer can do."""

from dataclasses import replace

from bot.features.race import live, message, queries
from bot.features.race.mode import RACE
from bot.features.race.placings import has_finished
from bot.features.race.queries import LOBBY, MOST_RACERS, OVER, RUNNING, Race, Racer
from bot.features.standings.bars import check_not_barred
from bot.host import Host
from bot.host.blocks import Text
from bot.host.command import Command, Scene
from bot.host.games import instances, starting
from bot.host.games.reopening import reopen
from bot.host.options import LEVEL, PUZZLE, Option, read_id
from bot.host.reply import Refused, Reply
from bot.host.request import Request
from bot.host.spans import say
from bot.host.times import MINUTE
from bot.store.records import new_id
from puzzles.contract import Options
from puzzles.i18n import N_, _, speaking
from puzzles.registry import PUZZLES

LOBBY_MINUTES = 30
DEFAULT_MINUTES = 10
MOST_MINUTES = 60


async def _scene(host: Host, request: Request, options: Options) -> Scene:
    """A racer's board is private. Everything else is for the channel."""
    return Scene(private=options.get("action") == "play")


async def race(host: Host, request: Request, options: Options) -> Reply:
    action = options.get("action")
    found = await _find(host, request, options.get("id"))
    if found and found.state == RUNNING and not options:
        action = "standings"  # Also if it turns out to have just ended: its result has not been seen yet.
    if found:
        found = await live.settled(host, found)

    if action is None:
        found = await _show_or_open(host, request, options, found)
    elif found is None:
        raise Refused(say("There is no race here. Open one with `/race`."))
    elif action == "play":
        return await _play(host, request, found)
    elif action == "rematch":
        found = await _open(host, request, found.puzzle, found.level, found.minutes)
    elif action in _CHANGES:
        await _CHANGES[action](host, request, found)

    reply = await _as_it_stands(host, request, found.id)
    reply.in_place = "id" in options and action != "rematch"
    return reply


async def _find(host: Host, request: Request, race_id: int | None) -> Race | None:
    """The race of the button that was clicked, or else the channel's latest. A lobby lapses."""
    if race_id is None:
        found = await queries.latest_in(host.store.read, request.space, request.channel)
    else:
        found = await queries.get(host.store.read, request.space, race_id)
    lapsed = found is not None and found.state == LOBBY and found.is_out_of_time(host.now())
    return None if lapsed else found


async def _as_it_stands(host: Host, request: Request, race_id: int) -> Reply:
    found = await queries.get(host.store.read, request.space, race_id)
    with speaking(request.audience.language):
        if found is None:
            return Reply.of(Text(_("Everyone left, so the race is off.")))
        return await message.compose(host, await live.settled(host, found))


async def _show_or_open(host: Host, request: Request, options: Options, latest: Race | None) -> Race:
    if latest and latest.request == request.id:
        return latest  # The request came twice.
    if latest and latest.state != OVER:
        if options:
            raise Refused(say("This channel has a race already. `/race` shows it."))
        return latest
    puzzle = options.get("puzzle", next(iter(PUZZLES)))
    return await _open(
        host, request, puzzle, options.get("level", "easy"), options.get("minutes", DEFAULT_MINUTES)
    )


async def _open(host: Host, request: Request, puzzle: str, level: str, minutes: int) -> Race:
    """Open a lobby and join it. If somebody else has just opened one, join that."""
    if not 1 <= minutes <= MOST_MINUTES:
        raise Refused(_("A race can last 1 to 60 minutes."))
    await check_not_barred(host, request)
    now = host.now()
    lobby = Race(
        id=new_id(now),
        space=request.space,
        channel=request.channel,
        request=request.id,
        puzzle=puzzle,
        level=level,
        minutes=minutes,
        ends_at=now + LOBBY_MINUTES * MINUTE,
    )
    await queries.open_lobby(host.store, lobby, now)
    lobby = await queries.latest_in(host.store.read, request.space, request.channel) or lobby
    await _join(host, request, lobby)
    return lobby


async def _join(host: Host, request: Request, race: Race) -> None:
    await check_not_barred(host, request)
    await queries.join(host.store, race, request.player, request.name, host.now())
    racers = await queries.racers(host.store.read, race)
    if all(racer.player != request.player for racer in racers):
        raise Refused(_("This race has started, or has its {n} players already.", n=MOST_RACERS))


async def _leave(host: Host, request: Request, race: Race) -> None:
    if not has_finished(await _own_entry(host, request, race)):
        await queries.leave(host.store, race, request.player)


async def _start(host: Host, request: Request, race: Race) -> None:
    await _own_entry(host, request, race)
    if race.state != LOBBY:
        return
    if len(await queries.racers(host.store.read, race)) < 2:
        raise Refused(say("A race needs at least two players. Others can use Join, or `/race join`."))
    instance = await instances.fresh(host, request.owner, race.puzzle, {"level": race.level}, ranked=True)
    now = host.now()
    sealed = replace(instance, sealed_until=now + race.minutes * MINUTE)
    await queries.start(host.store, race, sealed, request.message, now)


_CHANGES = {"join": _join, "leave": _leave, "start": _start}


async def _play(host: Host, request: Request, race: Race) -> Reply:
    racer = await _own_entry(host, request, race)
    if request.exposed:
        raise Refused(_("Race boards are private. Tap Open my board, or use the slash command."))
    if racer.game:
        return await reopen(host, request, racer.game)
    if race.state == LOBBY:
        raise Refused(_("The race has not started yet."))
    instance = await host.store.instances.get(race.instance)
    if race.state == OVER or racer.gone or instance is None:
        raise Refused(_("This race is over for you."))
    await check_not_barred(host, request)
    game = starting.new_game(host, request, instance, RACE, race.level)
    # Everyone's clock starts with the race, not with their own first look.
    return await starting.begin_or_resume(host, request, replace(game, started_at=race.starts_at))


async def _own_entry(host: Host, request: Request, race: Race) -> Racer:
    for racer in await queries.racers(host.store.read, race):
        if racer.player == request.player:
            return racer
    raise Refused(_("You are not in this race."))


COMMAND = Command(
    "race",
    N_("Race others on one puzzle"),
    race,
    options=(
        PUZZLE,
        LEVEL,
        Option("minutes", N_("The time limit, 1 to 60"), "number"),
        Option(
            "action", N_("What to do"), choices=("join", "leave", "start", "play", "standings", "rematch")
        ),
        Option("id", "", read=read_id, hidden=True),
    ),
    example="coins medium",
    for_a_crowd=True,
    scene=_scene,
)
