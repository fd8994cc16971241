"""Reading a player's games for their export. Each feature adds its own sections."""

from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass
from typing import Any

from bot.store.database import Sql, listed
from bot.store.instances import SEAL_END

Export = dict[str, list[dict[str, Any]]]
"""Sections of a player's export, by name."""

_GAMES_AT_ONCE = 200
_MOVES_AT_ONCE = 500


@dataclass(frozen=True, order=True)
class Position:
    """A place in the logs of all games, taken in order."""

    game: int = 0
    version: int = -1


async def section(sql: Sql, columns: str, source: str, *values: object) -> list[dict[str, Any]]:
    """The rows of `SELECT columns source`, each as a dictionary, sorted by those columns."""
    names = [column.rpartition(" AS ")[2] for column in columns.split(", ")]
    rows = await sql(f"SELECT {columns} {source} ORDER BY {', '.join(names)}", *values)
    return [dict(zip(names, row)) for row in rows]


async def names_and_games(sql: Sql, player: int) -> Export:
    game_columns = "id, space, puzzle, mode, level, day, status, started_at, moved_at"
    return {
        "names": await section(sql, "space, name", "FROM players WHERE player = ?", player),
        "refused_forms": await section(sql, "space, fields", "FROM refused_forms WHERE player = ?", player),
        "questions": await section(sql, "space, options", "FROM questions WHERE player = ?", player),
        "games": await section(sql, game_columns, "FROM games WHERE player = ?", player),
    }


async def moves(
    sql: Sql, player: int, games: Iterable[int], after: Position, now: int
) -> AsyncIterator[tuple[Position, dict[str, Any]]]:
    """A player's moves in those games, in order, read a few at a time.

    An export must give nothing away, so it has no move in a sealed game, and no outcome in an open one.
    """
    remaining = sorted(game for game in set(games) if game >= after.game)
    for first in range(0, len(remaining), _GAMES_AT_ONCE):
        query = f"""
            SELECT e.game, e.version, e.move, CASE WHEN g.status <> 'open' THEN e.outcome END, e.made_at
            FROM events e JOIN games g ON g.id = e.game JOIN instances i ON i.id = g.instance
            WHERE e.game IN ({listed(remaining[first : first + _GAMES_AT_ONCE])}) AND (e.game, e.version) > (?, ?)
                  AND e.actor = ? AND {SEAL_END} <= ?
            ORDER BY e.game, e.version LIMIT {_MOVES_AT_ONCE}"""
        while rows := await sql(query, after.game, after.version, player, now):
            for game, version, move, outcome, made_at in rows:
                after = Position(game, version)
                yield after, {"game": game, "move": move, "outcome": outcome, "made_at": made_at}
