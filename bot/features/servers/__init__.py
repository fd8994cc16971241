"""A server's settings, its calendar of puzzle days, and whether the bot is still in it."""

from bot.features.servers import days, setup
from bot.host.feature import Feature, Keeps
from bot.host.jobs import EVERY_HOUR
from bot.store.database import Sql
from bot.store.personal import delete_space
from puzzles.i18n import N_


async def _purge(sql: Sql, space: int) -> None:
    await delete_space(sql, space, "days", "servers")


FEATURE = Feature(
    commands=(setup.STATUS, setup.CHANNELS, setup.LANGUAGE),
    families={"setup": N_("Set up and moderate puzzles in this server")},
    listeners=(EVERY_HOUR.calls(days.note_uptime),),
    keeps=Keeps(tables=("servers", "days", "uptime"), export=None, erase=None, purge=_purge),
)
