"""What a race has beyond any competition: a lobby, and one game for each entrant."""

from dataclasses import dataclass
from enum import StrEnum

from bot.features.competitions import entrants
from bot.features.competitions.queries import UNFINISHED, Finder
from bot.features.competitions.records import CANCELLED, PLANNED, READY, Competition, Entrant, Round
from bot.host.times import HOUR
from bot.store.database import Sql
from bot.store.games import select_games
from bot.store.records import Game

MOST_RACERS = 25

_LONGEST_AHEAD = 2 * HOUR


class Reason(StrEnum):
    """Why a lobby was called off, or why a race was not rated."""

    LAPSED = "lapsed"
    DESERTED = "deserted"
    FEW_PLAYED = "few played"
    UNSOLVED = "unsolved"
    MET_OFTEN = "met often"


@dataclass(frozen=True, kw_only=True)
class Race(Competition):
    """Until it starts it is a lobby, and `starts_at` and `ends_at` are when the lobby opened and will lapse."""

    kind = "race"

    language: str = ""  # Of its messages. Empty for the server's.
    reason: str = ""

    @property
    def round(self) -> Round:
        return self.plan[0]

    @property
    def is_lobby(self) -> bool:
        return self.state == PLANNED

    @property
    def is_running(self) -> bool:
        return self.state == READY

    @property
    def is_called_off(self) -> bool:
        """Whether it ended as a lobby. Its row stays only until its message has said so."""
        return self.state == CANCELLED

    def is_out_of_time(self, now: int) -> bool:
        """An end that is further off than any can be means that the clock was set back."""
        return not now < self.ends_at <= now + _LONGEST_AHEAD


@dataclass(frozen=True)
class Racer(Entrant):
    game: Game | None  # None until they open their board.


RACES = Finder(Race)


async def latest_in(sql: Sql, space: int, channel: int) -> Race | None:
    # Ids follow the clock, which can go back, so an unfinished race comes first.
    clauses = f"space = ? AND channel = ? AND state <> '{CANCELLED}' ORDER BY {UNFINISHED} DESC, id DESC"
    return await RACES.first(sql, clauses, space, channel)


async def racers_in(sql: Sql, race: Race) -> list[Racer]:
    """In the order that they joined."""
    its_games = "WHERE g.instance = (SELECT instance FROM rounds WHERE competition = ?) AND g.mode = 'race'"
    game_of = {game.player: game for game in await select_games(sql, its_games, race.id)}
    return [
        Racer(**vars(entrant), game=game_of.get(entrant.player)) for entrant in await entrants.of(sql, race)
    ]
