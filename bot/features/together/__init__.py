"""`/together`: one board that a whole channel plays. Such a game is called a shared game."""

from bot.features.together.commands import COMMAND
from bot.features.together.mode import TOGETHER
from bot.host.feature import Feature, Keeps
from bot.store.database import Sql
from bot.store.personal import ANONYMOUS, Export, moves_of


async def _export(sql: Sql, player: int, now: int) -> Export:
    """The host exports the games that the player began. These are their moves in other people's."""
    return {"moves": await moves_of(sql, player, now, "g.mode = 'shared' AND g.player <> ?", player)}


async def _erase(sql: Sql, player: int) -> None:
    """A shared game is other people's too, so it stays, and the player's part in it becomes anonymous."""
    query = (
        "UPDATE events SET actor = ? WHERE actor = ? AND game IN (SELECT id FROM games WHERE mode = 'shared')"
    )
    await sql(query, ANONYMOUS, player)
    await sql("UPDATE games SET player = ? WHERE player = ? AND mode = 'shared'", ANONYMOUS, player)


FEATURE = Feature(
    commands=(COMMAND,),
    modes=(TOGETHER,),
    keeps=Keeps(tables=(), export=_export, erase=_erase, purge=None),
)
