"""`/mydata`, and deleting a server's data once the bot has left it."""

from bot.features.privacy import erasing, purging
from bot.features.privacy.commands import COMMAND
from bot.features.servers.presence import LEFT
from bot.host.feature import Feature, JobKind
from bot.host.jobs import EVERY_HOUR

FEATURE = Feature(
    commands=(COMMAND,),
    jobs=(JobKind("erase", erasing.finish), JobKind("scrub", erasing.scrub), JobKind("purge", purging.purge)),
    listeners=(LEFT.calls(purging.schedule), EVERY_HOUR.calls(erasing.forget_spent_attempts)),
)
