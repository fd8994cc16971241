"""A server's settings, its calendar of puzzle days, and whether the bot is still in it."""

from bot.features.servers import days, greeting, setup, theme_setup
from bot.host.feature import Feature, Keeps
from bot.host.jobs import EVERY_HOUR
from bot.store.sweeps import of_space
from puzzles.i18n import N_

FEATURE = Feature(
    commands=(setup.STATUS, setup.CHANNELS, setup.LANGUAGE, theme_setup.COMMAND),
    families={"setup": N_("Set up and moderate puzzles in this server")},
    jobs=(greeting.JOB,),
    listeners=(EVERY_HOUR.calls(days.note_uptime),),
    keeps=Keeps(
        tables=("servers", "days", "uptime", "themes"),
        export=None,
        erase=(),
        purge=of_space("days", "themes"),
    ),
)
