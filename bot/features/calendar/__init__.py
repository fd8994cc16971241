"""A server's calendar of puzzle days, and the options that name a day or a time on it."""

from bot.features.calendar import days
from bot.host.feature import Feature, Keeps
from bot.host.jobs import EVERY_HOUR
from bot.store.sweeps import of_space

FEATURE = Feature(
    listeners=(EVERY_HOUR.calls(days.note_uptime),),
    keeps=Keeps(tables=("days", "uptime"), purge=of_space("days")),
)
