"""What a race does to its players' ratings, by openskill's Plackett-Luce model."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace

from openskill.models import PlackettLuce

from bot.features.competitions.race.placings import Group, Placing, contenders, placing_of, tally_of
from bot.features.competitions.race.records import Race, Reason, racers_in
from bot.features.standings import bars, rows
from bot.features.standings.leaderboards import RATING
from bot.features.standings.rows import Score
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


async def rate(sql: Sql, race: Race, now: int) -> Reason | None:
    """Move the ratings, or give the reason why none moves. Runs in the commit that ends the race."""
    racers = contenders(await racers_in(sql, race))
    placings = {racer.player: placing_of(racer) for racer in racers}
    if sum(tally_of(racer).moves > 0 for racer in racers) < 2:
        return Reason.FEW_PLAYED
    if all(placing.group is not Group.WON for placing in placings.values()):
        return Reason.UNSOLVED

    meetings = await _meetings(sql, race, since=now - DAY)
    rivals_of = {player: _rivals(player, placings, meetings) for player in placings}
    if not any(rivals_of.values()):
        return Reason.MET_OFTEN

    before = {player: await _stored(sql, race.space, player) or Rating() for player in placings}
    for player, rivals in rivals_of.items():
        if rivals:
            after = _rated(player, rivals, before, placings)
            await _save(sql, race, player, after, gain=after.shown - before[player].shown)
    return None


def _rivals(player: int, field: Iterable[int], meetings: dict[tuple[int, int], int]) -> list[int]:
    return [other for other in field if other != player and meetings.get((player, other), 0) < RATED_A_DAY]


def _rated(player: int, rivals: list[int], before: dict[int, Rating], placings: dict[int, Placing]) -> Rating:
    field = [player, *rivals]
    order = sorted(set(placings.values()))
    teams = [[_MODEL.rating(before[each].mu, before[each].sigma)] for each in field]
    ranks = [float(order.index(placings[each])) for each in field]
    [after], *_others = _MODEL.rate(teams, ranks=ranks)
    shown = round(_FIRST_SHOWN + _SHOWN_SCALE * after.ordinal())
    races = before[player].races + 1
    # Any race makes the model surer of a player, and that alone would lift the rating of one who failed.
    if shown > before[player].shown and placings[player].group is not Group.WON:
        return replace(before[player], races=races)
    return Rating(after.mu, after.sigma, shown, races)


async def _stored(sql: Sql, space: int, player: int) -> Rating | None:
    found = await sql(
        "SELECT mu, sigma, shown, races FROM ratings WHERE space = ? AND player = ?", space, player
    )
    return Rating(*found[0]) if found else None


async def _meetings(sql: Sql, race: Race, since: int) -> dict[tuple[int, int], int]:
    """How often each of this race's players has been rated against each other player."""
    query = """SELECT a.player, b.player, COUNT(*) FROM entrants a
               JOIN entrants b ON b.competition = a.competition JOIN competitions c ON c.id = a.competition
               WHERE a.player IN (SELECT player FROM entrants WHERE competition = ?)
                     AND c.space = ? AND c.ends_at > ? AND a.gain IS NOT NULL AND b.gain IS NOT NULL
               GROUP BY a.player, b.player"""
    return {(one, other): times for one, other, times in await sql(query, race.id, race.space, since)}


async def _save(sql: Sql, race: Race, player: int, rating: Rating, gain: int) -> None:
    await sql("UPDATE entrants SET gain = ? WHERE competition = ? AND player = ?", gain, race.id, player)
    await sql("DELETE FROM ratings WHERE space = ? AND player = ?", race.space, player)
    await insert(sql, "ratings", {"space": race.space, "player": player, **asdict(rating)})
    await update_row(sql, race.space, player)


async def update_row(sql: Sql, space: int, player: int) -> None:
    """Bring the player's row on the leaderboard of ratings up to date."""
    rating = await _stored(sql, space, player)
    score = None
    if rating and not await bars.is_barred(sql, space, player):
        score = Score(points=rating.shown, games=rating.races)
    await rows.put(sql, space, RATING, player, score)
