"""What the standings keep about a player or a server. Results go when their games do."""

from bot.host.feature import Keeps
from bot.store.database import Sql
from bot.store.exports import Export, section
from bot.store.personal import ANONYMOUS
from bot.store.sweeps import Sweep, of_player, of_space


async def _export(sql: Sql, player: int) -> Export:
    own_results = "FROM results WHERE game IN (SELECT id FROM games WHERE player = ?)"
    ruling_columns = "space, action, subject, reason, made_at"
    return {
        "results": await section(sql, "game, points, weight, millis, void", own_results, player),
        "standings": await section(sql, "space, board, points", "FROM standings WHERE player = ?", player),
        "bars": await section(sql, "space", "FROM bars WHERE player = ?", player),
        "rulings": await section(sql, ruling_columns, "FROM rulings WHERE player = ?", player),
    }


KEEPS = Keeps(
    tables=("results", "standings", "bars", "rulings"),
    export=_export,
    erase=(  # Bars stay, or erasing would lift them.
        Sweep("rulings", "player = ?", anonymise=f"player = {ANONYMOUS}, reason = ''"),
        Sweep("rulings", "moderator = ?", anonymise=f"moderator = {ANONYMOUS}"),
        *of_player("standings"),
    ),
    purge=of_space("standings", "bars", "rulings"),
)
