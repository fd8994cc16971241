"""`/race`, and each thing that a racer can do."""

from dataclasses import replace

from bot.features.race import answers, live, message, queries
from bot.features.race.ending import has_ended, settled
from bot.features.race.mode import RACE
from bot.features.race.placings import is_playing
from bot.features.race.queries import LOBBY, MOST_RACERS, OVER, RUNNING, Race, Racer
from bot.features.standings.bars import check_not_barred
from bot.host import Host, members_puzzles, questions, seals
from bot.host.command import Command, Scene
from bot.host.games import finding, instances, starting
from bot.host.games.reopening import reopen
from bot.host.members_puzzles import MembersPuzzle
from bot.host.options import LEVEL, PUZZLE, SURE, WORDS, Option, read_id
from bot.host.reply import Refused, Reply
from bot.host.request import Request
from bot.host.spans import Quoted, say
from bot.host.times import MINUTE
from bot.parsing.when import lengths
from bot.store.records import Instance, new_id
from puzzles.contract import Options
from puzzles.i18n import N_, _, speaking
from puzzles.registry import PUZZLES

LOBBY_MINUTES = 30
DEFAULT_MINUTES = 10
MOST_MINUTES = 60


async def _scene(host: Host, request: Request, options: Options) -> Scene:
    """A new lobby, a click on the live message and a result are for the channel. The rest is for the racer."""
    action = options.get("action")
    if action == "play" and request.exposed:
        raise Refused(_("Race boards are private. Tap Open my board, or use the slash command."))
    if action == "play" or options.get("aside") or request.pin:
        return Scene(private=True)
    if request.exposed:
        return Scene(private=False)
    if _is_public_click(options):
        race = await _find(host, request, options) if action == "leave" else None
        return Scene(private=race is not None and race.state == RUNNING)  # Leaving that is asked about first.
    race = await queries.latest_in(host.store.read, request.space, request.channel)
    if race is None or race.request == request.id or not live.is_kept_current(race):
        return Scene(private=False)
    return Scene(private=not has_ended(race, await queries.racers(host.store.read, race), host.now()))


def _is_public_click(options: Options) -> bool:
    """Whether a button was clicked on the race's lobby or standings in the channel."""
    return "id" in options and options.get("action") in _CHANGES and not options.get("aside")


async def race(host: Host, request: Request, options: Options) -> Reply:
    action = options.get("action")
    found = await _find(host, request, options)
    if found and found.state == RUNNING and not options:
        action = "standings"  # Also if it turns out to have just ended: its result has not been seen yet.
    if found and request.message and not found.message and _is_public_click(options):
        await queries.adopt(host.store, found, request.message)
    if found:
        found = await settled(host, found)

    if action is None:
        found = await _show_or_open(host, request, options, found)
    elif found is None or found.is_called_off:
        raise _no_race()
    elif action == "play":
        return await _play(host, request, found)
    elif action == "rematch":
        found = await _rematch(host, request, found)
    elif action == "leave" and await _must_ask_first(host, request, options, found):
        with speaking(request.audience_for(private=not request.exposed).language):
            return message.leaving_question(found, in_public=request.exposed)
    elif action in _CHANGES:
        await _CHANGES[action](host, request, found)
    return await _answer(host, request, options, found.id)


async def _find(host: Host, request: Request, options: Options) -> Race | None:
    """The race of the board or the button that was clicked, or else the channel's latest."""
    if request.pin:
        return await queries.of_game(host.store.read, await finding.find(host, request))
    if "id" in options:
        return await queries.get(host.store.read, request.space, options["id"])
    return await queries.latest_in(host.store.read, request.space, request.channel)


def _no_race() -> Refused:
    return Refused(say("There is no race here. Open one with `/race`."))


async def _answer(host: Host, request: Request, options: Options, race_id: int) -> Reply:
    race = await queries.get(host.store.read, request.space, race_id)
    if race is None:
        raise _no_race()
    race = await settled(host, race)
    if _is_public_click(options):
        return await answers.in_place(host, request, race)
    if race.request == request.id and not request.audience.private:
        return await answers.as_new_message(host, request, race)
    reply = await answers.as_copy(host, request, race)
    reply.in_place = bool(options.get("aside"))
    return reply


