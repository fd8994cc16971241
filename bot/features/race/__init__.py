"""Races: a lobby, private boards on one puzzle, live standings, and ratings."""

from bot.features.race import commands, live, ratings
from bot.features.race.mode import RACE
from bot.features.standings.rulings import RULED
from bot.host.feature import Feature, JobKind, Keeps
from bot.store.database import Sql
from bot.store.exports import Export, section
from bot.store.sweeps import of_player, of_space


async def _export(sql: Sql, player: int) -> Export:
    return {
        "races": await section(sql, "race, joined_at, gone, gain", "FROM racers WHERE player = ?", player),
        "ratings": await section(
            sql, "space, mu, sigma, shown, races", "FROM ratings WHERE player = ?", player
        ),
    }


FEATURE = Feature(
    commands=(commands.COMMAND,),
    modes=(RACE,),
    jobs=(JobKind("race", live.refresh, at_once=32),),
    listeners=(RULED.calls(ratings.follow_ruling),),
    keeps=Keeps(
        tables=("races", "racers", "ratings"),
        export=_export,
        erase=of_player("racers", "ratings"),
        purge=of_space("races", "ratings"),
    ),
)
