"""Races, and who is in them."""

from dataclasses import asdict, dataclass, fields

from bot.host.times import HOUR
from bot.store import Store, instances, jobs
from bot.store.database import Sql, insert
from bot.store.games import select_games
from bot.store.players import remember_name
from bot.store.records import Game, Instance

MOST_RACERS = 25
LOBBY = "lobby"
RUNNING = "running"
OVER = "over"

_LONGEST_AHEAD = 2 * HOUR
_HEAD_COUNT = "(SELECT COUNT(*) FROM racers WHERE race = races.id)"


@dataclass(frozen=True, kw_only=True)
class Race:
    id: int
    space: int
    channel: int
    message: int = 0  # Where its standings show.
    request: str  # That opened it.
    puzzle: str
    level: str
    minutes: int
    state: str = LOBBY
    instance: int = 0
    starts_at: int = 0
    ends_at: int  # Of the lobby, and then of the race.
    shown: str = ""  # A hash of the standings as they were last sent.

    def is_out_of_time(self, now: int) -> bool:
        """An end that is further off than any can be means that the clock was set back."""
        return not now < self.ends_at <= now + _LONGEST_AHEAD


@dataclass(frozen=True)
class Racer:
    player: int
    name: str
    gone: bool
    gain: int | None  # In rating, if the race was rated for them.
    game: Game | None  # None until they open their board.


async def get(sql: Sql, space: int, race: int) -> Race | None:
    return await _latest(sql, "space = ? AND id = ?", space, race)


async def latest_in(sql: Sql, space: int, channel: int) -> Race | None:
    return await _latest(sql, "space = ? AND channel = ?", space, channel)


async def _latest(sql: Sql, condition: str, *values: object) -> Race | None:
    order = "state = 'over', id DESC"  # Ids follow the clock, which can go back, so a live race comes first.
    columns = [column.name for column in fields(Race)]
    rows = await sql(
        f"SELECT {', '.join(columns)} FROM races WHERE {condition} ORDER BY {order} LIMIT 1", *values
    )
    return Race(**dict(zip(columns, rows[0]))) if rows else None


async def racers(sql: Sql, race: Race) -> list[Racer]:
    """In the order that they joined."""
    games = await select_games(sql, "WHERE g.instance = ? AND g.mode = 'race'", race.instance)
    game_of = {game.player: game for game in games}
    query = """SELECT r.player, p.name, r.gone, r.gain
               FROM racers r JOIN players p ON p.space = ? AND p.player = r.player
               WHERE r.race = ? ORDER BY r.joined_at, r.player"""
    rows = await sql(query, race.space, race.id)
    return [Racer(player, name, gone, gain, game_of.get(player)) for player, name, gone, gain in rows]


async def open_lobby(store: Store, lobby: Race, now: int) -> None:
    """Does nothing if the channel has a live race, or if this request opened one before."""
    async with store.transaction(lobby.space) as sql:
        lapsed = "space = ? AND state = 'lobby' AND (ends_at <= ? OR ends_at > ?)"
        await sql(f"DELETE FROM races WHERE {lapsed}", lobby.space, now, now + _LONGEST_AHEAD)
        await insert(sql, "races", asdict(lobby))


async def join(store: Store, race: Race, player: int, name: str, now: int) -> None:
    """Does nothing once the race is full or has started."""
    query = f"""INSERT INTO racers (race, player, joined_at)
                SELECT id, ?, ? FROM races WHERE id = ? AND state = 'lobby' AND {_HEAD_COUNT} < ?
                ON CONFLICT DO NOTHING"""
    async with store.transaction(race.space) as sql:
        await remember_name(sql, race.space, player, name)
        await sql(query, player, now, race.id, MOST_RACERS)


async def leave(store: Store, race: Race, player: int) -> None:
    """Leaving a lobby leaves no trace, and the last one out closes it. Leaving a running race counts as last."""
    this_racer = "player = ? AND race IN (SELECT id FROM races WHERE id = ? AND state = ?)"
    async with store.transaction(race.space) as sql:
        await sql(f"DELETE FROM racers WHERE {this_racer}", player, race.id, LOBBY)
        await sql(f"UPDATE racers SET gone = 1 WHERE {this_racer}", player, race.id, RUNNING)
        await sql(f"DELETE FROM races WHERE id = ? AND {_HEAD_COUNT} = 0", race.id)


async def start(store: Store, race: Race, instance: Instance, message: int, now: int) -> None:
    """The race runs for as long as its instance is sealed. Does nothing unless it is a lobby of two or more."""
    query = f"""UPDATE races SET state = 'running', instance = ?, message = ?, starts_at = ?, ends_at = ?
                WHERE id = ? AND state = 'lobby' AND {_HEAD_COUNT} > 1 RETURNING id"""
    async with store.transaction(race.space) as sql:
        if await sql(query, instance.id, message, now, instance.sealed_until, race.id):
            await instances.insert(sql, race.space, instance)
            await jobs.schedule(sql, "race", race.space, str(race.id), now)


async def end(sql: Sql, race: Race, now: int) -> bool:
    """End a race and unseal its puzzle. False if it was not running."""
    ends_at = min(now, race.ends_at)
    query = "UPDATE races SET state = 'over', ends_at = ? WHERE id = ? AND state = 'running' RETURNING id"
    if not await sql(query, ends_at, race.id):
        return False
    await sql("UPDATE instances SET sealed_until = ? WHERE id = ?", ends_at, race.instance)
    return True


async def note_shown(store: Store, race: Race, message: int, shown: str) -> None:
    async with store.transaction(race.space) as sql:
        await sql("UPDATE races SET message = ?, shown = ? WHERE id = ?", message, shown, race.id)
