"""Roles for the champion and for today's solvers, and a button to join the role that the daily post pings."""

from bot.features.roles import grants, ping, prizes, setup, withdrawing
from bot.features.servers.days import DAY_SET
from bot.features.servers.presence import ARRIVED
from bot.features.servers.setup import PING_ROLE_CHOSEN, STATUS_OF, UNDER_THE_POST
from bot.features.standings.changes import RESULTS_CHANGED
from bot.host.feature import Feature, JobKind, Keeps
from bot.store.sweeps import of_space

FEATURE = Feature(
    commands=(setup.COMMAND, ping.COMMAND),
    jobs=(JobKind(prizes.JOB, prizes.reconcile, at_once=4), JobKind(withdrawing.JOB, withdrawing.finish)),
    listeners=(
        RESULTS_CHANGED.calls(prizes.follow_results),
        DAY_SET.calls(prizes.follow_day),
        ARRIVED.calls(prizes.resume),
        PING_ROLE_CHOSEN.calls(ping.vouch_if_fit),
        UNDER_THE_POST.calls(ping.buttons),
        STATUS_OF.calls(setup.status_of),
    ),
    keeps=Keeps(
        tables=("role_choices", "role_grants"),
        export=grants.export,
        withdraw=withdrawing.withdraw,
        erase=(),  # Each record goes as its role is taken back.
        purge=of_space("role_grants", "role_choices"),
    ),
)
