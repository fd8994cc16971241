"""`/race`: a lobby, private boards on one puzzle, and live standings."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.host import Host, play, ratings, starting
from bot.host.instances import fresh, rules_of
from bot.host.messages import TERMINAL, Reply, Request
from bot.host.notifier import Undeliverable
from bot.host.words import duration, level_name, moment, puzzle_name
from bot.store.jobs import Job
from bot.store.races import MOST_RACERS, Race, Racer
from bot.store.records import new_id
from puzzles.contract import Options
from puzzles.controls import Button
from puzzles.errors import Illegal
from puzzles.i18n import _, ngettext
from puzzles.registry import PUZZLES
from puzzles.text import literal

ACTIONS = ("join", "leave", "start", "play", "standings", "rematch")
MINUTE = 60_000
LOBBY_MINUTES = 30
REFRESH = 3000
"""However many moves are made, the standings are edited at most this often."""


async def race(host: Host, request: Request, options: Options) -> Reply:
    races, action = host.store.races, options.get("action")
    request.private = action == "play"
    found = await races.find(request.space, request.channel, options.get("id"))
    if found and found.state == "lobby" and host.now() >= found.ends_at:
        found = None
    if found and found.state == "running" and not options:
        action = "standings"  # Also if it turns out to have just ended: its result has not been seen yet.
    found = found and await _settled(host, found)
    if action is None or (action == "rematch" and found):
        wanted = (
            {"puzzle": found.puzzle, "level": found.level, "minutes": found.minutes}
            if action and found
            else options
        )
        found = await _open(host, request, wanted, found if action is None else None)
    elif found is None:
        raise Illegal(_("There is no race here. Open one with `/race`."))
    elif action == "play":
        return await _play(host, request, found)
    elif action != "standings":
        await {"join": _join, "leave": _leave, "start": _start}[action](host, request, found)
    request.answer_in(private=False)
    found = await races.find(request.space, request.channel, found.id)
    reply = (
        await _standings(host, await _settled(host, found))
        if found
        else Reply(_("Everyone left, so the race is off."))
    )
    reply.in_place = "id" in options and action != "rematch"
    return reply


async def _open(host: Host, request: Request, options: Options, latest: Race | None) -> Race:
    if latest and (latest.state != "over" or latest.request == request.id):
        if options and latest.request != request.id:
            raise Illegal(_("This channel has a race already. `/race` shows it."))
        return latest
    if not 1 <= (minutes := options.get("minutes", 10)) <= 60:
        raise Illegal(_("A race can last 1 to 60 minutes."))
    await starting.check_not_barred(host, request)
    now, puzzle, level = host.now(), options.get("puzzle", next(iter(PUZZLES))), options.get("level", "easy")
    lobby = Race(
        new_id(now),
        request.space,
        request.channel,
        0,
        request.id,
        puzzle,
        level,
        minutes,
        "lobby",
        0,
        0,
        now + LOBBY_MINUTES * MINUTE,
        "",
    )
    await host.store.races.open(lobby, now)
    lobby = await host.store.races.find(request.space, request.channel) or lobby
    await _join(host, request, lobby)
    return lobby


async def _own_entry(host: Host, request: Request, race: Race) -> Racer | None:
    return next(
        (racer for racer in await host.store.races.racers(race) if racer.player == request.player), None
    )


async def _entry(host: Host, request: Request, race: Race) -> Racer:
    if racer := await _own_entry(host, request, race):
        return racer
    raise Illegal(_("You are not in this race."))


async def _join(host: Host, request: Request, race: Race) -> None:
    await starting.check_not_barred(host, request)
    await host.store.races.join(race, request.player, request.name, host.now())
    if not await _own_entry(host, request, race):
        raise Illegal(_("This race has started, or has its {n} players already.", n=MOST_RACERS))


async def _leave(host: Host, request: Request, race: Race) -> None:
    if not ratings.finished(race, await _entry(host, request, race)):
        await host.store.races.leave(race, request.player)


async def _start(host: Host, request: Request, race: Race) -> None:
    await _entry(host, request, race)
    if race.state != "lobby":
        return
    if len(await host.store.races.racers(race)) < 2:
        raise Illegal(_("A race needs at least two players. Others can use Join, or `/race join`."))
    instance = await fresh(host, request.player, race.puzzle, {"level": race.level}, ranked=True)
    now = host.now()
    await host.store.races.start(
        race, replace(instance, sealed_until=now + race.minutes * MINUTE), request.message, now
    )


async def _play(host: Host, request: Request, race: Race) -> Reply:
    racer = await _entry(host, request, race)
    if request.exposed:
        raise Illegal(_("Race boards are private. Tap Open my board, or use the slash command."))
    if racer.game:
        return await play.reopen(host, request, racer.game)
    instance = await host.store.instances.get(race.instance)
    if race.state != "running" or racer.gone or not instance:
        raise Illegal(
            _("The race has not started yet.") if race.state == "lobby" else _("This race is over for you.")
        )
    # Everyone's clock starts with the race, not with their own first look.
    game = replace(starting.new_game(host, request, instance, "race", race.level), started_at=race.starts_at)
    return await starting.begin_or_resume(host, request, game)


async def _settled(host: Host, race: Race) -> Race:
    """End the race if its time is up, or nobody is still playing."""
    if race.state != "running":
        return race
    racers = await host.store.races.racers(race)
    if host.now() < race.ends_at and not all(racer.gone or ratings.finished(race, racer) for racer in racers):
        return race
    await host.store.races.finish(race, host.now(), partial(ratings.rate, race))
    return await host.store.races.find(race.space, race.channel, race.id) or race


async def refresh(host: Host, job: Job) -> int | None:
    """Keep the standings in the channel current until the race is over."""
    if not (race := await host.store.races.find(job.space, 0, int(job.subject))):
        return None
    race = await _settled(host, race)
    reply = await _standings(host, race)
    if (
        shown := hashlib.sha256(reply.text.encode()).hexdigest()[:16]
    ) != race.shown and race.space != TERMINAL:
        message = race.message
        with suppress(Undeliverable):  # `/race` still shows them.
            if message:
                await host.notifier.edit(race.channel, message, reply)
            else:
                message = await host.notifier.send(race.channel, reply, f"race {race.id}")
        await host.store.races.note_shown(race, message, shown)
    return None if race.state == "over" else min(host.now() + REFRESH, race.ends_at)


async def _standings(host: Host, race: Race) -> Reply:
    racers = await host.store.races.racers(race)
    lines = [
        "**"
        + _("🏁 Race · {puzzle} · {level}", puzzle=puzzle_name(race.puzzle), level=level_name(race.level))
        + "**"
    ]

    def button(label: str, action: str, primary: bool = False) -> Button:
        return Button(label, f"|race action:{action} id:{race.id}", "primary" if primary else "secondary")

    if race.state == "lobby":
        lines += [
            _(
                "Most points wins, then fastest. The limit is {minutes} minutes, and leaving counts as last.",
                minutes=race.minutes,
            ),
            f"**{len(racers)}/{MOST_RACERS}** · " + ", ".join(literal(racer.name) for racer in racers),
            "-# `/race join` · `/race start`",
        ]
        return Reply(
            "\n".join(lines),
            controls=[
                [button(_("Join"), "join", True), button(_("Start"), "start"), button(_("Leave"), "leave")]
            ],
        )

    placings = {racer.player: ratings.placing(race, racer) for racer in racers}
    for racer in sorted(racers, key=lambda racer: placings[racer.player]):
        rank = 1 + sum(other < placings[racer.player] for other in placings.values())
        gain = "" if racer.gain is None else f" ({racer.gain:+})"
        lines.append(f"`{rank:>2}` {literal(racer.name[:20])} · {_progress(race, racer)}{gain}")
    if race.state == "over":
        rated = any(racer.gain is not None for racer in racers)
        lines.append(_("The race is over.") + ("" if rated else " " + _("It was not rated.")))
        return Reply(
            "\n".join(lines),
            controls=[
                [button(_("Rematch"), "rematch", True), Button(_("Ratings"), "|leaderboard board:rating")]
            ],
        )
    if instance := await host.store.instances.get(race.instance):
        lines += [f"-# {rule}" for rule in rules_of(instance)[:1]]
    lines.append(_("Ends {time} · `/race play`", time=moment(race.ends_at, "R")))
    return Reply(
        "\n".join(lines), controls=[[button(_("Open my board"), "play", True), button(_("Leave"), "leave")]]
    )


def _progress(race: Race, racer: Racer) -> str:
    """How a player is doing, and nothing of what they did."""
    group, points, at = ratings.placing(race, racer)
    if group == 0:
        return f"✅ **{-points}** · {duration(at - race.starts_at)}"
    if group == 2:
        return _("not started") if racer.game is None and not racer.gone else _("left")
    if ratings.finished(race, racer) or race.state == "over" or racer.game is None:
        return _("not solved")
    return "⏳ " + ngettext("{n} move", "{n} moves", ratings.tally_of(racer.game).moves)
