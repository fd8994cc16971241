"""Games, their logs and their drafts."""

from dataclasses import fields

from bot.store import instances, standings
from bot.store.database import Database, Sql
from bot.store.records import Change, Event, Game, Instance

_SELECT = f"""
    SELECT {instances.COLUMNS}, g.id, g.space, g.player, COALESCE(p.name, ''), g.mode, g.level, g.private, g.day,
           g.started_at, g.moved_at, g.state, g.status, g.version, g.channel
    FROM games g JOIN instances i ON i.id = g.instance
    LEFT JOIN players p ON p.space = g.space AND p.player = g.player
"""


async def select_games(sql: Sql, clauses: str, *values: object) -> list[Game]:
    split = len(fields(Instance))
    return [Game(Instance(*row[:split]), *row[split:]) for row in await sql(f"{_SELECT} {clauses}", *values)]


class Conflict(Exception):
    """Another event got there first, or this request was recorded before. Nothing was changed."""


class Games:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def _one(self, clauses: str, *values: object) -> Game | None:
        return next(iter(await select_games(self._db.read, f"{clauses} LIMIT 1", *values)), None)

    async def get(self, game: int) -> Game | None:
        return await self._one("WHERE g.id = ?", game)

    async def of_request(self, request: str) -> Game | None:
        return await self._one("JOIN events e ON e.game = g.id WHERE e.request = ?", request)

    async def open_practice(self, space: int, player: int, puzzle: str) -> Game | None:
        where = "WHERE g.space = ? AND g.player = ? AND g.puzzle = ? AND g.mode = 'practice' AND g.status = 'open'"
        return await self._one(where, space, player, puzzle)

    async def open_shared(self, space: int, channel: int) -> Game | None:
        return await self._one(
            "WHERE g.space = ? AND g.channel = ? AND g.mode = 'shared' AND g.status = 'open'", space, channel
        )

    async def move_to(self, game: int, channel: int) -> None:
        async with self._db.transaction() as sql:
            await sql("UPDATE games SET channel = ? WHERE id = ?", channel, game)

    async def names(self, game: Game) -> dict[int, str]:
        """Of everyone who has acted in a game."""
        query = """SELECT player, name FROM players
                   WHERE space = ? AND player IN (SELECT actor FROM events WHERE game = ?)"""
        return dict(await self._db.read(query, game.space, game.id))

    async def latest_on(self, instance: int, player: int) -> Game | None:
        """The player's last game on a daily's or a race's instance, not counting those opened by its code."""
        where = "WHERE g.instance = ? AND g.player = ? AND g.mode <> 'practice' ORDER BY g.id DESC"
        return await self._one(where, instance, player)

    async def last_touched(self, space: int, player: int, puzzle: str, public_only: bool) -> Game | None:
        """An empty `puzzle` stands for any."""
        clauses = """
            JOIN seats s ON s.game = g.id
            WHERE s.space = ? AND s.player = ? AND ? IN ('', s.puzzle) AND s.private <= ? ORDER BY s.turn DESC
        """
        return await self._one(clauses, space, player, puzzle, int(not public_only))

    async def log(self, game: int) -> list[Event]:
        rows = await self._db.read(
            "SELECT request, actor, move, outcome FROM events WHERE game = ? ORDER BY version", game
        )
        return [Event(*row) for row in rows]

    async def draft(self, game: Game, player: int) -> dict[str, str]:
        query = "SELECT name, value FROM drafts WHERE game = ? AND player = ? AND version = ?"
        return dict(await self._db.read(query, game.id, _drafter(game, player), game.version))

    async def create(self, start: Change, replacing: Change | None = None) -> None:
        """Begin a game, and end the one that it replaces, in one commit."""
        game = start.game
        async with self._db.transaction() as sql:
            if replacing:
                await _append(sql, replacing)
            await remember_name(sql, game.space, game.player, game.name)
            await instances.insert(sql, game.space, game.instance)
            # Opening one's own code elsewhere could show the answer, so the first game loses its rank.
            await sql(
                """UPDATE games SET level = ''
                   WHERE instance = ? AND player = ? AND mode = 'practice' AND status = 'open'""",
                *(game.instance.id, game.player),
            )
            if not await sql(
                """INSERT INTO games (id, space, player, puzzle, mode, level, private, day, instance, started_at,
                                      channel, moved_at, state, status, version)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, '', 'open', 0)
                   ON CONFLICT DO NOTHING RETURNING id""",
                *(game.id, game.space, game.player, game.puzzle, game.mode, game.level, int(game.private)),
                *(game.day, game.instance.id, game.started_at, game.channel),
            ):
                raise Conflict
            await _append(sql, start)

    async def append(self, change: Change) -> None:
        """Log an event with its snapshot, and with its points if it is the last, in one commit."""
        async with self._db.transaction() as sql:
            await _append(sql, change)

    async def touch(self, game: Game, player: int, draft: tuple[str, str] | None = None) -> None:
        """Make this the game that the player's typed moves go to, and note one choice of their draft."""
        async with self._db.transaction() as sql:
            await _seat(sql, game, player)
            if draft:
                await sql(
                    """INSERT INTO drafts VALUES (?, ?, ?, ?, ?) ON CONFLICT (game, player, name)
                       DO UPDATE SET value = excluded.value, version = excluded.version""",
                    *(game.id, _drafter(game, player), *draft, game.version),
                )


def _drafter(game: Game, player: int) -> int:
    """Everyone at a shared board sees the same pans, so they load them together."""
    return 0 if game.mode == "shared" else player


async def remember_name(sql: Sql, space: int, player: int, name: str) -> None:
    await sql(
        """INSERT INTO players (space, player, name) VALUES (?, ?, ?)
           ON CONFLICT (space, player) DO UPDATE SET name = excluded.name""",
        *(space, player, name),
    )


async def _append(sql: Sql, change: Change) -> None:
    game, event = change.game, change.event
    if not await sql(
        "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING game",
        *(game.id, game.version - 1, event.request, event.actor, event.move, event.outcome, game.moved_at),
    ):
        raise Conflict
    await sql(
        "UPDATE games SET state = ?, status = ?, version = ?, moved_at = ? WHERE id = ?",
        *(game.state, game.status, game.version, game.moved_at, game.id),
    )
    await _seat(sql, game, event.actor)
    if change.actor_name:
        await remember_name(sql, game.space, event.actor, change.actor_name)
    if game.status != "open":
        await sql("DELETE FROM drafts WHERE game = ?", game.id)
    if change.result:
        await standings.add_result(sql, game, change.result)


async def _seat(sql: Sql, game: Game, player: int) -> None:
    await sql(
        """INSERT INTO seats VALUES (?, ?, ?, ?, ?,
               (SELECT COALESCE(MAX(turn), 0) + 1 FROM seats WHERE space = ? AND player = ?))
           ON CONFLICT (space, player, puzzle, private) DO UPDATE SET game = excluded.game, turn = excluded.turn""",
        *(game.space, player, game.puzzle, int(game.private), game.id, game.space, player),
    )
