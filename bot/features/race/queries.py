"""Races, and who is in them."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, fields
from enum import StrEnum

from bot.host.request import Request
from bot.host.times import HOUR
from bot.store import Store, instances, jobs
from bot.store.database import Sql, insert, listed
from bot.store.games import select_games
from bot.store.players import remember_name
from bot.store.records import Game, Instance

MOST_RACERS = 25
LOBBY = "lobby"
RUNNING = "running"
OVER = "over"

REFRESH = 3000
"""How often a live race is looked at. However much happens, its message is edited at most this often."""

# What `Race.shown` can hold in place of a digest.
REFUSED = "refused"  # Discord would not take the message.
CLICKED = "clicked"  # Clicks have rewritten it, and their answers may have landed in any order.

_LONGEST_AHEAD = 2 * HOUR
_HEAD_COUNT = "(SELECT COUNT(*) FROM racers WHERE race = races.id)"


class Reason(StrEnum):
    """Why a lobby was called off, or why a race was not rated."""

    LAPSED = "lapsed"
    DESERTED = "deserted"
    FEW_PLAYED = "few played"
    UNSOLVED = "unsolved"
    MET_OFTEN = "met often"


class Notice(StrEnum):
    """How far the bot has got with telling the racers of the start."""

    DUE = "due"
    TRIED = "tried"  # It may have arrived.
    SENT = "sent"


@dataclass(frozen=True, kw_only=True)
class Race:
    id: int
    space: int
    channel: int
    message: int = 0  # The live one, once its id is known.
    request: str  # That opened it.
    puzzle: str
    level: str
    words: str = ""
    minutes: int
    language: str = ""  # Of its messages. Empty for the server's.
    state: str = LOBBY
    instance: int = 0
    opened_at: int = 0
    starts_at: int = 0
    ends_at: int  # Of the lobby, and then of the race.
    shown: str = ""  # A hash of the live message as it was last written.
    notice: str = Notice.DUE.value
    reason: str = ""
    submission: int = 0  # Set if it is on a member's puzzle.

    @property
    def is_called_off(self) -> bool:
        """Whether it ended as a lobby. Its row stays only until its message has said so."""
        return self.state == OVER and not self.instance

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
    seen: bool = False  # They had seen its puzzle before, so they are neither ranked nor rated.


async def get(sql: Sql, space: int, race: int) -> Race | None:
    return await _latest(sql, "space = ? AND id = ?", space, race)


async def latest_in(sql: Sql, space: int, channel: int) -> Race | None:
    not_called_off = "(state <> 'over' OR instance <> 0)"
    return await _latest(sql, f"space = ? AND channel = ? AND {not_called_off}", space, channel)


async def of_game(sql: Sql, game: Game) -> Race | None:
    return await _latest(sql, "instance = ?", game.instance.id)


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
    query = """SELECT r.player, p.name, r.gone, r.gain, r.seen
               FROM racers r JOIN players p ON p.space = ? AND p.player = r.player
               WHERE r.race = ? ORDER BY r.joined_at, r.player"""
    rows = await sql(query, race.space, race.id)
    return [
        Racer(player, name, gone, gain, game_of.get(player), seen) for player, name, gone, gain, seen in rows
    ]


async def open_lobby(store: Store, lobby: Race, request: Request) -> None:
    """Open it with its first racer. Does nothing if the channel has a live race, or the request came before."""
    async with store.transaction(lobby.space) as sql:
        if await insert(sql, "races", asdict(lobby)):
            await _join(sql, lobby, request, lobby.opened_at)
            await _watch(sql, lobby, lobby.opened_at + REFRESH)


async def join(store: Store, race: Race, request: Request, now: int) -> None:
    """Does nothing once the race is full or has started."""
    async with store.transaction(race.space) as sql:
        await _join(sql, race, request, now)


async def _join(sql: Sql, race: Race, request: Request, now: int) -> None:
    query = f"""INSERT INTO racers (race, player, joined_at)
                SELECT id, ?, ? FROM races WHERE id = ? AND state = 'lobby' AND {_HEAD_COUNT} < ?
                ON CONFLICT DO NOTHING"""
    await remember_name(sql, race.space, request.player, request.name)
    await sql(query, request.player, now, race.id, MOST_RACERS)


async def leave(store: Store, race: Race, player: int) -> None:
    """Leaving a lobby leaves no trace. Leaving a running race counts as last.

    Does nothing if the race has moved on since it was read, so nobody is put last without being asked.
    """
    change = "DELETE FROM racers" if race.state == LOBBY else "UPDATE racers SET gone = 1"
    this_racer = (
        "player = ? AND race IN (SELECT id FROM races WHERE id = ? AND state = ? AND state <> 'over')"
    )
    async with store.transaction(race.space) as sql:
        await sql(f"{change} WHERE {this_racer}", player, race.id, race.state)


async def call_off(store: Store, lobby: Race, reason: Reason) -> None:
    """Does nothing if the race has started, or if somebody has just joined a lobby that seemed deserted."""
    still_so = f"AND {_HEAD_COUNT} = 0" if reason is Reason.DESERTED else ""
    query = f"UPDATE races SET state = 'over', reason = ? WHERE id = ? AND state = 'lobby' {still_so} RETURNING id"
    async with store.transaction(lobby.space) as sql:
        if await sql(query, reason.value, lobby.id):
            await sql("DELETE FROM racers WHERE race = ?", lobby.id)


async def forget(store: Store, race: Race) -> None:
    async with store.transaction(race.space) as sql:
        await sql("DELETE FROM races WHERE id = ?", race.id)


async def start(store: Store, race: Race, instance: Instance, now: int, seen_by: Iterable[int] = ()) -> None:
    """The race runs for as long as its instance is sealed. Does nothing unless it is a lobby of two or more."""
    query = f"""UPDATE races SET state = 'running', instance = ?, submission = ?, starts_at = ?, ends_at = ?
                WHERE id = ? AND state = 'lobby' AND {_HEAD_COUNT} > 1 RETURNING id"""
    async with store.transaction(race.space) as sql:
        if await sql(query, instance.id, instance.submission, now, instance.sealed_until, race.id):
            await instances.insert(sql, race.space, instance)
            await sql(f"UPDATE racers SET seen = 1 WHERE race = ? AND player IN ({listed(seen_by)})", race.id)
            await _watch(sql, race, now)


async def _watch(sql: Sql, race: Race, due_at: int) -> None:
    await jobs.schedule(sql, "race", race.space, str(race.id), due_at)


async def end(sql: Sql, race: Race, now: int) -> bool:
    """End a race and unseal its puzzle. False if it was not running."""
    ends_at = min(now, race.ends_at)
    query = "UPDATE races SET state = 'over', ends_at = ? WHERE id = ? AND state = 'running' RETURNING id"
    if not await sql(query, ends_at, race.id):
        return False
    await sql("UPDATE instances SET sealed_until = ? WHERE id = ?", ends_at, race.instance)
    return True


async def note_reason(sql: Sql, race: Race, reason: Reason) -> None:
    await sql("UPDATE races SET reason = ? WHERE id = ?", reason.value, race.id)


async def note_notice(store: Store, race: Race, notice: Notice) -> None:
    async with store.transaction(race.space) as sql:
        await sql("UPDATE races SET notice = ? WHERE id = ?", notice.value, race.id)


async def note_shown(store: Store, race: Race, shown: str, message: int = 0) -> None:
    """Without a `message`, the live one stays what it is."""
    async with store.transaction(race.space) as sql:
        await sql("UPDATE races SET shown = ? WHERE id = ?", shown, race.id)
        if message:
            await sql("UPDATE races SET message = ? WHERE id = ?", message, race.id)


async def note_click(store: Store, race: Race) -> None:
    async with store.transaction(race.space) as sql:
        await sql("UPDATE races SET shown = ? WHERE id = ? AND shown <> ?", CLICKED, race.id, REFUSED)


async def adopt(store: Store, race: Race, message: int) -> None:
    """Make this the live message, unless the race has one. A bot that may not post may still be able to edit."""
    query = "UPDATE races SET message = ?, shown = ? WHERE id = ? AND message = 0"
    async with store.transaction(race.space) as sql:
        await sql(query, message, CLICKED, race.id)
