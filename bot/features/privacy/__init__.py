"""`/mydata`, and deleting a server's data once the bot has left it."""

from bot.features.privacy import erasure, purges
from bot.features.privacy.commands import COMMAND
from bot.features.servers.presence import LEFT
from bot.host.feature import Feature, JobKind
from bot.host.jobs import EVERY_HOUR

FEATURE = Feature(
    commands=(COMMAND,),
    jobs=(JobKind("erase", erasure.finish), JobKind("scrub", erasure.scrub), JobKind("purge", purges.purge)),
    listeners=(LEFT.calls(purges.schedule), EVERY_HOUR.calls(erasure.forget_spent_attempts)),
)
