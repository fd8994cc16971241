"""`/learn`: each puzzle's lesson. Where the learner stands is kept in the buttons, so nothing is stored."""

from bot.features.learn.commands import COMMAND
from bot.host.feature import Feature

FEATURE = Feature(commands=(COMMAND,))
