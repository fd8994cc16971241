"""A feat is something that a member did against their own record, whatever their place that day."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.features.standings import form
from bot.features.standings.leaderboards import COUNTED
from bot.store.database import Sql, listed

MILESTONES = (10, 25, 50, 100, 250, 500, 750, 1000, 1500, 2000, 3000, 5000, 10000)
"""Numbers of dailies solved."""

_SOLVED = f"r.space = ? AND r.mode = 'daily' AND r.status = 'won' AND {COUNTED}"


@dataclass
class Feats:
    """One member's, on one day."""

    first_solves: list[str] = field(default_factory=list)  # Puzzles.
    personal_bests: list[str] = field(default_factory=list)
    milestone: int = 0


async def on_day(
    sql: Sql, space: int, day: str, players: Iterable[int], time_counts: bool
) -> dict[int, Feats]:
    """A personal best beats all of the member's earlier solves of that puzzle at that level. There must be one."""
    earlier = f"FROM results r WHERE {_SOLVED} AND r.player = new.player AND r.day < new.day"
    at_its_level = f"{earlier} AND r.puzzle = new.puzzle AND r.weight = new.weight"
    no_worse = "r.points >= new.points"
    if time_counts:
        no_worse += " AND (r.points > new.points OR r.millis <= new.millis)"
    query = f"""SELECT player, puzzle, NOT EXISTS (SELECT 1 {earlier} AND r.puzzle = new.puzzle),
                       EXISTS (SELECT 1 {at_its_level}) AND NOT EXISTS (SELECT 1 {at_its_level} AND {no_worse})
                FROM (SELECT * FROM results r WHERE {_SOLVED} AND day = ? AND player IN ({listed(players)})) new
                ORDER BY game"""
    found: dict[int, Feats] = {}
    for player, puzzle, is_first, is_best in await sql(query, space, space, space, space, day):
        feats = found.setdefault(player, Feats())
        if is_first:
            feats.first_solves.append(puzzle)
        if is_best:
            feats.personal_bests.append(puzzle)

    query = f"""SELECT player, COUNT(*) FILTER (WHERE day < ?), COUNT(*) FROM results r
                WHERE {_SOLVED} AND day <= ? AND player IN ({listed(found)}) GROUP BY player"""
    for player, before, after in await sql(query, day, space, day):
        found[player].milestone = max((count for count in MILESTONES if before < count <= after), default=0)
    return found


async def most_improved(
    sql: Sql, space: int, monday: str, players: Iterable[int]
) -> tuple[int, float] | None:
    """Whose form rose most in that week, and by how much."""
    rises = [(player, await form.rise_in_week(sql, space, player, monday) or 0) for player in players]
    risen = [(player, rise) for player, rise in rises if round(rise, 1) > 0]
    return max(risen, key=lambda each: each[1], default=None)
