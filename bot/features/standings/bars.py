"""A bar keeps a member out of ranked play and off the leaderboards of one server."""

from collections.abc import Iterable

from bot.host import Host
from bot.host.messages import Request
from bot.host.refusals import not_in_public
from bot.store.database import Sql, listed
from puzzles.errors import Confidential
from puzzles.i18n import _

NOT_BARRED = "player NOT IN (SELECT player FROM bars WHERE space = ?)"
"""An SQL condition. Its parameter is the space."""


async def is_barred(sql: Sql, space: int, player: int) -> bool:
    return bool(await sql("SELECT 1 FROM bars WHERE space = ? AND player = ?", space, player))


async def among(sql: Sql, space: int, players: Iterable[int]) -> set[int]:
    query = f"SELECT player FROM bars WHERE space = ? AND player IN ({listed(players)})"
    return {player for (player,) in await sql(query, space)}


async def everyone(sql: Sql, space: int) -> list[int]:
    return [
        player for (player,) in await sql("SELECT player FROM bars WHERE space = ? ORDER BY player", space)
    ]


async def check_not_barred(host: Host, request: Request) -> None:
    if await is_barred(host.store.read, request.space, request.player):
        raise Confidential(
            _("A moderator has barred you from ranked play here. Practice is still open."),
            in_public=str(not_in_public()),
        )


async def set_barred(sql: Sql, space: int, player: int, barred: bool) -> bool:
    """False if the player was so already."""
    if barred:
        query = "INSERT INTO bars VALUES (?, ?) ON CONFLICT DO NOTHING RETURNING player"
    else:
        query = "DELETE FROM bars WHERE space = ? AND player = ? RETURNING player"
    return bool(await sql(query, space, player))
