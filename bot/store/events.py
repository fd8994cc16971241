"""Writing to games. Each event is logged together with the snapshot that it leads to.

Constraints make an event count once: its game and version are unique, and so is its request.
Changes that arrive together are made in one commit, with a fixed number of statements.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, compress

from bot.runtime.batching import Batcher
from bot.store import instances, players
from bot.store.database import UNORDERED, Database, Sql, Transaction, listed
from bot.store.records import Change, Game

_EVENT_ROW = "(CAST(? AS BIGINT), CAST(? AS INTEGER), ?, CAST(? AS BIGINT), ?, ?, CAST(? AS BIGINT))"
_INSERT_GAME = """
    INSERT INTO games (id, space, player, puzzle, mode, level, private, day, instance, started_at, channel, choices,
                       deadline, seen, supplied, moved_at, state, status, version)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, '', 'open', 0) ON CONFLICT DO NOTHING"""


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
        self._batches = Batcher(self._commit_together, largest=100)

    async def append(self, *changes: Change) -> None:
        """Make all these changes or none. A game's first event creates it.

        An ordinary start or move shares its commit with others. Anything more waits for its turn in its space.
        """
        first, *others = changes
        if others or first.also:
            async with self._db.transaction(first.game.space) as sql:
                for change in changes:
                    if await _append_all(sql, [change]) != [True]:
                        raise Conflict
        elif not await self._batches.add(first):
            raise Conflict

    async def _commit_together(self, changes: list[Change]) -> list[bool]:
        async with self._db.transaction(UNORDERED) as sql:
            return await _append_all(sql, changes)

    async def touch(self, game: Game, player: int, pick: Pick | None = None) -> None:
        """Make this the game that the player's typed moves go to, and add to its draft."""
        async with self._db.transaction(UNORDERED) as sql:
            await _direct_typed_moves(sql, [(game, player)])
            if pick:
                await _add_to_draft(sql, game, [pick])

    async def draft(self, game: Game, picks: Sequence[Pick]) -> None:
        async with self._db.transaction(UNORDERED) as sql:
            await _add_to_draft(sql, game, picks)


async def _add_to_draft(sql: Transaction, game: Game, picks: Sequence[Pick]) -> None:
    query = """INSERT INTO drafts VALUES (?, ?, ?, ?, ?) ON CONFLICT (game, player, name)
               DO UPDATE SET value = excluded.value, version = excluded.version"""
    await sql.many(query, [(game.id, pick.drafter, pick.name, pick.value, game.version) for pick in picks])


async def keep_drafts(sql: Sql, game: Game) -> None:
    """A draft lapses at the next event, unless that event's commit runs this."""
    query = "UPDATE drafts SET version = ? WHERE game = ? AND version = ?"
    await sql(query, game.version, game.id, game.version - 1)


async def _append_all(sql: Transaction, changes: list[Change]) -> list[bool]:
    """Says which of the changes counted."""
    new_games = [change.game for change in changes if change.is_start]
    if new_games:
        await _create(sql, new_games)
    counted = await _log(sql, changes)
    if false_starts := [change.game for change, ok in zip(changes, counted) if change.is_start and not ok]:
        await _delete_new_games(sql, false_starts)

    made = list(compress(changes, counted))
    games = [change.game for change in made]
    await sql.many(
        "UPDATE games SET state = ?, status = ?, version = ?, moved_at = ? WHERE id = ?",
        [(game.state, game.status, game.version, game.moved_at, game.id) for game in games],
    )
    await _direct_typed_moves(sql, [(change.game, change.event.actor) for change in made])
    for change in made:
        if not change.game.is_open:
            await sql("DELETE FROM drafts WHERE game = ?", change.game.id)
        for write in change.also:
            await write(sql)
    return counted


async def _create(sql: Transaction, games: Sequence[Game]) -> None:
    """Store games as they are before their first events. A mode's unique index may turn some away."""
    await players.remember_names(sql, [(game.space, game.player, game.name) for game in games])
    await instances.insert_all(sql, [(game.space, game.instance) for game in games])
    await sql.many(_INSERT_GAME, [_row_of(game) for game in games])


def _row_of(game: Game) -> tuple[object, ...]:
    who = (game.id, game.space, game.player)
    what = (game.puzzle, game.mode, game.level, int(game.private), game.day, game.instance.id)
    flags = (int(game.seen), int(game.supplied))
    return (*who, *what, game.started_at, game.channel, game.choices, game.deadline, *flags)


async def _delete_new_games(sql: Transaction, games: Sequence[Game]) -> None:
    """Undo `_create` for changes that did not count. A rollback would lose the other players' moves in this commit.

    A sealed instance stays, because other players have games on it.
    """
    await sql(f"DELETE FROM games WHERE id IN ({listed(game.id for game in games)})")
    their_instances = listed(game.instance.id for game in games)
    await sql(
        f"DELETE FROM instances WHERE id IN ({their_instances}) AND sealed_until = 0 AND {instances.UNUSED}"
    )


async def _log(sql: Transaction, changes: list[Change]) -> list[bool]:
    rows = []
    for change in changes:
        game = change.game
        event = change.event
        made_against = game.version - 1
        rows.append(
            (game.id, made_against, event.request, event.actor, event.move, event.outcome, game.moved_at)
        )
    # A game that was turned away, or has just been erased, is skipped here, and so looks like any other conflict.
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


async def _direct_typed_moves(sql: Transaction, seated: list[tuple[Game, int]]) -> None:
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
