"""How duels stand, worked out from the results. Settling a week that is over puts its duels on their leaderboard."""

from dataclasses import dataclass

from bot.features.calendar import days
from bot.features.calendar.local_dates import monday_of, shifted
from bot.features.standings import rows
from bot.features.standings.leaderboards import DUELS
from bot.features.standings.rows import Score
from bot.host import Host
from bot.store.database import Sql, Transaction, listed
from bot.store.records import new_id
from puzzles.controls import in_rows

_MEMBERS_AT_ONCE = 60


@dataclass(frozen=True)
class Duel:
    """As one of its two members sees it."""

    player: int
    name: str
    rival: int
    rivals_name: str
    taken: int  # The dailies that went to the player.
    given: int  # Those that went to the rival.

    @property
    def has_begun(self) -> bool:
        return self.taken + self.given > 0


_NEITHER_BARRED = "NOT EXISTS (SELECT 1 FROM bars WHERE space = d.space AND player IN (d.player, d.rival))"

# Written as a join, this makes SQLite read the whole server's week for each duel.
_DAILIES_WON = f"""
    SELECT COUNT(*) FROM results won
    WHERE space = d.space AND player = d.{{winner}} AND mode = 'daily' AND day BETWEEN d.week AND ?
          AND weight > 0 AND void = 0 AND {_NEITHER_BARRED}
          AND share > (SELECT MAX(share) FROM results
                       WHERE space = d.space AND player = d.{{loser}} AND mode = 'daily' AND day = won.day
                             AND puzzle = won.puzzle AND weight > 0 AND void = 0)"""
_TAKEN = _DAILIES_WON.format(winner="player", loser="rival")
_GIVEN = _DAILIES_WON.format(winner="rival", loser="player")
"""SQL for the two sides of a duel `d`. The parameter of each is its Sunday. The better result has the larger share."""


async def of_week(sql: Sql, space: int, week: str, player: int | None = None) -> list[Duel]:
    """One player's duel, or else each duel twice, once from either side. One with a barred member is left out."""
    query = f"""SELECT d.player, own.name, d.rival, rivals.name, ({_TAKEN}), ({_GIVEN})
                FROM duels d JOIN players own ON own.space = d.space AND own.player = d.player
                JOIN players rivals ON rivals.space = d.space AND rivals.player = d.rival
                WHERE d.space = ? AND d.week = ? {f"AND d.player = {player:d}" if player else ""}
                      AND {_NEITHER_BARRED} ORDER BY own.name, d.player"""
    sunday = shifted(week, 6)
    return [Duel(*row) for row in await sql(query, sunday, sunday, space, week)]


async def count(sql: Sql, space: int, week: str) -> int:
    [(members,)] = await sql(
        "SELECT COUNT(*) FROM duels WHERE space = ? AND week = ? AND rival <> 0", space, week
    )
    return int(members) // 2


async def unsettle(sql: Sql, space: int, day: str, now: int) -> None:
    """The duels of the week that holds this day must be settled, or settled again."""
    week = monday_of(day)
    if await sql("SELECT 1 FROM duels WHERE space = ? AND week = ? LIMIT 1", space, week):
        query = """INSERT INTO unsettled_weeks VALUES (?, ?, ?)
                   ON CONFLICT (space, week) DO UPDATE SET revision = excluded.revision"""
        await sql(query, space, week, new_id(now))


async def settle(host: Host, space: int) -> None:
    """Bring the leaderboard of duels up to date. The results must have been rescored first."""
    this_week = monday_of((await days.today(host, space)).day)
    query = "SELECT week, revision FROM unsettled_weeks WHERE space = ? AND week < ?"
    for week, revision in await host.store.read(query, space, this_week):
        for some in in_rows(await _changed_tallies(host.store.read, space, week), _MEMBERS_AT_ONCE):
            async with host.store.transaction(space) as sql:
                await _record(sql, space, week, some)
        async with host.store.transaction(space) as sql:
            await sql(
                "DELETE FROM unsettled_weeks WHERE space = ? AND week = ? AND revision = ?",
                space,
                week,
                revision,
            )


async def _changed_tallies(sql: Sql, space: int, week: str) -> list[tuple[int, int, int]]:
    """What was taken and given, and by whom, wherever that is not what is stored."""
    query = f"SELECT ({_TAKEN}), ({_GIVEN}), player, taken, given FROM duels d WHERE space = ? AND week = ?"
    sunday = shifted(week, 6)
    found = await sql(query, sunday, sunday, space, week)
    return [(taken, given, player) for taken, given, player, *stored in found if [taken, given] != stored]


async def _record(sql: Transaction, space: int, week: str, tallies: list[tuple[int, int, int]]) -> None:
    update = "UPDATE duels SET taken = ?, given = ? WHERE player = ? AND space = ? AND week = ?"
    await sql.many(update, [(*tally, space, week) for tally in tallies])
    scores: dict[int, Score | None] = {player: None for _taken, _given, player in tallies}
    query = f"""SELECT player, COUNT(*) FILTER (WHERE taken > given), COUNT(*) FROM duels
                WHERE player IN ({listed(scores)}) AND space = ? AND taken + given > 0 GROUP BY player"""
    scores |= {player: Score(won, games=played) for player, won, played in await sql(query, space)}
    await rows.put_all(sql, space, DUELS, scores)
