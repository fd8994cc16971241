"""Who beat whom in a race, and what that does to their ratings."""

from collections.abc import Mapping
from contextlib import suppress

from openskill.models import PlackettLuce

from bot.host.table import Damaged, Table
from bot.store.races import Race, Racer, Rating
from bot.store.records import Game
from puzzles.contract import Status, Tally

RATED_A_DAY = 3
PROVISIONAL_RACES = 5
_MODEL = PlackettLuce()
_NEW = Rating(_MODEL.mu, _MODEL.sigma, 1000, 0)


def tally_of(game: Game | None) -> Tally:
    """A game that was never opened, or cannot be read, counts as one with no moves."""
    with suppress(Damaged):
        if game:
            return Table.of(game).tally
    return Tally(Status.OPEN, 0, 0, 0, 0)


def finished(race: Race, racer: Racer) -> bool:
    game = racer.game
    return game is not None and game.status != Status.OPEN and game.moved_at <= race.ends_at


def placing(race: Race, racer: Racer) -> tuple[int, int, int]:
    """Lower is better: winners by points and then time, then all who played without winning, then all who left."""
    game = racer.game
    if game is None or racer.gone or (finished(race, racer) and game.status == Status.ABANDONED):
        return 2, 0, 0
    if finished(race, racer) and game.status == Status.WON:
        return 0, -tally_of(game).points, game.moved_at
    return 1, 0, 0


def rate(
    race: Race, racers: list[Racer], ratings: Mapping[int, Rating], met: Mapping[tuple[int, int], int]
) -> dict[int, tuple[Rating, int]]:
    """Each player is rated against those whom they have not already met three times today."""
    if sum(tally_of(racer.game).moves > 0 for racer in racers) < 2:
        return {}
    placings = {racer.player: placing(race, racer) for racer in racers}
    order, changed = sorted(set(placings.values())), {}
    for player in placings:
        field = [
            player,
            *(other for other in placings if other != player and met.get((player, other), 0) < RATED_A_DAY),
        ]
        if len(field) > 1:
            before = [ratings.get(other, _NEW) for other in field]
            teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in before]
            [after], *_others = _MODEL.rate(
                teams, ranks=[float(order.index(placings[other])) for other in field]
            )
            shown = round(_NEW.shown + 40 * after.ordinal())
            changed[player] = (
                Rating(after.mu, after.sigma, shown, before[0].races + 1),
                shown - before[0].shown,
            )
    return changed
