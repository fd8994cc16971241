"""What the standings keep about a player or a server. Results go when their games do."""

from bot.host.feature import Keeps
from bot.store.database import Sql
from bot.store.personal import ANONYMOUS, Export, delete_space, section


async def _export(sql: Sql, player: int, now: int) -> Export:
    own_results = "FROM results WHERE game IN (SELECT id FROM games WHERE player = ?)"
    ruling_columns = "space, action, subject, reason, made_at"
    return {
        "results": await section(sql, "game, points, weight, millis, void", own_results, player),
        "standings": await section(sql, "space, board, points", "FROM standings WHERE player = ?", player),
        "bars": await section(sql, "space", "FROM bars WHERE player = ?", player),
        "rulings": await section(sql, ruling_columns, "FROM rulings WHERE player = ?", player),
    }


async def _erase(sql: Sql, player: int) -> None:
    """Bars stay, or erasing would lift them."""
    await sql("UPDATE rulings SET player = ?, reason = '' WHERE player = ?", ANONYMOUS, player)
    await sql("UPDATE rulings SET moderator = ? WHERE moderator = ?", ANONYMOUS, player)
    await sql("DELETE FROM standings WHERE player = ?", player)


async def _purge(sql: Sql, space: int) -> None:
    await delete_space(sql, space, "standings", "bars", "rulings")


KEEPS = Keeps(tables=("results", "standings", "bars", "rulings"), export=_export, erase=_erase, purge=_purge)
