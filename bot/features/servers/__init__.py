"""A server's settings, and whether the bot is still in it."""

from bot.features.servers import greeting, setup
from bot.features.servers.panel import STATUS_OF
from bot.host.feature import Feature, Keeps
from puzzles.i18n import N_

FEATURE = Feature(
    commands=(setup.STATUS, setup.CHANNELS, setup.LANGUAGE),
    families={"setup": N_("Set up and moderate puzzles in this server")},
    jobs=(greeting.JOB,),
    listeners=(STATUS_OF.calls(setup.status_of),),
    keeps=Keeps(tables=("servers",)),  # A purge deletes the server's own row last of all.
)
