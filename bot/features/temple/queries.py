"""Each space's temple, and its monks: the members who have taken a turn there."""

from dataclasses import dataclass

from bot.features.standings.bars import NOT_BARRED
from bot.host.messages import Request
from bot.host.times import MINUTE
from bot.store import Store
from bot.store.database import Sql
from bot.store.events import Conflict
from bot.store.exports import Export, section
from bot.store.players import remember_name

REST = 5 * MINUTE
"""Between one monk's turns."""


@dataclass(frozen=True)
class Temple:
    moves: int = 0
    started_at: int = 0


@dataclass(frozen=True)
class Monk:
    next_at: int = 0
    request: str = ""  # Of their last turn.

    def is_resting(self, now: int) -> bool:
        """A rest that seems longer than any can be means that the clock was set back."""
        return now < self.next_at <= now + REST


async def temple(sql: Sql, space: int) -> Temple:
    rows = await sql("SELECT moves, started_at FROM temples WHERE space = ?", space)
    return Temple(*rows[0]) if rows else Temple()


async def monk(sql: Sql, space: int, player: int) -> Monk:
    rows = await sql("SELECT next_at, request FROM monks WHERE space = ? AND player = ?", space, player)
    return Monk(*rows[0]) if rows else Monk()


async def top_monks(sql: Sql, space: int, most: int) -> list[tuple[str, int]]:
    """Names, each with its count of right moves."""
    query = f"""SELECT name, moves FROM monks JOIN players USING (space, player)
                WHERE space = ? AND moves > 0 AND {NOT_BARRED} ORDER BY moves DESC, player LIMIT ?"""
    return await sql(query, space, space, most)


async def take_turn(store: Store, request: Request, at: int, was_right: bool, now: int) -> None:
    """Use up a turn after move number `at`. Raises `Conflict` if the tower has moved, or the turn is not due."""
    gained = 1 if was_right else 0
    move_tower = "UPDATE temples SET moves = moves + ? WHERE space = ? AND moves = ? RETURNING moves"
    use_turn = """INSERT INTO monks VALUES (?, ?, ?, ?, ?) ON CONFLICT (space, player) DO UPDATE
                  SET moves = monks.moves + excluded.moves, next_at = excluded.next_at, request = excluded.request
                  WHERE monks.next_at <= ? OR monks.next_at > excluded.next_at RETURNING moves"""
    async with store.transaction(request.space) as sql:
        await remember_name(sql, request.space, request.player, request.name)
        await sql("INSERT INTO temples VALUES (?, 0, ?) ON CONFLICT DO NOTHING", request.space, now)
        if not await sql(move_tower, gained, request.space, at):
            raise Conflict
        if not await sql(use_turn, request.space, request.player, gained, now + REST, request.id, now):
            raise Conflict


async def export(sql: Sql, player: int) -> Export:
    return {"temples": await section(sql, "space, moves, next_at", "FROM monks WHERE player = ?", player)}
