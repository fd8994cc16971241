"""How results become scores, leaderboard rows, streaks and titles. `scoreboard` shows them to members."""

from bot.features.servers.panel import STATUS_OF
from bot.features.standings import personal, rescoring, setup
from bot.host.feature import Feature, JobKind

FEATURE = Feature(
    commands=(setup.SCORING,),
    jobs=(JobKind("rescore", rescoring.rescore, at_once=4),),
    listeners=(STATUS_OF.calls(setup.status_of),),
    keeps=personal.KEEPS,
)
