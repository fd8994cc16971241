"""Adding up players' results into their leaderboard rows."""

from collections.abc import Collection, Iterable

from bot.features.standings import bars, form, rows, streaks
from bot.features.standings.leaderboards import COUNTED, STREAK, Leaderboard
from bot.features.standings.rows import Score
from bot.store.database import Sql, listed

_NO_LIMIT = 2**31 - 1


async def recount(
    sql: Sql, space: int, players: Collection[int], leaderboards: Iterable[Leaderboard], now: int
) -> None:
    """Work out these players' rows afresh."""
    barred = await bars.among(sql, space, players)
    allowed = [player for player in players if player not in barred]
    for leaderboard in leaderboards:
        scores: dict[int, Score | None] = dict.fromkeys(players)
        if leaderboard == STREAK:
            scores |= {player: await _streak(sql, space, player, now) for player in allowed}
        elif leaderboard.is_form:
            scores |= {player: await _form(sql, space, player, leaderboard.puzzle) for player in allowed}
        elif leaderboard.best_game_only:
            scores |= {player: await _best_game(sql, space, player, leaderboard) for player in allowed}
        elif leaderboard.last_games:
            scores |= {player: await _last_games(sql, space, player, leaderboard) for player in allowed}
        else:
            scores |= await _best_days(sql, space, allowed, leaderboard)
        await rows.put_all(sql, space, leaderboard, scores)


def results_on(leaderboard: Leaderboard, space: int, players: Iterable[int]) -> tuple[str, list[object]]:
    """SQL for the results `r` that a leaderboard chooses from, and its parameters."""
    source = f"FROM results r WHERE space = ? AND player IN ({listed(players)}) AND mode = ? AND {COUNTED}"
    values: list[object] = [space, leaderboard.mode]
    if leaderboard.puzzle:
        source += " AND puzzle = ?"
        values.append(leaderboard.puzzle)
    if leaderboard.first_day:
        source += " AND day BETWEEN ? AND ?"
        values += [leaderboard.first_day, leaderboard.last_day]
    return source, values


async def _streak(sql: Sql, space: int, player: int, now: int) -> Score | None:
    streak = await streaks.of_player(sql, space, player, now)
    return Score(streak.current) if streak.current else None


async def _form(sql: Sql, space: int, player: int, puzzle: str) -> Score | None:
    shares = await form.latest_shares(sql, space, player, puzzle)
    return Score(form.of(shares), games=len(shares)) if shares else None


async def _best_game(sql: Sql, space: int, player: int, leaderboard: Leaderboard) -> Score | None:
    source, values = results_on(leaderboard, space, [player])
    best = await sql(f"SELECT points, millis {source} ORDER BY points DESC, millis LIMIT 1", *values)
    return next((Score(points, millis, games=1) for points, millis in best), None)


async def _last_games(sql: Sql, space: int, player: int, leaderboard: Leaderboard) -> Score | None:
    source, values = results_on(leaderboard, space, [player])
    query = f"""SELECT SUM(worth), SUM(millis), COUNT(*)
                FROM (SELECT {leaderboard.worth} AS worth, millis {source} ORDER BY game DESC LIMIT ?) latest"""
    [(worth, millis, games)] = await sql(query, *values, leaderboard.last_games)
    return Score(float(worth), int(millis), games) if games else None


async def _best_days(sql: Sql, space: int, players: list[int], leaderboard: Leaderboard) -> dict[int, Score]:
    source, values = results_on(leaderboard, space, players)
    best_first = f"PARTITION BY player ORDER BY SUM({leaderboard.worth}) DESC, SUM(millis)"
    query = f"""SELECT player, SUM(worth), SUM(millis), SUM(games)
                FROM (SELECT player, SUM({leaderboard.worth}) AS worth, SUM(millis) AS millis, COUNT(*) AS games,
                             ROW_NUMBER() OVER ({best_first}) AS place
                      {source} GROUP BY player, day) played
                WHERE place <= ? GROUP BY player"""
    found = await sql(query, *values, leaderboard.best_days or _NO_LIMIT)
    return {player: Score(float(worth), int(millis), int(games)) for player, worth, millis, games in found}
