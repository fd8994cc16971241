"""`/together`: one board that a whole channel plays. Such a game is called a shared game."""

from bot.features.together import partners
from bot.features.together.commands import COMMAND
from bot.features.together.mode import TOGETHER
from bot.host.feature import Feature

FEATURE = Feature(commands=(COMMAND,), modes=(TOGETHER,), keeps=partners.KEEPS)
