"""Daily puzzles: the same few for everyone in a server, played in private and ranked."""

from bot.features.calendar.days import DAY_SET
from bot.features.daily import (
    command,
    post_edits,
    post_job,
    prune,
    queries,
    setup,
    setup_pages,
    share,
    solutions,
)
from bot.features.daily.modes import ARCHIVE, DAILY
from bot.features.servers.panel import STATUS_OF
from bot.features.servers.presence import ARRIVED
from bot.features.standings.changes import RESULTS_CHANGED
from bot.features.standings.rescoring import RESCORED
from bot.host.feature import Feature, JobKind, Keeps
from bot.store.sweeps import of_space

FEATURE = Feature(
    commands=(command.COMMAND, solutions.COMMAND, share.COMMAND, *setup.COMMANDS),
    modes=(DAILY, ARCHIVE),
    jobs=(
        JobKind("post", post_job.post, at_once=48),
        JobKind("recap", post_edits.recap, at_once=16),
        JobKind("prepare", post_job.prepare),
        JobKind("prune", prune.prune, standing=True),
    ),
    listeners=(
        DAY_SET.calls(queries.follow_day),
        ARRIVED.calls(post_job.resume),
        RESULTS_CHANGED.calls(post_edits.show_who_has_played),
        RESCORED.calls(post_edits.redo_posts_about),
        STATUS_OF.calls(setup_pages.status_of),
    ),
    keeps=Keeps(tables=("dailies",), withdraw=post_edits.withdraw_from_duels, purge=of_space("dailies")),
)
