"""Finding games, and reading their logs and drafts. `bot.store.events` writes them."""

from collections.abc import Sequence
from dataclasses import fields

from bot.store import instances
from bot.store.database import Database, Sql
from bot.store.records import Event, Game, Instance

_SELECT = f"""
    SELECT {instances.COLUMNS}, g.id, g.space, g.player, COALESCE(p.name, ''), g.mode, g.level, g.private, g.day,
           g.started_at, g.moved_at, g.state, g.status, g.version, g.channel, g.choices, g.deadline,
           g.seen, g.supplied
    FROM games g JOIN instances i ON i.id = g.instance
    LEFT JOIN players p ON p.space = g.space AND p.player = g.player
"""
_INSTANCE_COLUMNS = len(fields(Instance))


async def select_games(sql: Sql, clauses: str, *values: object) -> list[Game]:
    """The clauses know the games as `g`, and their instances as `i`."""
    rows = await sql(f"{_SELECT} {clauses}", *values)
    return [Game(Instance(*row[:_INSTANCE_COLUMNS]), *row[_INSTANCE_COLUMNS:]) for row in rows]


class Games:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def first(self, clauses: str, *values: object) -> Game | None:
        found = await select_games(self._db.read, f"{clauses} LIMIT 1", *values)
        return found[0] if found else None

    async def get(self, game: int) -> Game | None:
        return await self.first("WHERE g.id = ?", game)

    async def of_request(self, request: str) -> Game | None:
        """The game in which this request was played, if it was."""
        return await self.first("JOIN events e ON e.game = g.id WHERE e.request = ?", request)

    async def latest_on(self, instance: int, player: int, modes: Sequence[str]) -> Game | None:
        marks = ", ".join("?" for _mode in modes)
        clauses = f"WHERE g.instance = ? AND g.player = ? AND g.mode IN ({marks}) ORDER BY g.id DESC"
        return await self.first(clauses, instance, player, *modes)

    async def open_of(self, space: int, player: int, modes: Sequence[str], most: int) -> list[Game]:
        """A player's open games in those modes, the last moved first."""
        marks = ", ".join("?" for _mode in modes)
        clauses = f"""WHERE g.space = ? AND g.player = ? AND g.status = 'open' AND g.mode IN ({marks})
                      ORDER BY g.moved_at DESC, g.id DESC LIMIT ?"""
        return await select_games(self._db.read, clauses, space, player, *modes, most)

    async def has_practised(self, player: int, puzzle: str, level: str) -> bool:
        """Whether the player has finished a practice or a shared game at that level, in any space."""
        query = """SELECT 1 FROM games WHERE player = ? AND puzzle = ? AND level = ?
                                             AND mode IN ('practice', 'shared') AND status <> 'open' LIMIT 1"""
        return bool(await self._db.read(query, player, puzzle, level))

    async def has_finished(self, player: int, puzzle: str) -> bool:
        """Whether the player has played a game of that puzzle to its end, in any space."""
        query = "SELECT 1 FROM games WHERE player = ? AND puzzle = ? AND status <> 'open' LIMIT 1"
        return bool(await self._db.read(query, player, puzzle))

    async def last_public(self, space: int, player: int, puzzle: str) -> Game | None:
        """The public game that a player touched last. An empty `puzzle` stands for any."""
        clauses = """
            JOIN seats s ON s.game = g.id
            WHERE s.space = ? AND s.player = ? AND ? IN ('', s.puzzle) AND s.private = 0 ORDER BY s.turn DESC
        """
        return await self.first(clauses, space, player, puzzle)

    async def last_turns(self, space: int, player: int) -> dict[str, int]:
        """For each puzzle, a number that is higher the more recently the player touched a game of it."""
        query = "SELECT puzzle, MAX(turn) FROM seats WHERE space = ? AND player = ? GROUP BY puzzle"
        return dict(await self._db.read(query, space, player))

    async def candidates(
        self, space: int, player: int, puzzle: str, channel: int, channel_modes: Sequence[str]
    ) -> list[Game]:
        """What a typed move may mean, in one read.

        First comes the game that the player touched last, then the channel's open games in those modes.
        """
        parts = [
            """SELECT 1 AS place, (SELECT game FROM seats WHERE space = ? AND player = ? AND ? IN ('', puzzle)
                                   ORDER BY turn DESC LIMIT 1) AS game"""
        ]
        values: list[object] = [space, player, puzzle]
        for mode in channel_modes:
            # The mode is written out, because a parameter would keep its partial index from being used.
            parts.append(
                f"SELECT 2, id FROM games WHERE space = ? AND channel = ? AND mode = '{mode}' AND status = 'open'"
            )
            values += [space, channel]
        clauses = f"JOIN ({' UNION ALL '.join(parts)}) found ON found.game = g.id ORDER BY found.place"
        return await select_games(self._db.read, clauses, *values)

    async def log(self, game: int) -> list[Event]:
        query = "SELECT request, actor, move, outcome FROM events WHERE game = ? ORDER BY version"
        return [Event(*row) for row in await self._db.read(query, game)]

    async def last_event(self, game: Game) -> Event:
        query = (
            "SELECT request, actor, move, outcome FROM events WHERE game = ? ORDER BY version DESC LIMIT 1"
        )
        return next(Event(*row) for row in await self._db.read(query, game.id))

    async def draft(self, game: Game, drafter: int) -> dict[str, str]:
        """The choices made since the last move, by name."""
        query = "SELECT name, value FROM drafts WHERE game = ? AND player = ? AND version = ?"
        return dict(await self._db.read(query, game.id, drafter, game.version))
