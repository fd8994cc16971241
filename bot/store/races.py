"""Races, who is in them, and ratings."""

from collections.abc import Callable, Mapping
from dataclasses import astuple, dataclass

from bot.store import instances, jobs
from bot.store.database import Database, Sql
from bot.store.games import remember_name, select_games
from bot.store.records import RATING, Game, Instance
from bot.store.standings import recount

MOST_RACERS = 25
_DAY = 24 * 60 * 60 * 1000


@dataclass(frozen=True)
class Race:
    id: int
    space: int
    channel: int
    message: int
    request: str
    puzzle: str
    level: str
    minutes: int
    state: str
    instance: int
    starts_at: int
    ends_at: int
    shown: str


@dataclass(frozen=True)
class Racer:
    player: int
    name: str
    gone: bool
    gain: int | None
    game: Game | None


@dataclass(frozen=True)
class Rating:
    mu: float
    sigma: float
    shown: int
    races: int


Rate = Callable[
    [list[Racer], Mapping[int, Rating], Mapping[tuple[int, int], int]], Mapping[int, tuple[Rating, int]]
]
"""From the racers, their ratings and how often each pair was rated in the last day: new ratings and gains."""


class Races:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def find(self, space: int, channel: int, id: int | None = None) -> Race | None:
        """The race with this id, or else the channel's latest."""
        column, value = ("channel", channel) if id is None else ("id", id)
        rows = await self._db.read(
            f"SELECT * FROM races WHERE space = ? AND {column} = ? ORDER BY id DESC LIMIT 1", space, value
        )
        return Race(*rows[0]) if rows else None

    async def racers(self, race: Race) -> list[Racer]:
        return await _racers(self._db.read, race)

    async def open(self, race: Race, now: int) -> None:
        """Open a lobby, unless the channel has a live race or this request opened one before."""
        async with self._db.transaction(race.space) as sql:
            await sql(
                "DELETE FROM races WHERE space = ? AND state = 'lobby' AND ends_at <= ?", race.space, now
            )
            await sql(
                f"INSERT INTO races VALUES ({', '.join('?' * len(astuple(race)))}) ON CONFLICT DO NOTHING",
                *astuple(race),
            )

    async def join(self, race: Race, player: int, name: str, now: int) -> None:
        """Does nothing once the race is full or has started."""
        async with self._db.transaction(race.space) as sql:
            await remember_name(sql, race.space, player, name)
            await sql(
                """INSERT INTO racers (race, player, joined_at) SELECT id, ?, ? FROM races
                   WHERE id = ? AND state = 'lobby' AND (SELECT COUNT(*) FROM racers WHERE race = races.id) < ?
                   ON CONFLICT DO NOTHING""",
                *(player, now, race.id, MOST_RACERS),
            )

    async def leave(self, race: Race, player: int) -> None:
        async with self._db.transaction(race.space) as sql:
            this = "player = ? AND race IN (SELECT id FROM races WHERE id = ? AND state = ?)"
            await sql(f"DELETE FROM racers WHERE {this}", player, race.id, "lobby")
            await sql(f"UPDATE racers SET gone = 1 WHERE {this}", player, race.id, "running")
            await sql(
                "DELETE FROM races WHERE id = ? AND NOT EXISTS (SELECT 1 FROM racers WHERE race = races.id)",
                race.id,
            )

    async def start(self, race: Race, instance: Instance, message: int, now: int) -> None:
        """Does nothing unless it is still a lobby of two or more."""
        async with self._db.transaction(race.space) as sql:
            if await sql(
                """UPDATE races SET state = 'running', instance = ?, message = ?, starts_at = ?, ends_at = ?
                   WHERE id = ? AND state = 'lobby' AND (SELECT COUNT(*) FROM racers WHERE race = races.id) > 1
                   RETURNING id""",
                *(instance.id, message, now, instance.sealed_until, race.id),
            ):
                await instances.insert(sql, race.space, instance)
                await jobs.schedule(sql, "race", race.space, str(race.id), now)

    async def note_shown(self, race: Race, message: int, shown: str) -> None:
        async with self._db.transaction(race.space) as sql:
            await sql("UPDATE races SET message = ?, shown = ? WHERE id = ?", message, shown, race.id)

    async def finish(self, race: Race, now: int, rate: Rate) -> None:
        """End the race, unseal its puzzle and move the ratings, once."""
        ends_at = min(now, race.ends_at)
        async with self._db.transaction(race.space) as sql:
            query = (
                "UPDATE races SET state = 'over', ends_at = ? WHERE id = ? AND state = 'running' RETURNING id"
            )
            if not await sql(query, ends_at, race.id):
                return
            await sql("UPDATE instances SET sealed_until = ? WHERE id = ?", ends_at, race.instance)
            here = "IN (SELECT player FROM racers WHERE race = ?)"
            ratings = await sql(
                f"SELECT player, mu, sigma, shown, races FROM ratings WHERE space = ? AND player {here}",
                race.space,
                race.id,
            )
            met = await sql(
                f"""SELECT a.player, b.player, COUNT(*) FROM racers a
                    JOIN racers b ON b.race = a.race JOIN races r ON r.id = a.race
                    WHERE a.player {here} AND r.space = ? AND r.ends_at > ?
                          AND a.gain IS NOT NULL AND b.gain IS NOT NULL
                    GROUP BY a.player, b.player""",
                *(race.id, race.space, now - _DAY),
            )
            rated = rate(
                await _racers(sql, race),
                {p: Rating(*rest) for p, *rest in ratings},
                {(a, b): n for a, b, n in met},
            )
            for player, (rating, gain) in rated.items():
                await sql("UPDATE racers SET gain = ? WHERE race = ? AND player = ?", gain, race.id, player)
                await sql("DELETE FROM ratings WHERE space = ? AND player = ?", race.space, player)
                await sql(
                    "INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?)", race.space, player, *astuple(rating)
                )
                await recount(sql, race.space, player, [RATING])


async def _racers(sql: Sql, race: Race) -> list[Racer]:
    games = {
        game.player: game
        for game in await select_games(sql, "WHERE g.instance = ? AND g.mode = 'race'", race.instance)
    }
    rows = await sql(
        """SELECT r.player, p.name, r.gone, r.gain FROM racers r JOIN players p ON p.space = ? AND p.player = r.player
           WHERE r.race = ? ORDER BY r.joined_at, r.player""",
        *(race.space, race.id),
    )
    return [Racer(player, name, gone, gain, games.get(player)) for player, name, gone, gain in rows]
