"""What a race does to its players' ratings, by openskill's Plackett-Luce model."""

from dataclasses import asdict, dataclass

from openskill.models import PlackettLuce

from bot.features.race import queries
from bot.features.race.placings import Placing, placing_of, tally_of
from bot.features.race.queries import Race
from bot.features.standings import bars, rows
from bot.features.standings.leaderboards import RATING
from bot.features.standings.rows import Score
from bot.features.standings.rulings import Ruling
from bot.host.times import DAY
from bot.store.database import Sql, insert

RATED_A_DAY = 3
"""How often in 24 hours two players are rated against each other."""

_MODEL = PlackettLuce()
_FIRST_SHOWN = 1000
_SHOWN_SCALE = 40


@dataclass(frozen=True)
class Rating:
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    shown: int = _FIRST_SHOWN
    races: int = 0


async def rate(sql: Sql, race: Race, now: int) -> None:
    """Move the ratings, if at least two really played. Runs in the commit that ends the race."""
    racers = await queries.racers(sql, race)
    if sum(tally_of(racer).moves > 0 for racer in racers) < 2:
        return
    placings = {racer.player: placing_of(racer) for racer in racers}
    before = {player: await _stored(sql, race.space, player) or Rating() for player in placings}
    meetings = await _meetings(sql, race, since=now - DAY)
    for player in placings:
        rivals = [
            other for other in placings if other != player and meetings.get((player, other), 0) < RATED_A_DAY
        ]
        if rivals:
            after = _rated(player, rivals, before, placings)
            await _save(sql, race, player, after, gain=after.shown - before[player].shown)


def _rated(player: int, rivals: list[int], before: dict[int, Rating], placings: dict[int, Placing]) -> Rating:
    field = [player, *rivals]
    order = sorted(set(placings.values()))
    teams = [[_MODEL.rating(before[each].mu, before[each].sigma)] for each in field]
    ranks = [float(order.index(placings[each])) for each in field]
    [after], *_rivals = _MODEL.rate(teams, ranks=ranks)
    shown = round(_FIRST_SHOWN + _SHOWN_SCALE * after.ordinal())
    return Rating(after.mu, after.sigma, shown, races=before[player].races + 1)


async def _stored(sql: Sql, space: int, player: int) -> Rating | None:
    found = await sql(
        "SELECT mu, sigma, shown, races FROM ratings WHERE space = ? AND player = ?", space, player
    )
    return Rating(*found[0]) if found else None


async def _meetings(sql: Sql, race: Race, since: int) -> dict[tuple[int, int], int]:
    """How often each of this race's players has been rated against each other player."""
    query = """SELECT a.player, b.player, COUNT(*) FROM racers a
               JOIN racers b ON b.race = a.race JOIN races r ON r.id = a.race
               WHERE a.player IN (SELECT player FROM racers WHERE race = ?) AND r.space = ? AND r.ends_at > ?
                     AND a.gain IS NOT NULL AND b.gain IS NOT NULL
               GROUP BY a.player, b.player"""
    return {(one, other): times for one, other, times in await sql(query, race.id, race.space, since)}


async def _save(sql: Sql, race: Race, player: int, rating: Rating, gain: int) -> None:
    await sql("UPDATE racers SET gain = ? WHERE race = ? AND player = ?", gain, race.id, player)
    await sql("DELETE FROM ratings WHERE space = ? AND player = ?", race.space, player)
    await insert(sql, "ratings", {"space": race.space, "player": player, **asdict(rating)})
    await _publish(sql, race.space, player)


async def follow_ruling(sql: Sql, ruling: Ruling) -> None:
    await _publish(sql, ruling.space, ruling.player)


async def _publish(sql: Sql, space: int, player: int) -> None:
    """Bring the player's row on the leaderboard of ratings up to date."""
    rating = await _stored(sql, space, player)
    score = None
    if rating and not await bars.is_barred(sql, space, player):
        score = Score(points=rating.shown, games=rating.races)
    await rows.put(sql, space, RATING, player, score)
