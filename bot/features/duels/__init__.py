"""A duel lasts from Monday to Sunday, between two members whose form is close.

Each daily that both finish goes to the better result, and whoever takes more wins.
"""

from bot.features.duels import command, outcomes
from bot.features.standings.rescoring import RESCORED
from bot.host.feature import Feature, Keeps
from bot.store.database import Sql
from bot.store.exports import Export, section
from bot.store.personal import ANONYMOUS
from bot.store.sweeps import Sweep, of_player, of_space


async def _export(sql: Sql, player: int) -> Export:
    return {
        "duels": await section(sql, "space, week, taken, given", "FROM duels WHERE player = ?", player),
        "duel_opt_outs": await section(sql, "space", "FROM duel_opt_outs WHERE player = ?", player),
    }


_TABLES = ("duels", "duel_opt_outs", "unsettled_weeks")

FEATURE = Feature(
    commands=(command.DUEL,),
    listeners=(RESCORED.calls(outcomes.unsettle),),
    keeps=Keeps(
        tables=_TABLES,
        export=_export,
        erase=(
            *of_player("duels", "duel_opt_outs"),
            Sweep("duels", "rival = ?", anonymise=f"rival = {ANONYMOUS}"),
        ),
        purge=of_space(*_TABLES),
    ),
)
