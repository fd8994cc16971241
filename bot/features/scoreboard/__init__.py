"""The standings as members read them: `/leaderboard`, `/score` and `/stats`."""

from bot.features.scoreboard import pages, recap, score, stats
from bot.host.feature import Feature

FEATURE = Feature(commands=(pages.LEADERBOARD, score.SCORE, stats.STATS, recap.SHARE))
