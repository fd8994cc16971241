"""What moderators decide. Each ruling is logged in the commit that brings the standings into line."""

from collections.abc import Callable, Iterable
from dataclasses import astuple, dataclass

from bot.store import jobs
from bot.store.database import Database, Sql
from bot.store.records import RATING, Board
from bot.store.standings import recount

BoardsOf = Callable[[str, str, str], Iterable[Board]]
"""The leaderboards that a result feeds, given its mode, puzzle and day."""


@dataclass(frozen=True)
class Ruling:
    id: int
    space: int
    moderator: int
    player: int
    action: str  # void, restore, bar or unbar
    subject: str
    reason: str
    made_at: int


class Rulings:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def is_barred(self, space: int, player: int) -> bool:
        return bool(await self._db.read("SELECT 1 FROM bars WHERE space = ? AND player = ?", space, player))

    async def latest(self, space: int, most: int) -> list[Ruling]:
        rows = await self._db.read(
            "SELECT * FROM rulings WHERE space = ? ORDER BY id DESC LIMIT ?", space, most
        )
        return [Ruling(*row) for row in rows]

    async def void(self, ruling: Ruling, mode: str, puzzle: str, day: str, boards_of: BoardsOf) -> bool:
        """Void or restore the player's latest such result. False if there is none to change."""
        void = int(ruling.action == "void")
        async with self._db.transaction(ruling.space) as sql:
            changed = await sql(
                """UPDATE results SET void = ? WHERE game =
                       (SELECT MAX(game) FROM results WHERE space = ? AND player = ? AND mode = ? AND puzzle = ?
                                                        AND day = ? AND weight > 0 AND void <> ?)
                   RETURNING mode, puzzle, day""",
                *(void, ruling.space, ruling.player, mode, puzzle, day, void),
            )
            if changed:
                await _carry_out(sql, ruling, changed, boards_of)
            return bool(changed)

    async def bar(self, ruling: Ruling, boards_of: BoardsOf) -> bool:
        """Bar or unbar the player. False if they were so already."""
        who = (ruling.space, ruling.player)
        async with self._db.transaction(ruling.space) as sql:
            if ruling.action == "bar":
                changed = await sql(
                    "INSERT INTO bars VALUES (?, ?) ON CONFLICT DO NOTHING RETURNING player", *who
                )
            else:
                changed = await sql("DELETE FROM bars WHERE space = ? AND player = ? RETURNING player", *who)
            if changed:
                query = "SELECT DISTINCT mode, puzzle, day FROM results WHERE space = ? AND player = ? AND weight > 0"
                await _carry_out(sql, ruling, await sql(query, *who), boards_of)
            return bool(changed)


async def _carry_out(
    sql: Sql, ruling: Ruling, results: list[tuple[str, str, str]], boards_of: BoardsOf
) -> None:
    await sql("INSERT INTO rulings VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *astuple(ruling))
    await recount(
        sql, ruling.space, ruling.player, {RATING}.union(*(boards_of(*result) for result in results))
    )
    # The podium in the latest post may have changed.
    for (day,) in await sql("SELECT day FROM posts WHERE space = ? ORDER BY day DESC LIMIT 1", ruling.space):
        await jobs.schedule(sql, "recap", ruling.space, day, ruling.made_at)
