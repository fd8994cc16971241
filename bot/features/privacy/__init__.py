"""`/mydata`, and deleting a server's data once the bot has left it."""

from bot.features.privacy import data
from bot.features.privacy.commands import COMMAND
from bot.features.servers.presence import LEFT
from bot.host.feature import Feature, JobKind
from bot.host.jobs import EVERY_HOUR

FEATURE = Feature(
    commands=(COMMAND,),
    jobs=(JobKind("purge", data.purge),),
    listeners=(LEFT.calls(data.schedule_purge), EVERY_HOUR.calls(data.forget_spent_attempts)),
)
