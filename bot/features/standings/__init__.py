"""Results, the leaderboards that are kept from them, and moderators' rulings on them."""

from bot.features.servers.days import DAY_SET
from bot.features.standings import moderation, pages, personal, stats, streaks
from bot.host.feature import Feature

FEATURE = Feature(
    commands=(pages.LEADERBOARD, stats.STATS, *moderation.COMMANDS),
    listeners=(DAY_SET.calls(streaks.drop_lapsed),),
    keeps=personal.KEEPS,
)
