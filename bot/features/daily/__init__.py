"""Daily puzzles: the same few for everyone in a server, played in private and ranked."""

from bot.features.daily import (
    home,
    lineup,
    playing,
    posts,
    pruning,
    queries,
    recaps,
    setup,
    sharing,
    solutions,
)
from bot.features.daily.modes import ARCHIVE, DAILY
from bot.features.servers.days import DAY_SET, WAS_POSTED
from bot.features.servers.presence import ARRIVED
from bot.features.servers.setup import STATUS_OF
from bot.features.standings.rescoring import RESCORED
from bot.host.feature import ON_THE_HOME_CARD, Feature, JobKind, Keeps
from bot.host.members_puzzles import DAY_REPLANNED
from bot.store.sweeps import of_space

FEATURE = Feature(
    commands=(playing.COMMAND, solutions.COMMAND, sharing.COMMAND, setup.TURN_ON, setup.TURN_OFF),
    modes=(DAILY, ARCHIVE),
    jobs=(
        JobKind("post", posts.post, at_once=48),
        JobKind("recap", recaps.recap, at_once=16),
        JobKind("prepare", posts.prepare),
        JobKind("prune", pruning.prune, standing=True),
    ),
    listeners=(
        DAY_SET.calls(queries.follow_day),
        DAY_REPLANNED.calls(lineup.follow_plan),
        WAS_POSTED.calls(queries.was_posted),
        ON_THE_HOME_CARD.calls(home.on_the_home_card),
        ARRIVED.calls(posts.resume),
        RESCORED.calls(recaps.redo_posts_about),
        STATUS_OF.calls(setup.status_of),
    ),
    keeps=Keeps(tables=("dailies", "posts"), export=None, erase=(), purge=of_space("dailies", "posts")),
)
