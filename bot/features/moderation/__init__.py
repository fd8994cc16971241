"""Keeping ranked play fair: flags, reviews, voiding and barring, and exports."""

from bot.features.moderation import commands, flags, notices, review, rulings, spreadsheet, steps
from bot.features.servers.panel import STATUS_OF
from bot.host.feature import NEWS_FOR, Feature

FEATURE = Feature(
    commands=(review.REVIEW, flags.FLAGS, spreadsheet.EXPORT, *commands.COMMANDS),
    listeners=(STATUS_OF.calls(steps.status_of), NEWS_FOR.calls(notices.news_for)),
    keeps=rulings.KEEPS,
)
