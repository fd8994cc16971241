"""Two ways up a puzzle's ladder of steps: training, which has a coach, and the climb, which has a leaderboard."""

from bot.features.training import climb, overview, progress, train
from bot.host.feature import Feature

FEATURE = Feature(
    commands=(train.TRAIN, climb.CLIMB, overview.STEPS),
    modes=(train.TRAINING, climb.CLIMBING),
    keeps=progress.KEEPS,
)
