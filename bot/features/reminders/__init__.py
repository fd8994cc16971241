"""`/remind`: a DM before a streak lapses, for members who ask for one."""

from bot.features.reminders import commands, job, queries
from bot.host.feature import Feature, JobKind, Keeps
from bot.store.sweeps import of_player

FEATURE = Feature(
    commands=(commands.COMMAND,),
    jobs=(JobKind(queries.JOB, job.remind, at_once=4),),
    keeps=Keeps(
        tables=("reminders",),
        export=queries.export,
        withdraw=commands.stop,
        erase=of_player("reminders"),
        purge=(),
    ),
)
