"""Erasing the games of a player or of a space. Each feature says how to do the same for its own tables."""

import hashlib

from bot.store import sweeps
from bot.store.database import Database, Sql, Transaction, listed
from bot.store.instances import SEAL_END, UNUSED
from bot.store.sweeps import Sweep

ANONYMOUS = 0
"""Stands for an erased player in a record that others still need."""

TABLES = (
    "players",
    "instances",
    "games",
    "events",
    "seats",
    "drafts",
    "jobs",
    "spent_attempts",
    "refused_forms",
    "questions",
    "posts",
)

PLAYER_SWEEPS = [
    Sweep("questions", "player = ? OR about = ?"),
    *sweeps.of_player("drafts", "refused_forms", "seats", "players"),
]
SPACE_SWEEPS = [
    *sweeps.of_space("questions", "refused_forms", "seats", "players", "posts"),
    # An instance that a code took to another space stays for as long as a game there needs it.
    Sweep("instances", f"space = ? AND {UNUSED}"),
]

_GAMES_AT_ONCE = 10
_SHORT_LOG = 40  # Events. A longer log is not deleted in the same commit as its game.


async def erase_games(database: Database, player: int, now: int) -> None:
    while games := await _some_games(database, "player", player, within=None):
        async with database.transaction() as sql:
            instances = await _delete_games(sql, games)
            await spend_attempts(sql, player, instances, now)
            await sql(f"DELETE FROM instances WHERE id IN ({instances}) AND sealed_until = 0 AND {UNUSED}")


async def purge_games(database: Database, space: int) -> None:
    while games := await _some_games(database, "space", space, within=space):
        async with database.transaction(space) as sql:
            instances = await _delete_games(sql, games)
            await sql(f"DELETE FROM instances WHERE id IN ({instances}) AND {UNUSED}")


async def _some_games(database: Database, column: str, value: int, within: int | None) -> list[int]:
    """The next few games to delete. A long log is swept away first."""
    games = await database.read(
        f"SELECT id, version FROM games WHERE {column} = ? LIMIT {_GAMES_AT_ONCE}", value
    )
    for game, events in games:
        if events > _SHORT_LOG:
            await sweeps.run(database, Sweep("events", "game = ?"), game, within)
    return [game for game, _events in games]


async def _delete_games(sql: Sql, games: list[int]) -> str:
    """Returns their instances, as a list for SQL. Their events, drafts and results go with them."""
    deleted = await sql(f"DELETE FROM games WHERE id IN ({listed(games)}) RETURNING instance")
    return listed(instance for (instance,) in deleted)


def mark(subject: int, player: int) -> str:
    """Stands for a player in a record about one thing, such as an instance, without naming them."""
    return hashlib.sha256(f"{subject}:{player}".encode()).hexdigest()


async def spend_attempts(sql: Transaction, player: int, instances: str, now: int) -> None:
    """Note which of these are still sealed, so that erasing buys no second attempt. `instances` is a list for SQL."""
    sealed = await sql(f"SELECT id FROM instances WHERE id IN ({instances}) AND {SEAL_END} > ?", now)
    await sql.many(
        "INSERT INTO spent_attempts VALUES (?, ?) ON CONFLICT DO NOTHING",
        [(instance, mark(instance, player)) for (instance,) in sealed],
    )


async def has_spent(sql: Sql, instance: int, player: int) -> bool:
    """Whether the player had a ranked attempt at this instance, and then erased it."""
    query = "SELECT 1 FROM spent_attempts WHERE instance = ? AND mark = ?"
    return bool(await sql(query, instance, mark(instance, player)))


async def forget_spent(sql: Sql, now: int) -> None:
    query = f"DELETE FROM spent_attempts WHERE (SELECT {SEAL_END} FROM instances WHERE id = instance) <= ?"
    await sql(query, now)
