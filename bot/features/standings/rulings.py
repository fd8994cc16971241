"""What moderators decide. Each ruling is logged in the commit that brings the standings into line."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass

from bot.features.standings import bars
from bot.features.standings.leaderboards import Leaderboard
from bot.features.standings.results import ScoredMode, recount
from bot.host.feature import Hook, modes
from bot.store import Store
from bot.store.database import Sql, insert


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


RULED = Hook[[Sql, Ruling], None]()
"""A ruling has changed the standings."""


async def latest(sql: Sql, space: int, most: int) -> list[Ruling]:
    rows = await sql("SELECT * FROM rulings WHERE space = ? ORDER BY id DESC LIMIT ?", space, most)
    return [Ruling(*row) for row in rows]


async def void(store: Store, ruling: Ruling, mode: str, puzzle: str, day: str) -> bool:
    """Void or restore the player's latest such result. False if there is none to change."""
    is_void = int(ruling.action == "void")
    query = """UPDATE results SET void = ? WHERE game =
                   (SELECT MAX(game) FROM results
                    WHERE space = ? AND player = ? AND mode = ? AND puzzle = ? AND day = ? AND weight > 0 AND void <> ?)
               RETURNING mode, puzzle, day"""
    async with store.transaction(ruling.space) as sql:
        changed = await sql(query, is_void, ruling.space, ruling.player, mode, puzzle, day, is_void)
        if changed:
            await _carry_out(sql, ruling, changed)
    return bool(changed)


async def bar(store: Store, ruling: Ruling) -> bool:
    """Bar or unbar the player. False if they were so already."""
    query = "SELECT DISTINCT mode, puzzle, day FROM results WHERE space = ? AND player = ? AND weight > 0"
    async with store.transaction(ruling.space) as sql:
        changed = await bars.set_barred(sql, ruling.space, ruling.player, barred=ruling.action == "bar")
        if changed:
            await _carry_out(sql, ruling, await sql(query, ruling.space, ruling.player))
    return changed


async def _carry_out(sql: Sql, ruling: Ruling, results: Iterable[tuple[str, str, str]]) -> None:
    await insert(sql, "rulings", asdict(ruling))
    affected: set[Leaderboard] = set()
    for name, puzzle, day in results:
        mode = modes().get(name)
        if isinstance(mode, ScoredMode):
            affected.update(mode.leaderboards(puzzle, day))
    await recount(sql, ruling.space, ruling.player, affected, ruling.made_at)
    await RULED(sql, ruling)
