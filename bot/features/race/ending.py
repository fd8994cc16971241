"""Bringing a race up to date with the clock and with its racers: calling it off, or ending and rating it."""

from contextlib import suppress

from bot.features.race import queries, ratings
from bot.features.race.placings import is_playing
from bot.features.race.queries import LOBBY, OVER, Race, Racer, Reason
from bot.host import Host
from bot.host.games.loaded import abandoning
from bot.host.request import Request
from bot.store.events import Conflict


def has_ended(race: Race, racers: list[Racer], now: int) -> bool:
    """This can be so before it is stored. It holds for a lobby too, once that has lapsed or is empty."""
    return race.state == OVER or race.is_out_of_time(now) or not any(map(is_playing, racers))


async def settled(host: Host, race: Race) -> Race:
    """The race, ended first if its time is up or nobody is still in it."""
    if race.state == OVER:
        return race
    racers = await queries.racers(host.store.read, race)
    await _resign_for_leavers(host, racers)
    now = host.now()
    if not has_ended(race, racers, now):
        return race
    if race.state == LOBBY:
        await queries.call_off(host.store, race, Reason.LAPSED if racers else Reason.DESERTED)
    else:
        await _end(host, race, now)
    return await queries.get(host.store.read, race.space, race.id) or race


async def _resign_for_leavers(host: Host, racers: list[Racer]) -> None:
    """Whoever has left is last, so their board must not go on to a win."""
    for racer in racers:
        game = racer.game
        if racer.gone and game and game.is_open:
            request = Request(f"left {game.id}", game.space, racer.player, racer.name)
            with suppress(Conflict):  # A move got in first. The race's job comes here again.
                await host.store.events.append(abandoning(game, request, request.id, host.now()))


async def _end(host: Host, race: Race, now: int) -> None:
    async with host.store.transaction(race.space) as sql:
        if not await queries.end(sql, race, now):
            return
        if why_unrated := await ratings.rate(sql, race, now):
            await queries.note_reason(sql, race, why_unrated)