async def _show_or_open(host: Host, request: Request, options: Options, latest: Race | None) -> Race:
    if latest and latest.request == request.id:
        return latest  # The request came twice.
    if latest and latest.state != OVER:
        if options:
            raise Refused(say("This channel has a race already. `/race` shows it."))
        return latest
    minutes = options.get("minutes", DEFAULT_MINUTES)
    if "title" in options:
        own = await _members_puzzle(host, request, options["title"])
        return await _open(host, request, own.puzzle, own.level, "", minutes, submission=own.id)
    level = options.get("level", "easy")
    words = options.get("words", "")
    with_that_list = [name for name in PUZZLES if "words" in instances.options_for(name, level, words)]
    puzzle = options.get("puzzle", next(iter(with_that_list or PUZZLES)))
    return await _open(host, request, puzzle, level, words if puzzle in with_that_list else "", minutes)


async def _members_puzzle(host: Host, request: Request, title: str) -> MembersPuzzle:
    """A race would spend a puzzle that managers may be keeping, so until it is published only they can ask for it."""
    found = await members_puzzles.named(host, request.space, title)
    if found is None or not (found.is_published or request.may_organise):
        raise Refused(
            say(
                "No member's puzzle {title} is open for a race. `/author list` shows those that are.",
                title=Quoted(title),
            )
        )
    await members_puzzles.check_not_booked(host, request.space, found.id)
    if await members_puzzles.for_ranked_play(host, request.space, found.id, sealed_until=0) is None:
        raise seals.in_ranked_play()
    return found


async def _rematch(host: Host, request: Request, race: Race) -> Race:
    if latest := await queries.latest_in(host.store.read, request.space, request.channel):
        await settled(host, latest)  # So that a lobby that has lapsed is not in the way.
    return await _open(host, request, race.puzzle, race.level, race.words, race.minutes)


async def _open(
    host: Host, request: Request, puzzle: str, level: str, words: str, minutes: int, submission: int = 0
) -> Race:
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
        words=words,
        minutes=minutes,
        language=request.public_language,
        opened_at=now,
        ends_at=now + LOBBY_MINUTES * MINUTE,
        submission=submission,
    )
    await queries.open_lobby(host.store, lobby, request)
    opened = await queries.latest_in(host.store.read, request.space, request.channel) or lobby
    if opened.id != lobby.id:
        await _join(host, request, opened)
    return opened


async def _join(host: Host, request: Request, race: Race) -> None:
    await check_not_barred(host, request)
    await queries.join(host.store, race, request, host.now())
    racers = await queries.racers(host.store.read, race)
    if all(racer.player != request.player for racer in racers):
        raise Refused(_("This race has started, or has its {n} players already.", n=MOST_RACERS))


async def _must_ask_first(host: Host, request: Request, options: Options, race: Race) -> bool:
    """No single tap or command costs a rank. The terminal never asks."""
    if race.state != RUNNING or not questions.must_confirm(request, options):
        return False
    return is_playing(await _own_entry(host, request, race))


async def _leave(host: Host, request: Request, race: Race) -> None:
    if is_playing(await _own_entry(host, request, race)):
        await queries.leave(host.store, race, request.player)


async def _start(host: Host, request: Request, race: Race) -> None:
    await _own_entry(host, request, race)
    if race.state != LOBBY:
        return
    players = [racer.player for racer in await queries.racers(host.store.read, race)]
    if len(players) < 2:
        raise Refused(say("A race needs at least two players. Others can use Join, or `/race action:join`."))
    instance = await _puzzle_for(host, request, race)
    seen_by = [player for player in players if await members_puzzles.has_seen(host, instance, player)]
    now = host.now()
    sealed = replace(instance, sealed_until=now + race.minutes * MINUTE)
    await queries.start(host.store, race, sealed, now, seen_by)


async def _puzzle_for(host: Host, request: Request, race: Race) -> Instance:
    """If its member's puzzle can no longer be had, a generated one of that level stands in."""
    is_free = race.submission and not await members_puzzles.bookings(host, race.space, race.submission)
    if is_free and (own := await members_puzzles.for_ranked_play(host, race.space, race.submission, 0)):
        return own
    wanted = instances.options_for(race.puzzle, race.level, race.words)
    return await instances.fresh(host, request.owner, race.puzzle, wanted, ranked=True)


_CHANGES = {"join": _join, "leave": _leave, "start": _start}


async def _play(host: Host, request: Request, race: Race) -> Reply:
    racer = await _own_entry(host, request, race)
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
        Option("minutes", N_("The time limit, 1 to 60"), "number", read=lengths.read_minutes),
        Option(
            "action", N_("What to do"), choices=("join", "leave", "start", "play", "standings", "rematch")
        ),
        WORDS,
        Option("title", N_("A member's puzzle, by its title or number")),
        Option("id", "", read=read_id, hidden=True),
        Option("aside", "", "flag", hidden=True),  # The button is not on the race's live message.
        SURE,
    ),
    example="puzzle:coins level:medium",
    for_a_crowd=True,
    scene=_scene,
)
