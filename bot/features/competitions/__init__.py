"""A competition has entrants, rounds, a clock and standings.

A contest has several rounds inside a window of time, and each entrant starts their own clock.
A race is a short one with one round, on one clock for all. The files here are what the two share.
"""

from bot.features.competitions import personal
from bot.features.competitions.contest import job as contest_job
from bot.features.competitions.contest import organiser_commands, pages, player_commands, rules
from bot.features.competitions.contest.mode import CONTEST
from bot.features.competitions.contest.records import Contest
from bot.features.competitions.race import commands as race_commands
from bot.features.competitions.race import job as race_job
from bot.features.competitions.race.mode import RACE
from bot.features.competitions.race.records import Race
from bot.features.servers.presence import ARRIVED
from bot.host.feature import Feature, JobKind
from puzzles.i18n import N_

FEATURE = Feature(
    commands=(
        race_commands.COMMAND,
        race_commands.RULES,
        *player_commands.COMMANDS,
        *pages.COMMANDS,
        rules.COMMAND,
        *organiser_commands.COMMANDS,
    ),
    families={"contest": N_("Events with several rounds")},
    modes=(RACE, CONTEST),
    jobs=(
        JobKind(Race.kind, race_job.follow, at_once=32),
        JobKind(Contest.kind, contest_job.follow, at_once=8),
    ),
    listeners=(ARRIVED.calls(contest_job.resume),),
    keeps=personal.KEEPS,
)
