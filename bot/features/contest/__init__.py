"""Contests: several rounds inside a window of time, with a clock of their own for each entrant."""

from bot.features.contest import finding, moderation, organising, playing, progress, queries, viewing
from bot.features.contest.mode import CONTEST
from bot.features.servers.presence import ARRIVED
from bot.features.standings import champions, competitions
from bot.features.standings.rulings import RULED
from bot.host.feature import ON_THE_HOME_CARD, Feature, JobKind, Keeps
from bot.host.members_puzzles import BOOKED
from bot.store.sweeps import Sweep, of_player, of_space
from puzzles.i18n import N_

FEATURE = Feature(
    commands=(*playing.COMMANDS, *viewing.COMMANDS, *organising.COMMANDS),
    families={"contest": N_("Events with several rounds")},
    modes=(CONTEST,),
    jobs=(JobKind(queries.JOB, progress.follow, at_once=8),),
    listeners=(
        ON_THE_HOME_CARD.calls(viewing.on_the_home_card),
        BOOKED.calls(finding.booking),
        ARRIVED.calls(progress.resume),
        RULED.calls(moderation.follow_ruling),
        competitions.NAMED.calls(moderation.as_competition),
        champions.OTHER_TITLES.calls(moderation.titles),
    ),
    keeps=Keeps(
        tables=("contests", "contest_rounds", "contest_entries", "contest_posts"),
        export=queries.export,
        withdraw=queries.withdraw,
        erase=of_player("contest_entries"),
        purge=[
            Sweep("contest_entries", "contest IN (SELECT id FROM contests WHERE space = ?)"),
            *of_space("contests"),
        ],
    ),
)
