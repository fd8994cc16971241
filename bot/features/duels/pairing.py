"""Making a week's duels. Whenever somebody needs one, everyone who may duel and has no rival is paired.

So Monday's post pairs the whole club, and a newcomer in midweek gets the member who was sitting out.
"""

import asyncio
from weakref import WeakValueDictionary

from bot.features.calendar.local_dates import shifted
from bot.features.duels import matching, outcomes
from bot.features.duels.matching import Pair
from bot.features.standings import form, leaderboards, rescoring
from bot.features.standings.rules import Rules
from bot.host import Host
from bot.store.database import Sql, listed
from puzzles.controls import in_rows

NOBODY = 0
"""The rival of a member who sits out."""

WEEKS_REMEMBERED = 2
_PAIRS_AT_ONCE = 100

_turns = WeakValueDictionary[int, asyncio.Lock]()


async def rival_of(sql: Sql, space: int, week: str, player: int) -> int:
    query = "SELECT rival FROM duels WHERE space = ? AND week = ? AND player = ?"
    return next((rival for (rival,) in await sql(query, space, week, player)), NOBODY)


async def rival_for(host: Host, space: int, week: str, player: int) -> int:
    """Like `rival_of`, but pairs are made first if the player needs one."""
    await rescoring.before_reading(host, space, leaderboards.form())
    if await _waiting(host.store.read, space, week, only=player):
        await pair_everyone(host, space, week)
    return await rival_of(host.store.read, space, week, player)


async def is_sitting_out(sql: Sql, space: int, week: str, player: int) -> bool:
    return bool(await _waiting(sql, space, week, only=player))


async def pair_everyone(host: Host, space: int, week: str) -> None:
    read = host.store.read
    await rescoring.before_reading(host, space, leaderboards.form())
    async with _turns.setdefault(space, asyncio.Lock()):
        by_form = await _waiting(read, space, week)
        odd_one = by_form[0] if len(by_form) == 1 else None
        if len(by_form) > 1:
            odd_one = matching.who_sits_out(by_form, await _last_sat_out(read, space, week))
            even = [player for player in by_form if player != odd_one]
            for some in in_rows(matching.pairs(even, await _met(read, space, week)), _PAIRS_AT_ONCE):
                async with host.store.transaction(space) as sql:
                    await _store(sql, space, week, some, host.now())
        if odd_one:
            async with host.store.transaction(space) as sql:
                query = "INSERT INTO duels (space, week, player, rival) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING"
                await sql(query, space, week, odd_one, NOBODY)


async def _waiting(sql: Sql, space: int, week: str, only: int | None = None) -> list[int]:
    """Those who may duel and have no rival, in order of form.

    They are on the leaderboard of this week or of one of the last two, which leaves out the barred and the erased.
    """
    mondays = [shifted(week, -7 * ago) for ago in range(WEEKS_REMEMBERED + 1)]
    recent = [leaderboards.daily("week", monday, Rules()).key for monday in mondays]
    by_form = leaderboards.form()
    query = f"""
        SELECT played.player
        FROM (SELECT DISTINCT space, player FROM standings
              WHERE space = ? AND board IN (?, ?, ?) {f"AND player = {only:d}" if only else ""}) played
        LEFT JOIN standings form ON form.space = played.space AND form.player = played.player AND form.board = ?
        LEFT JOIN duels d ON d.space = played.space AND d.player = played.player AND d.week = ?
        LEFT JOIN duel_opt_outs o ON o.space = played.space AND o.player = played.player
        WHERE o.player IS NULL AND COALESCE(d.rival, {NOBODY}) = {NOBODY}
        ORDER BY COALESCE(form.points, ?) DESC, played.player"""
    middling = round(form.MIDDLING * by_form.scale)
    return [player for (player,) in await sql(query, space, *recent, by_form.key, week, middling)]


async def _last_sat_out(sql: Sql, space: int, week: str) -> dict[int, str]:
    query = f"SELECT player, MAX(week) FROM duels WHERE rival = {NOBODY} AND space = ? AND week < ? GROUP BY player"
    return dict(await sql(query, space, week))


async def _met(sql: Sql, space: int, week: str) -> set[Pair]:
    query = "SELECT player, rival FROM duels WHERE space = ? AND week >= ? AND week < ?"
    return {
        (player, rival)
        for player, rival in await sql(query, space, shifted(week, -7 * WEEKS_REMEMBERED), week)
    }


async def _store(sql: Sql, space: int, week: str, pairs: list[Pair], now: int) -> None:
    """It leaves out a pair if either has been paired by another process, or has opted out, since it was made."""
    players = listed(player for pair in pairs for player in pair)
    query = f"""SELECT player FROM duels WHERE space = ? AND week = ? AND player IN ({players}) AND rival <> {NOBODY}
                UNION SELECT player FROM duel_opt_outs WHERE space = ? AND player IN ({players})"""
    unavailable = {player for (player,) in await sql(query, space, week, space)}
    free = [pair for pair in pairs if unavailable.isdisjoint(pair)]
    if rows := [*free, *((rival, player) for player, rival in free)]:
        query = f"""INSERT INTO duels (space, week, player, rival) VALUES {", ".join(["(?, ?, ?, ?)"] * len(rows))}
                    ON CONFLICT (space, week, player) DO UPDATE SET rival = excluded.rival"""
        await sql(query, *(value for row in rows for value in (space, week, *row)))
        await outcomes.unsettle(sql, space, week, now)


async def has_opted_out(sql: Sql, space: int, player: int) -> bool:
    return bool(await sql("SELECT 1 FROM duel_opt_outs WHERE space = ? AND player = ?", space, player))


async def opt_in(sql: Sql, space: int, player: int) -> None:
    await sql("DELETE FROM duel_opt_outs WHERE space = ? AND player = ?", space, player)


async def opt_out(sql: Sql, space: int, week: str, player: int, now: int) -> None:
    """A duel in which either has taken a daily is played out, so that nobody can leave to dodge a loss."""
    await sql("INSERT INTO duel_opt_outs VALUES (?, ?) ON CONFLICT DO NOTHING", space, player)
    if not any(duel.has_begun for duel in await outcomes.of_week(sql, space, week, player)):
        await dissolve(sql, space, week, player, now)


async def dissolve(sql: Sql, space: int, week: str, player: int, now: int) -> None:
    """Take the player out of that week. Their rival is left sitting out, and can be paired again."""
    await outcomes.unsettle(sql, space, week, now)
    await sql("DELETE FROM duels WHERE space = ? AND week = ? AND player = ?", space, week, player)
    await sql(
        f"UPDATE duels SET rival = {NOBODY} WHERE rival = ? AND space = ? AND week = ?", player, space, week
    )
