"""Who beat whom in a race."""

from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum

from bot.features.competitions.race.records import Racer
from bot.host.feature import mode_of
from bot.host.games.loaded import Damaged, LoadedGame
from bot.store.records import Game
from puzzles.contract import Status, Tally


class Group(IntEnum):
    WON = 0
    PLAYED = 1  # Without winning, so far or in the end.
    LEFT = 2  # Or gave up, or never opened their board.


@dataclass(frozen=True, order=True)
class Placing:
    """Lower is better. Winners are ordered by points and then time, and each other group is one tie."""

    group: Group
    points_missed: int = 0
    finished_at: int = 0


def contenders(racers: list[Racer]) -> list[Racer]:
    """Those who can earn a rank."""
    return [racer for racer in racers if not had_seen_it(racer)]


def had_seen_it(racer: Racer) -> bool:
    """It is checked at the start, and again as each board opens. The second catches a last-moment joiner."""
    return bool(racer.seen or (racer.game and racer.game.seen))


def tally_of(racer: Racer) -> Tally:
    """A game that was never opened, or cannot be read, counts as one with no moves."""
    if racer.game:
        with suppress(Damaged):
            return LoadedGame.of(racer.game).tally
    return Tally(Status.OPEN, moves=0, par=0, hints=0, merit=0)


def has_finished(racer: Racer) -> bool:
    """Whether their game ended in time, however it ended."""
    game = racer.game
    return game is not None and not game.is_open and not mode_of(game).is_late(game, game.moved_at)


def is_playing(racer: Racer) -> bool:
    """Whether they could still finish. They may not have opened their board yet."""
    return not racer.gone and not has_finished(racer)


def _gave_up(game: Game) -> bool:
    with suppress(Damaged):
        return LoadedGame.of(game).gave_up
    return game.status == Status.ABANDONED


def placing_of(racer: Racer) -> Placing:
    game = racer.game
    if game is None or racer.gone:
        return Placing(Group.LEFT)
    if has_finished(racer) and _gave_up(game):
        return Placing(Group.LEFT)
    if has_finished(racer) and game.status == Status.WON:
        return Placing(Group.WON, points_missed=100 - tally_of(racer).points, finished_at=game.moved_at)
    return Placing(Group.PLAYED)


def winners(racers: list[Racer]) -> list[Racer]:
    """There are several if they tie, and none if nobody has solved it."""
    solvers = [racer for racer in contenders(racers) if placing_of(racer).group is Group.WON]
    best = min(map(placing_of, solvers), default=None)
    return [racer for racer in solvers if placing_of(racer) == best]
