"""Results, the leaderboards that are kept from them, and moderators' rulings on them."""

from bot.features.servers.days import DAY_SET
from bot.features.servers.setup import PRIVATE_STATUS_OF, STATUS_OF
from bot.features.standings import (
    evidence,
    explaining,
    flags,
    moderation,
    pages,
    personal,
    rescoring,
    scoring,
    spreadsheet,
    stats,
    streaks,
    telling,
)
from bot.host.feature import NEWS_FOR, Feature, JobKind

FEATURE = Feature(
    commands=(
        evidence.REVIEW,
        pages.LEADERBOARD,
        explaining.SCORE,
        stats.STATS,
        scoring.SCORING,
        flags.FLAGS,
        spreadsheet.EXPORT,
        *moderation.COMMANDS,
    ),
    jobs=(JobKind("rescore", rescoring.rescore, at_once=4),),
    listeners=(
        DAY_SET.calls(streaks.drop_lapsed),
        STATUS_OF.calls(scoring.status_of),
        PRIVATE_STATUS_OF.calls(moderation.status_of),
        NEWS_FOR.calls(telling.news_for),
    ),
    keeps=personal.KEEPS,
)
