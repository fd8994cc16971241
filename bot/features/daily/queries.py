"""The SQL for each day's puzzles."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.features.calendar import days
from bot.features.calendar.days import Day
from bot.features.calendar.local_dates import days_between, shifted
from bot.features.daily import members_dailies, posted_days
from bot.store import Store, instances
from bot.store.database import UNORDERED, Sql, listed
from bot.store.records import Instance


@dataclass(frozen=True)
class Daily:
    instance: Instance
    level: str  # Empty for the one that its weekday gives.
    words: str
    theme: str
    is_played: bool = False


_IS_PLAYED = "EXISTS (SELECT 1 FROM games WHERE instance = dailies.instance)"


async def dailies(sql: Sql, space: int, day: str) -> dict[str, Daily]:
    """By the puzzles' names, oldest first."""
    query = f"""SELECT level, words, theme, {_IS_PLAYED}, {instances.COLUMNS}
                FROM dailies JOIN instances i ON i.id = dailies.instance
                WHERE dailies.space = ? AND day = ? ORDER BY i.id"""
    found = [
        Daily(Instance(*row), level, words, theme, played)
        for level, words, theme, played, *row in await sql(query, space, day)
    ]
    return {daily.instance.puzzle: daily for daily in found}


async def add_daily(store: Store, space: int, day: str, daily: Daily) -> None:
    """If the day has that puzzle already, the earlier one stays."""
    instance = daily.instance
    async with store.transaction(space) as sql:
        await instances.insert(sql, space, instance)
        query = "INSERT INTO dailies VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING day"
        choices = (daily.level, daily.words, daily.theme)
        if not await sql(query, space, day, instance.puzzle, instance.id, *choices):
            await sql("DELETE FROM instances WHERE id = ?", instance.id)
        elif instance.submission:
            await members_dailies.note_day(sql, instance.submission, day)
        if begun := await days.get(sql, space, day):
            await _seal(sql, begun)


async def drop_unless_public(store: Store, space: int, day: str, unwanted: Iterable[Instance]) -> bool:
    """Delete those of a day's puzzles that nobody has played. False if the day has been posted."""
    if await posted_days.may_be_posted(store.read, space, day):
        return False
    ids = listed(instance.id for instance in unwanted)
    async with store.transaction(space) as sql:
        await sql(f"DELETE FROM dailies WHERE instance IN ({ids}) AND NOT {_IS_PLAYED}")
        await sql(f"DELETE FROM instances WHERE id IN ({ids}) AND {instances.UNUSED}")
    return True


async def follow_day(sql: Sql, today: Day) -> None:
    """Seal a day's puzzles as it begins, and settle those of the days before it."""
    await members_dailies.take_back_unplayed(sql, today)
    unplayed_of_members = f"d.day < ? AND i.submission <> 0 AND NOT {instances.WAS_PLAYED}"
    await _take_off(sql, today, unplayed_of_members)

    last_begun = await days.before(sql, today)
    of_missed_days = "SELECT instance FROM dailies WHERE space = ? AND day > ? AND day < ?"
    query = f"UPDATE instances SET sealed_until = 0, held_until = 0 WHERE id IN ({of_missed_days})"
    await sql(query, today.space, last_begun.day if last_begun else "", today.day)

    # A day is missed, and then comes after all, if the clock was wrongly ahead. Its puzzles have been open.
    await _take_off(sql, today, "d.day = ? AND i.sealed_until = 0")
    await _seal(sql, today)


async def _take_off(sql: Sql, today: Day, condition: str) -> None:
    """Take instances `i` off their dailies `d`. The condition's parameter is today's date."""
    query = (
        f"SELECT i.id FROM dailies d JOIN instances i ON i.id = d.instance WHERE d.space = ? AND {condition}"
    )
    if ids := [id for (id,) in await sql(query, today.space, today.day)]:
        await sql(f"DELETE FROM dailies WHERE instance IN ({listed(ids)})")
        await sql(f"DELETE FROM instances WHERE id IN ({listed(ids)}) AND {instances.UNUSED}")


async def _seal(sql: Sql, day: Day) -> None:
    """Once a day has begun, its puzzles are sealed until it closes."""
    query = """UPDATE instances SET sealed_until = ?
               WHERE id IN (SELECT instance FROM dailies WHERE space = ? AND day = ?)"""
    await sql(query, day.closes_at, day.space, day.day)


async def mark_card(store: Store, game: int, posted: bool) -> bool:
    """Note whether a game's card has been posted. False if that was noted already."""
    async with store.transaction(UNORDERED) as sql:
        query = "UPDATE results SET shared = ? WHERE game = ? AND shared <> ? RETURNING game"
        return bool(await sql(query, int(posted), game, int(posted)))


async def around(sql: Sql, space: int, day: str, puzzle: str, days: int) -> list[tuple[int, str]]:
    """A puzzle's dailies within so many days of one, nearest first: how far away each is, and its stored body."""
    query = """SELECT d.day, i.body FROM dailies d JOIN instances i ON i.id = d.instance
               WHERE d.space = ? AND d.day BETWEEN ? AND ? AND d.puzzle = ?"""
    found = await sql(query, space, shifted(day, -days), shifted(day, days), puzzle)
    return sorted((abs(days_between(other, day)), body) for other, body in found)


async def finished_puzzles(sql: Sql, space: int, player: int, day: str) -> set[str]:
    query = "SELECT puzzle FROM results WHERE space = ? AND player = ? AND mode = 'daily' AND day = ?"
    return {puzzle for (puzzle,) in await sql(query, space, player, day)}
