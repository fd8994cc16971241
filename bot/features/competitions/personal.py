"""What is kept about entrants, and how it is given up."""

from bot.features.competitions import entrants, queries
from bot.host import Host
from bot.host.feature import Keeps
from bot.store import personal
from bot.store.database import Sql
from bot.store.exports import Export, section
from bot.store.sweeps import Sweep, of_player, of_space

_ENTRIES = "FROM entrants JOIN competitions ON id = competition WHERE player = ?"


async def _export(sql: Sql, player: int) -> Export:
    of_contests = "space, name, entered_at AS started_at, deadline, won_with"
    of_races = "id AS race, entered_at AS joined_at, gone, gain"
    return {
        "contests": await section(sql, of_contests, f"{_ENTRIES} AND kind = 'contest'", player),
        "races": await section(sql, of_races, f"{_ENTRIES} AND kind = 'race'", player),
        "ratings": await section(
            sql, "space, mu, sigma, shown, races", "FROM ratings WHERE player = ?", player
        ),
    }


async def _withdraw(host: Host, player: int) -> None:
    """The posts and the title must follow, so each entry goes in the commit that asks for that."""
    for space, competition in await host.store.read(f"SELECT space, id {_ENTRIES}", player):
        async with host.store.transaction(space) as sql:
            # Otherwise erasing would buy a new clock for the rounds that are left.
            its_rounds = f"SELECT instance FROM rounds WHERE competition = {competition:d}"
            await personal.spend_attempts(sql, player, its_rounds, host.now())
            await entrants.remove(sql, competition, player)
            await queries.wake_all(sql, host.now(), "id = ?", competition)


KEEPS = Keeps(
    tables=("competitions", "rounds", "entrants", "ratings"),
    export=_export,
    withdraw=_withdraw,
    erase=of_player("entrants", "ratings"),
    purge=[
        Sweep("entrants", "competition IN (SELECT id FROM competitions WHERE space = ?)"),
        *of_space("competitions", "ratings"),
    ],
)
