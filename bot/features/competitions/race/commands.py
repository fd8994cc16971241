"""`/race`, and each thing that a racer can do."""

from dataclasses import replace

from bot.features.competitions import rounds
from bot.features.competitions.race import answers, lobby, progress, refusals, wording
from bot.features.competitions.race.job import is_kept_current
from bot.features.competitions.race.placings import is_playing
from bot.features.competitions.race.progress import has_ended
from bot.features.competitions.race.records import (
    RACES,
    Race,
    Racer,
    latest_in,
    racers_in,
)
from bot.features.competitions.records import Round
from bot.host import Host, members_puzzles, seals
from bot.host.games import instances, lookup
from bot.host.inputs import questions
from bot.host.inputs.command import Command, Scene, in_private
from bot.host.inputs.options import LEVEL, PUZZLE, SURE, WORDS, Option, read_id
from bot.host.messages import Reply, Request
from bot.host.refusals import Refused
from bot.host.replies.spans import Quoted, say
from bot.parsing.when import lengths
from bot.store.submissions import Submission
from puzzles.contract import Options
from puzzles.i18n import N_, _, speaking
from puzzles.registry import PUZZLES

DEFAULT_MINUTES = 10


async def _scene(host: Host, request: Request, options: Options) -> Scene:
    """A new lobby, a click on the live message and a result are for the channel. The rest is for the racer."""
    action = options.get("action")
    if action == "play" and request.exposed:
        raise Refused(_("Race boards are private. Tap Open my board, or use the slash command."))
    is_a_look = action == "standings" and "id" in options
    if action == "play" or is_a_look or options.get("aside") or request.pin:
        return Scene(private=True)
    if request.exposed:
        return Scene(private=False)
    if _is_public_click(options):
        race = await _find(host, request, options) if action == "leave" else None
        return Scene(private=race is not None and race.is_running)  # Leaving that is asked about first.
    race = await latest_in(host.store.read, request.space, request.channel)
    if race is None or race.request == request.id or not await is_kept_current(host, race):
        return Scene(private=False)
    return Scene(private=not has_ended(race, await racers_in(host.store.read, race), host.now()))


def _is_public_click(options: Options) -> bool:
    """Whether a button was clicked on the race's lobby or standings in the channel."""
    return "id" in options and options.get("action") in _CHANGES and not options.get("aside")


async def race(host: Host, request: Request, options: Options) -> Reply:
    action = options.get("action")
    found = await _find(host, request, options)
    if found and found.is_running and not options:
        action = "standings"  # Also if it turns out to have just ended: its result has not been seen yet.
    if found:
        found = await progress.current(host, found)

    if action is None:
        found = await _show_or_open(host, request, options, found)
    elif found is None or found.is_called_off:
        raise refusals.called_off() if found or "id" in options else refusals.no_race()
    elif action == "play":
        return await _play(host, request, found)
    elif action == "rematch":
        found = await _rematch(host, request, found)
    elif action == "leave" and await _must_ask_first(host, request, options, found):
        with speaking(request.audience_for(private=not request.exposed).language):
            return wording.leaving_question(found, in_public=request.exposed)
    elif action in _CHANGES:
        await _CHANGES[action](host, request, found)
    return await _answer(host, request, options, found.id)


async def _find(host: Host, request: Request, options: Options) -> Race | None:
    """The race of the board or the button that was clicked, or else the channel's latest."""
    if request.pin:
        game = await lookup.find(host, request)
        return await RACES.of_instance(host.store.read, game.instance.id)
    if "id" in options:
        return await RACES.get(host.store.read, request.space, options["id"])
    return await latest_in(host.store.read, request.space, request.channel)


async def _answer(host: Host, request: Request, options: Options, race_id: int) -> Reply:
    race = await RACES.get(host.store.read, request.space, race_id)
    if race is None:
        raise refusals.called_off()
    race = await progress.current(host, race)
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
    if latest and not latest.is_finished:
        if options:
            raise refusals.channel_is_taken(latest)
        return latest
    minutes = options.get("minutes", DEFAULT_MINUTES)
    if "title" in options:
        own = await _members_puzzle(host, request, options["title"])
        planned = Round(own.puzzle, own.level, members_puzzle=own.id)
        return await lobby.open_or_join(host, request, planned, minutes)
    level = options.get("level", "easy")
    words = options.get("words", "")
    with_that_list = [name for name in PUZZLES if "words" in instances.options_for(name, level, words)]
    puzzle = options.get("puzzle", next(iter(with_that_list or PUZZLES)))
    planned = Round(puzzle, level, words if puzzle in with_that_list else "")
    return await lobby.open_or_join(host, request, planned, minutes)


async def _members_puzzle(host: Host, request: Request, title: str) -> Submission:
    """A race would spend a puzzle that managers may be keeping, so until it is published only they can ask for it."""
    found = await members_puzzles.named(host, request.space, title)
    if found is None or not (found.is_published(host.now()) or request.may_organise):
        raise Refused(
            say(
                "No member's puzzle {title} is open for a race. `/author list` shows those that are.",
                title=Quoted(title),
            )
        )
    await lobby.check_not_booked(host, request.space, found.id)
    if await instances.of_members_puzzle(host, request.space, found.id, sealed_until=0) is None:
        raise seals.in_ranked_play()
    return found


async def _rematch(host: Host, request: Request, race: Race) -> Race:
    """Everyone who asks for it ends up in one lobby, and nobody in a lobby for some other race."""
    again = replace(race.round, members_puzzle=0)
    if latest := await latest_in(host.store.read, request.space, request.channel):
        latest = await progress.current(host, latest)  # So that a lobby that has lapsed is not in the way.
        is_the_rematch = latest.is_lobby and (latest.round, latest.minutes) == (again, race.minutes)
        if not latest.is_finished and not is_the_rematch:
            raise refusals.channel_is_taken(latest)
    return await lobby.open_or_join(host, request, again, race.minutes)


async def _must_ask_first(host: Host, request: Request, options: Options, race: Race) -> bool:
    """No single tap or command costs a rank. The terminal never asks."""
    if not race.is_running or not questions.must_confirm(request, options):
        return False
    return is_playing(await _own_entry(host, request, race))


async def _leave(host: Host, request: Request, race: Race) -> None:
    racer = await _own_entry(host, request, race)
    if is_playing(racer):
        await lobby.leave(host, race, request.player)
    elif race.is_running and not racer.gone:
        raise refusals.no_longer_racing(race, racer)


async def _start(host: Host, request: Request, race: Race) -> None:
    await _own_entry(host, request, race)
    if race.is_lobby:
        await lobby.start(host, request, race)


_CHANGES = {"join": lobby.join, "leave": _leave, "start": _start}


async def _play(host: Host, request: Request, race: Race) -> Reply:
    racer = await _own_entry(host, request, race)
    if race.is_lobby:
        raise Refused(_("The race has not started yet."))
    out_of_time = refusals.no_longer_racing(race, racer)
    # Everyone's clock starts with the race, not with their own first look.
    return await rounds.play(host, request, race, racer, 1, out_of_time, started_at=race.starts_at)


async def _own_entry(host: Host, request: Request, race: Race) -> Racer:
    for racer in await racers_in(host.store.read, race):
        if racer.player == request.player:
            return racer
    raise refusals.not_in(race)


async def _rules(host: Host, request: Request, options: Options) -> Reply:
    return wording.rules(options.get("puzzle"))


RULES = Command("race rules", "", _rules, options=(PUZZLE,), hidden=True, scene=in_private)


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
