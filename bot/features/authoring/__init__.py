"""Puzzles that members set for each other: proved, queued for the managers, played for rank, and then replayed."""

from bot.features.authoring import (
    deciding,
    lending,
    listing,
    personal,
    playing,
    sightings,
    submitting,
    telling,
)
from bot.features.servers.days import DAY_SET
from bot.host import members_puzzles
from bot.host.feature import NEWS_FOR, Feature
from bot.host.jobs import EVERY_HOUR
from puzzles.i18n import N_

FEATURE = Feature(
    commands=(*submitting.COMMANDS, *listing.COMMANDS, *playing.COMMANDS, *deciding.COMMANDS),
    families={"author": N_("Set puzzles for each other")},
    modes=(playing.TRIAL, playing.REPLAY),
    listeners=(
        members_puzzles.NAMED.calls(lending.named),
        members_puzzles.WITH_ID.calls(lending.with_id),
        members_puzzles.FOR_RANKED_PLAY.calls(lending.for_ranked_play),
        members_puzzles.BOOKED.calls(lending.booking),
        members_puzzles.DUE_ON.calls(lending.due_on),
        members_puzzles.MADE_DAILY.calls(lending.made_daily),
        members_puzzles.SEEN_BY.calls(sightings.has_seen),
        members_puzzles.SHOWN_TO.calls(sightings.note_shown),
        NEWS_FOR.calls(telling.news_for),
        DAY_SET.calls(lending.take_back_unplayed),
        EVERY_HOUR.calls(personal.delete_unplayed_of_the_erased),
    ),
    keeps=personal.KEEPS,
)
