"""Bringing a race up to date with the clock and with its racers: calling it off, or ending and rating it."""

from contextlib import suppress
from dataclasses import replace

from bot.features.competitions import entrants, queries, rounds
from bot.features.competitions.race import ratings
from bot.features.competitions.race.placings import is_playing
from bot.features.competitions.race.records import RACES, Race, Racer, Reason, racers_in
from bot.features.competitions.records import CANCELLED, OVER
from bot.host import Host
from bot.host.games.loaded import abandoning
from bot.host.messages import Request
from bot.store.events import Conflict


def has_ended(race: Race, racers: list[Racer], now: int) -> bool:
    """This can be so before it is stored. It holds for a lobby too, once that has lapsed or is empty."""
    return race.is_finished or race.is_out_of_time(now) or not any(map(is_playing, racers))


async def current(host: Host, race: Race) -> Race:
    """The race, ended first if its time is up or nobody is still in it."""
    if race.is_finished:
        return race
    racers = await racers_in(host.store.read, race)
    await _resign_for_leavers(host, racers)
    if not has_ended(race, racers, host.now()):
        return race
    await (_call_off if race.is_lobby else _end)(host, race)
    return await RACES.get(host.store.read, race.space, race.id) or race


async def _resign_for_leavers(host: Host, racers: list[Racer]) -> None:
    """Whoever has left is last, so their board must not go on to a win."""
    for racer in racers:
        game = racer.game
        if racer.gone and game and game.is_open:
            request = Request(f"left {game.id}", game.space, racer.player, racer.name)
            with suppress(Conflict):  # A move got in first. The race's job comes here again.
                await host.store.events.append(abandoning(game, request, request.id, host.now()))


async def _call_off(host: Host, lobby: Race) -> None:
    async with host.store.transaction(lobby.space) as sql:
        waiting = await entrants.of(sql, lobby)
        if waiting and not lobby.is_out_of_time(host.now()):
            return  # It seemed deserted, but somebody has just joined.
        reason = Reason.LAPSED if waiting else Reason.DESERTED
        if await queries.change(sql, lobby, replace(lobby, state=CANCELLED, reason=reason.value)):
            await sql("DELETE FROM entrants WHERE competition = ?", lobby.id)


async def _end(host: Host, race: Race) -> None:
    now = host.now()
    ended = replace(race, state=OVER, ends_at=min(now, race.ends_at))
    async with host.store.transaction(race.space) as sql:
        if await queries.change(sql, race, ended):
            await rounds.unseal(sql, ended, ended.ends_at)
            if why_unrated := await ratings.rate(sql, ended, now):
                await queries.change(sql, ended, replace(ended, reason=why_unrated.value))
