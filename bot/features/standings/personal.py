"""What the standings keep about a player or a server. Results go when their games do."""

from bot.features.standings import changes
from bot.features.standings.leaderboards import COUNTED
from bot.host import Host
from bot.host.feature import Keeps
from bot.store.database import Sql, listed
from bot.store.exports import Export, section
from bot.store.sweeps import ROWS_AT_ONCE, of_player, of_space

_OWN_RESULTS = "FROM results r WHERE game IN (SELECT id FROM games WHERE player = ?)"


async def _export(sql: Sql, player: int) -> Export:
    return {
        "results": await section(
            sql, "game, points, weight, millis, void, score, share", _OWN_RESULTS, player
        ),
        "standings": await section(sql, "space, board, points", "FROM standings WHERE player = ?", player),
        "bars": await section(sql, "space", "FROM bars WHERE player = ?", player),
    }


async def _void_daily_results(host: Host, player: int) -> None:
    """Other people's scores rest on the player's results, so those are voided before they are deleted."""
    query = f"SELECT space, game, day {_OWN_RESULTS} AND mode = 'daily' AND {COUNTED} ORDER BY space LIMIT ?"
    while found := await host.store.read(query, player, ROWS_AT_ONCE):
        first_space = found[0][0]
        day_of = {game: day for space, game, day in found if space == first_space}
        async with host.store.transaction(first_space) as sql:
            await sql(f"UPDATE results SET void = 1 WHERE game IN ({listed(day_of)})")
            await changes.note(sql, first_space, set(day_of.values()), host.now())


KEEPS = Keeps(
    tables=("results", "standings", "bars", "scoring", "changed_days"),
    export=_export,
    withdraw=_void_daily_results,
    erase=of_player("standings"),  # Bars stay, or erasing would lift them.
    purge=of_space("standings", "bars", "scoring", "changed_days"),
)
