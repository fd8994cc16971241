"""Games, their logs and their drafts."""

from dataclasses import fields
from itertools import chain, compress

from bot.runtime.batching import Batcher
from bot.store import instances, standings
from bot.store.database import UNORDERED, Database, Sql, Transaction
from bot.store.records import Change, Event, Game, Instance

_SELECT = f"""
    SELECT {instances.COLUMNS}, g.id, g.space, g.player, COALESCE(p.name, ''), g.mode, g.level, g.private, g.day,
           g.started_at, g.moved_at, g.state, g.status, g.version, g.channel
    FROM games g JOIN instances i ON i.id = g.instance
    LEFT JOIN players p ON p.space = g.space AND p.player = g.player
"""
_EVENT = "(CAST(? AS BIGINT), CAST(? AS INTEGER), ?, CAST(? AS BIGINT), ?, ?, CAST(? AS BIGINT))"


async def select_games(sql: Sql, clauses: str, *values: object) -> list[Game]:
    split = len(fields(Instance))
    return [Game(Instance(*row[:split]), *row[split:]) for row in await sql(f"{_SELECT} {clauses}", *values)]


class Conflict(Exception):
    """Another event got there first, or this request was recorded before. Nothing was changed."""


class Games:
    def __init__(self, database: Database) -> None:
        self._db = database
        self._moves = Batcher(self._commit_together, largest=100)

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
        async with self._db.transaction(UNORDERED) as sql:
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

    async def last_public(self, space: int, player: int, puzzle: str) -> Game | None:
        """The public game that a player touched last. An empty `puzzle` stands for any."""
        clauses = """
            JOIN seats s ON s.game = g.id
            WHERE s.space = ? AND s.player = ? AND ? IN ('', s.puzzle) AND s.private = 0 ORDER BY s.turn DESC
        """
        return await self._one(clauses, space, player, puzzle)

    async def candidates(self, space: int, player: int, puzzle: str, channel: int) -> list[Game]:
        """What a typed move may mean, in one read: the game that the player touched last, then the channel's."""
        clauses = """
            JOIN (SELECT 1 AS place, (SELECT game FROM seats WHERE space = ? AND player = ? AND ? IN ('', puzzle)
                                      ORDER BY turn DESC LIMIT 1) AS game
                  UNION ALL
                  SELECT 2, id FROM games WHERE space = ? AND channel = ? AND mode = 'shared' AND status = 'open'
                 ) found ON found.game = g.id
            ORDER BY found.place
        """
        return await select_games(self._db.read, clauses, space, player, puzzle, space, channel)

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
        async with self._db.transaction(game.space) as sql:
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
        if change.game.status != "open":
            async with self._db.transaction(change.game.space) as sql:
                await _append(sql, change)
        elif not await self._moves.add(change):
            raise Conflict

    async def _commit_together(self, changes: list[Change]) -> list[bool]:
        async with self._db.transaction(UNORDERED) as sql:
            return await _append_all(sql, changes)

    async def touch(self, game: Game, player: int, draft: tuple[str, str] | None = None) -> None:
        """Make this the game that the player's typed moves go to, and note one choice of their draft."""
        async with self._db.transaction(UNORDERED) as sql:
            await _seat(sql, [(game, player)])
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


async def _append(sql: Transaction, change: Change) -> None:
    if await _append_all(sql, [change]) != [True]:
        raise Conflict


async def _append_all(sql: Transaction, changes: list[Change]) -> list[bool]:
    """Log many events in a fixed number of statements. Says which of them got in."""
    rows = [
        (game.id, game.version - 1, event.request, event.actor, event.move, event.outcome, game.moved_at)
        for game, event in ((change.game, change.event) for change in changes)
    ]
    # A game that has just been erased is skipped here, and so looks like any other conflict.
    query = f"""INSERT INTO events SELECT * FROM (VALUES {", ".join([_EVENT] * len(rows))}) new
                WHERE EXISTS (SELECT 1 FROM games WHERE id = new.column1)
                ON CONFLICT DO NOTHING RETURNING game, version, request"""
    logged = dict.fromkeys(await sql(query, *chain(*rows)), True)
    counted = [logged.pop(row[:3], False) for row in rows]  # Of a request that came twice, the first.
    made = list(compress(changes, counted))
    await sql.many(
        "UPDATE games SET state = ?, status = ?, version = ?, moved_at = ? WHERE id = ?",
        [(c.game.state, c.game.status, c.game.version, c.game.moved_at, c.game.id) for c in made],
    )
    await _seat(sql, [(change.game, change.event.actor) for change in made])
    for change in made:
        if change.actor_name:
            await remember_name(sql, change.game.space, change.event.actor, change.actor_name)
        if change.game.status != "open":
            await sql("DELETE FROM drafts WHERE game = ?", change.game.id)
        if change.result:
            await standings.add_result(sql, change.game, change.result)
    return counted


async def _seat(sql: Transaction, seated: list[tuple[Game, int]]) -> None:
    await sql.many(
        """INSERT INTO seats VALUES (?, ?, ?, ?, ?,
               (SELECT COALESCE(MAX(turn), 0) + 1 FROM seats WHERE space = ? AND player = ?))
           ON CONFLICT (space, player, puzzle, private) DO UPDATE SET game = excluded.game, turn = excluded.turn""",
        [
            (game.space, player, game.puzzle, int(game.private), game.id, game.space, player)
            for game, player in seated
        ],
    )
