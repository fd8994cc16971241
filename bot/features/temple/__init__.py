"""`/temple`: members take turns to find the one right next move of a tower that outlasts the world."""

from bot.features.temple import queries
from bot.features.temple.commands import COMMAND
from bot.host.feature import Feature, Keeps
from bot.store.sweeps import of_player, of_space

FEATURE = Feature(
    commands=(COMMAND,),
    keeps=Keeps(
        tables=("temples", "monks"),
        export=queries.export,
        erase=of_player("monks"),
        purge=of_space("monks", "temples"),
    ),
)
