"""Form says how a member has been doing lately, however much or little they play.

It is the mean share of their latest results, out of 100. A few middling shares are mixed in, so that one lucky
day does not put a newcomer on top.
"""

from collections.abc import Sequence

from bot.features.calendar.local_dates import shifted
from bot.features.standings.leaderboards import ALL_PUZZLES, COUNTED, END_OF_TIME
from bot.store.database import Sql

LATEST_RESULTS = 30
MIDDLING_SHARES = 5
MIDDLING = 50.0
"""The form of a member who has no share yet."""

_SHARES = f"""FROM results r WHERE space = ? AND player = ? AND mode = 'daily' AND {COUNTED} AND share IS NOT NULL"""


def of(shares: Sequence[float]) -> float:
    return (100 * sum(shares) + MIDDLING * MIDDLING_SHARES) / (len(shares) + MIDDLING_SHARES)


async def latest_shares(
    sql: Sql, space: int, player: int, puzzle: str = ALL_PUZZLES, before: str = END_OF_TIME
) -> list[float]:
    """Those that make up the player's form as the day `before` began. The latest comes first."""
    query = f"SELECT share {_SHARES} AND ? IN ('', puzzle) AND day < ? ORDER BY day DESC, game DESC LIMIT ?"
    return [share for (share,) in await sql(query, space, player, puzzle, before, LATEST_RESULTS)]


async def rise_in_week(
    sql: Sql, space: int, player: int, monday: str, puzzle: str = ALL_PUZZLES
) -> float | None:
    """A fall is below 0. None for a player who began the week with no form."""
    at_first = await latest_shares(sql, space, player, puzzle, before=monday)
    at_last = await latest_shares(sql, space, player, puzzle, before=shifted(monday, 7))
    return of(at_last) - of(at_first) if at_first else None


async def by_day(sql: Sql, space: int, player: int, first_day: str) -> dict[str, float]:
    """The player's form after each day since then on which it changed."""
    shares = await latest_shares(sql, space, player, before=first_day)
    after = {first_day: of(shares)} if shares else {}
    query = f"SELECT day, share {_SHARES} AND day >= ? ORDER BY day, game"
    for day, share in await sql(query, space, player, first_day):
        shares = [share, *shares][:LATEST_RESULTS]
        after[day] = of(shares)
    return after
