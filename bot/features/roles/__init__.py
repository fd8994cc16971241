"""Roles for the champion and for today's solvers, and a button to join the role that the daily post pings."""

from bot.features.calendar.days import DAY_SET
from bot.features.roles import erasure, grants, ping, prizes, setup
from bot.features.servers.panel import STATUS_OF
from bot.features.servers.presence import ARRIVED
from bot.features.standings.changes import RESULTS_CHANGED
from bot.host.feature import Feature, JobKind, Keeps
from bot.store.sweeps import of_space

FEATURE = Feature(
    commands=(setup.COMMAND, ping.COMMAND),
    jobs=(JobKind(prizes.JOB, prizes.reconcile, at_once=4), JobKind(erasure.JOB, erasure.finish)),
    listeners=(
        RESULTS_CHANGED.calls(prizes.follow_results),
        DAY_SET.calls(prizes.follow_day),
        ARRIVED.calls(prizes.resume),
        STATUS_OF.calls(setup.status_of),
    ),
    keeps=Keeps(
        tables=("role_choices", "role_grants"),
        export=grants.export,
        withdraw=erasure.withdraw,
        purge=of_space("role_grants", "role_choices"),
    ),
)
