"""Puzzles that members set for each other: proved, queued for the managers, played for rank, and then replayed."""

from bot.features.authoring import decisions, games, lists, notices, personal, submit, waiting
from bot.features.servers.panel import STATUS_OF
from bot.host.feature import NEWS_FOR, Feature
from bot.host.jobs import EVERY_HOUR
from puzzles.i18n import N_

FEATURE = Feature(
    commands=(*submit.COMMANDS, *lists.COMMANDS, *games.COMMANDS, *decisions.COMMANDS),
    families={"author": N_("Set puzzles for each other")},
    modes=(games.TRIAL, games.REPLAY),
    listeners=(
        NEWS_FOR.calls(notices.news_for),
        NEWS_FOR.calls(waiting.news_for),
        STATUS_OF.calls(waiting.status_of),
        EVERY_HOUR.calls(personal.delete_unplayed_of_the_erased),
    ),
    keeps=personal.KEEPS,
)
