"""Opening, joining, leaving and starting a race."""

from dataclasses import replace

from bot.features.competitions import entrants, queries, rounds
from bot.features.competitions.contest import lookup as contests
from bot.features.competitions.race import refusals
from bot.features.competitions.race.records import MOST_RACERS, RACES, Race, latest_in
from bot.features.competitions.records import READY, Round
from bot.features.daily import members_dailies
from bot.features.standings.bars import check_not_barred
from bot.host import Host, members_puzzles
from bot.host.messages import Request
from bot.host.refusals import Refused
from bot.host.replies.spans import say
from bot.host.times import MINUTE
from bot.store.database import Sql, listed
from bot.store.records import new_id
from puzzles.i18n import _

LOBBY_MINUTES = 30
MOST_MINUTES = 60

REFRESH = 3000
"""How often an unfinished race is looked at. However much happens, its message is edited at most this often."""


async def open_or_join(host: Host, request: Request, planned: Round, minutes: int) -> Race:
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
        plan=(planned,),
        minutes=minutes,
        starts_at=now,
        ends_at=now + LOBBY_MINUTES * MINUTE,
        language=request.public_language,
    )
    async with host.store.transaction(lobby.space) as sql:
        if await queries.add(sql, lobby):
            await entrants.enter(sql, lobby, request, now)
            await queries.wake(sql, lobby, now + REFRESH)
            return lobby
    opened = await latest_in(host.store.read, request.space, request.channel) or lobby
    await join(host, request, opened)
    return opened


async def join(host: Host, request: Request, race: Race) -> None:
    await check_not_barred(host, request)
    async with host.store.transaction(race.space) as sql:
        players = [entrant.player for entrant in await entrants.of(sql, race)]
        if request.player in players:
            return
        stored = await RACES.get(sql, race.space, race.id)
        if stored is None or not stored.is_lobby or len(players) >= MOST_RACERS:
            raise refusals.cannot_join(stored)
        await entrants.enter(sql, race, request, host.now())


async def leave(host: Host, race: Race, player: int) -> None:
    """Leaving a lobby leaves no trace. Leaving a running race counts as last.

    Does nothing if the race has moved on since it was read, so nobody is put last without being asked.
    """
    async with host.store.transaction(race.space) as sql:
        if race.is_finished or not await _is_unchanged(sql, race):
            return
        if race.is_lobby:
            await entrants.remove(sql, race.id, player)
        else:
            await sql("UPDATE entrants SET gone = 1 WHERE competition = ? AND player = ?", race.id, player)


async def _is_unchanged(sql: Sql, race: Race) -> bool:
    return await RACES.get(sql, race.space, race.id) == race


async def start(host: Host, request: Request, lobby: Race) -> None:
    players = [entrant.player for entrant in await entrants.of(host.store.read, lobby)]
    if len(players) < 2:
        raise Refused(say("A race needs at least two players. Others can use Join, or `/race action:join`."))
    instance = await rounds.make(host, request.owner, lobby, await _round_for(host, lobby))
    seen_by = [player for player in players if await members_puzzles.has_seen(host, instance, player)]

    now = host.now()  # Making the puzzle takes none of the racers' time.
    ends_at = now + lobby.minutes * MINUTE
    played = replace(lobby.round, members_puzzle=instance.submission)
    race = replace(lobby, state=READY, plan=(played,), starts_at=now, ends_at=ends_at)
    async with host.store.transaction(race.space) as sql:
        if len(await entrants.of(sql, lobby)) > 1 and await queries.change(sql, lobby, race):
            await rounds.store(sql, race, {1: replace(instance, sealed_until=ends_at)})
            await sql("UPDATE entrants SET deadline = ? WHERE competition = ?", ends_at, race.id)
            query = f"UPDATE entrants SET seen = 1 WHERE competition = ? AND player IN ({listed(seen_by)})"
            await sql(query, race.id)
            await queries.wake(sql, race, now)


async def _round_for(host: Host, lobby: Race) -> Round:
    """A manager may have booked its member's puzzle for something else since the lobby opened."""
    try:
        if lobby.round.members_puzzle:
            await check_not_booked(host, lobby.space, lobby.round.members_puzzle)
    except Refused:
        return replace(lobby.round, members_puzzle=0)
    return lobby.round


async def check_not_booked(host: Host, space: int, members_puzzle: int) -> None:
    await members_dailies.check_not_booked(host, space, members_puzzle)
    await contests.check_not_booked(host, space, members_puzzle)
