"""Writing to games. Each event is logged together with the snapshot that it leads to.

Constraints make an event count once: its game and version are unique, and so is its request.
"""

from dataclasses import dataclass
from itertools import chain, compress

from bot.runtime.batching import Batcher
from bot.store import instances
from bot.store.database import UNORDERED, Database, Transaction, insert
from bot.store.players import remember_name
from bot.store.records import Change, Game

_EVENT_ROW = "(CAST(? AS BIGINT), CAST(? AS INTEGER), ?, CAST(? AS BIGINT), ?, ?, CAST(? AS BIGINT))"


class Conflict(Exception):
    """Another event got there first, or this request was recorded before. Nothing was changed."""


@dataclass(frozen=True)
class Pick:
    """One choice that is not yet a move, such as the coins in the left pan."""

    drafter: int
    name: str
    value: str


class Events:
    def __init__(self, database: Database) -> None:
        self._db = database
        self._moves = Batcher(self._commit_together, largest=100)

    async def begin(self, start: Change, replacing: Change | None = None) -> None:
        """Begin a game, and end the one that it replaces, in one commit."""
        game = start.game
        async with self._db.transaction(game.space) as sql:
            if replacing:
                await _append(sql, replacing)
            await remember_name(sql, game.space, game.player, game.name)
            await instances.insert(sql, game.space, game.instance)
            await _insert_game(sql, game)
            await _append(sql, start)

    async def append(self, change: Change) -> None:
        """Ordinary moves share their commits. One that writes more waits for its turn in its space."""
        if change.also:
            async with self._db.transaction(change.game.space) as sql:
                await _append(sql, change)
        elif not await self._moves.add(change):
            raise Conflict

    async def _commit_together(self, changes: list[Change]) -> list[bool]:
        async with self._db.transaction(UNORDERED) as sql:
            return await _append_all(sql, changes)

    async def touch(self, game: Game, player: int, pick: Pick | None = None) -> None:
        """Make this the game that the player's typed moves go to, and add to its draft."""
        async with self._db.transaction(UNORDERED) as sql:
            await _seat(sql, [(game, player)])
            if pick:
                query = """INSERT INTO drafts VALUES (?, ?, ?, ?, ?) ON CONFLICT (game, player, name)
                           DO UPDATE SET value = excluded.value, version = excluded.version"""
                await sql(query, game.id, pick.drafter, pick.name, pick.value, game.version)


async def _insert_game(sql: Transaction, game: Game) -> None:
    """The game as it is before its first event. A mode's unique index may turn it away."""
    row = {
        "id": game.id,
        "space": game.space,
        "player": game.player,
        "puzzle": game.puzzle,
        "mode": game.mode,
        "level": game.level,
        "private": int(game.private),
        "day": game.day,
        "instance": game.instance.id,
        "started_at": game.started_at,
        "channel": game.channel,
        "moved_at": 0,
        "state": "",
        "status": "open",
        "version": 0,
    }
    if not await insert(sql, "games", row):
        raise Conflict


async def _append(sql: Transaction, change: Change) -> None:
    [counted] = await _append_all(sql, [change])
    if not counted:
        raise Conflict


async def _append_all(sql: Transaction, changes: list[Change]) -> list[bool]:
    """Make many changes in a fixed number of statements. Says which of them counted."""
    counted = await _log(sql, changes)
    made = list(compress(changes, counted))
    games = [change.game for change in made]
    await sql.many(
        "UPDATE games SET state = ?, status = ?, version = ?, moved_at = ? WHERE id = ?",
        [(game.state, game.status, game.version, game.moved_at, game.id) for game in games],
    )
    await _seat(sql, [(change.game, change.event.actor) for change in made])
    for change in made:
        if change.actor_name:
            await remember_name(sql, change.game.space, change.event.actor, change.actor_name)
        if not change.game.is_open:
            await sql("DELETE FROM drafts WHERE game = ?", change.game.id)
        if change.also:
            await change.also(sql)
    return counted


async def _log(sql: Transaction, changes: list[Change]) -> list[bool]:
    rows = []
    for change in changes:
        game = change.game
        event = change.event
        made_against = game.version - 1
        rows.append(
            (game.id, made_against, event.request, event.actor, event.move, event.outcome, game.moved_at)
        )
    # A game that has just been erased is skipped here, and so looks like any other conflict.
    query = f"""INSERT INTO events SELECT * FROM (VALUES {", ".join([_EVENT_ROW] * len(rows))}) new
                WHERE EXISTS (SELECT 1 FROM games WHERE id = new.column1)
                ON CONFLICT DO NOTHING RETURNING game, version, request"""
    logged = set(await sql(query, *chain(*rows)))

    counted = []
    for game_id, version, request, *_rest in rows:
        key = (game_id, version, request)
        counted.append(key in logged)
        logged.discard(key)  # If one request is in the batch twice, only the first counted.
    return counted


async def _seat(sql: Transaction, seated: list[tuple[Game, int]]) -> None:
    """A seat is where a player's typed moves go. The one with the highest turn was touched last."""
    await sql.many(
        """INSERT INTO seats VALUES (?, ?, ?, ?, ?,
               (SELECT COALESCE(MAX(turn), 0) + 1 FROM seats WHERE space = ? AND player = ?))
           ON CONFLICT (space, player, puzzle, private) DO UPDATE SET game = excluded.game, turn = excluded.turn""",
        [
            (game.space, player, game.puzzle, int(game.private), game.id, game.space, player)
            for game, player in seated
        ],
    )
