"""What moderators decide. Each ruling is logged in the commit that carries it out."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields

from bot.features.competitions.contest import standings as contest_standings
from bot.features.competitions.race import ratings
from bot.features.standings import bars, changes
from bot.features.standings.leaderboards import Leaderboard
from bot.features.standings.results import ScoredMode
from bot.features.standings.totals import recount
from bot.host.feature import Keeps, modes
from bot.store import Store
from bot.store.database import Sql, insert, listed
from bot.store.exports import Export, section
from bot.store.personal import ANONYMOUS
from bot.store.sweeps import Sweep, of_space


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


_COLUMNS = ", ".join(column.name for column in fields(Ruling))


async def latest(sql: Sql, space: int, most: int) -> list[Ruling]:
    rows = await sql(f"SELECT {_COLUMNS} FROM rulings WHERE space = ? ORDER BY id DESC LIMIT ?", space, most)
    return [Ruling(*row) for row in rows]


async def latest_result(sql: Sql, ruling: Ruling, mode: str, puzzle: str, day: str) -> list[int]:
    """The game of the player's latest such result, or for restoring, of their latest void one.

    Of climbs, the one to void is the one on the leaderboard, which is the best.
    """
    to_void = "void, points DESC, millis" if mode == "climb" else "game DESC"
    order = to_void if ruling.action == "void" else "void DESC, game DESC"
    query = f"""SELECT game FROM results
                WHERE space = ? AND player = ? AND mode = ? AND puzzle = ? AND day = ? AND weight > 0
                ORDER BY {order} LIMIT 1"""
    return [game for (game,) in await sql(query, ruling.space, ruling.player, mode, puzzle, day)]


async def results_on(sql: Sql, ruling: Ruling, mode: str, instances: Sequence[int], puzzle: str) -> list[int]:
    """The games of the player's results on those instances. An empty `puzzle` stands for any."""
    query = f"""SELECT r.game FROM games g JOIN results r ON r.game = g.id
                WHERE g.instance IN ({listed(instances)}) AND g.player = ? AND g.mode = ?
                      AND ? IN ('', g.puzzle) AND r.weight > 0"""
    return [game for (game,) in await sql(query, ruling.player, mode, puzzle)]


async def is_ranked(sql: Sql, game: int) -> bool:
    """Whether the game has a result that counts, or that would if it were not void."""
    return bool(await sql("SELECT 1 FROM results WHERE game = ? AND weight > 0", game))


async def would_change(sql: Sql, ruling: Ruling, games: Sequence[int]) -> bool:
    query = f"SELECT 1 FROM results WHERE game IN ({listed(games)}) AND void <> ?"
    return bool(await sql(query, int(ruling.action == "void")))


async def void(store: Store, ruling: Ruling, games: Sequence[int]) -> bool:
    """Void or restore those games' results. False if they were so already."""
    is_void = int(ruling.action == "void")
    query = f"UPDATE results SET void = ? WHERE game IN ({listed(games)}) AND void <> ? RETURNING mode, puzzle, day"
    async with store.transaction(ruling.space) as sql:
        if changed := await sql(query, is_void, is_void):
            await _carry_out(sql, ruling, changed)
    return bool(changed)


async def bar(store: Store, ruling: Ruling) -> bool:
    """Bar or unbar the player. False if they were so already."""
    query = """SELECT DISTINCT mode, puzzle, day FROM results
               WHERE space = ? AND player = ? AND (weight > 0 OR seen = 1)"""
    async with store.transaction(ruling.space) as sql:
        changed = await bars.set_barred(sql, ruling.space, ruling.player, barred=ruling.action == "bar")
        if changed:
            await _carry_out(sql, ruling, await sql(query, ruling.space, ruling.player))
    return changed


async def _carry_out(sql: Sql, ruling: Ruling, results: Sequence[tuple[str, str, str]]) -> None:
    """`results` gives the mode, puzzle and day of each result that the ruling touches."""
    await insert(sql, "rulings", asdict(ruling) | {"untold": int(ruling.action in ("void", "restore"))})
    affected: set[Leaderboard] = set()
    for name, puzzle in {(name, puzzle) for name, puzzle, _day in results}:
        mode = modes().get(name)
        if isinstance(mode, ScoredMode):
            affected.update(mode.leaderboards(puzzle))
    await recount(sql, ruling.space, [ruling.player], affected, ruling.made_at)
    await changes.note(sql, ruling.space, {day for _mode, _puzzle, day in results if day}, ruling.made_at)
    await ratings.update_row(sql, ruling.space, ruling.player)
    await contest_standings.redo_for(sql, ruling.space, ruling.player, ruling.made_at)


async def _export(sql: Sql, player: int) -> Export:
    columns = "space, action, subject, reason, made_at"
    return {
        "rulings": await section(sql, columns, "FROM rulings WHERE player = ?", player),
        "rulings_made": await section(sql, columns, "FROM rulings WHERE moderator = ?", player),
    }


KEEPS = Keeps(
    tables=("rulings",),
    export=_export,
    erase=(
        Sweep("rulings", "player = ?", anonymise=f"player = {ANONYMOUS}, reason = '', untold = 0"),
        Sweep("rulings", "moderator = ?", anonymise=f"moderator = {ANONYMOUS}"),
    ),
    purge=of_space("rulings"),
)
