"""Each day's puzzles, and the record of its post."""

from dataclasses import astuple, dataclass

from bot.features.servers import days
from bot.features.servers.days import Day
from bot.features.standings.bars import NOT_BARRED
from bot.features.standings.leaderboards import COUNTED
from bot.host.times import HOUR
from bot.store import Store, instances
from bot.store.database import UNORDERED, Sql
from bot.store.records import Instance

GRACE = HOUR
"""How long after its day ends a daily game still counts, and its puzzle stays sealed."""


@dataclass(frozen=True)
class Post:
    channel: int
    message: int  # 0 while it is not known whether the post went out.
    tried_at: int


def closes_at(day: Day) -> int:
    return day.ends_at + GRACE


async def puzzles(sql: Sql, space: int, day: str) -> dict[str, Instance]:
    """By the puzzles' names."""
    query = f"""SELECT {instances.COLUMNS} FROM dailies d JOIN instances i ON i.id = d.instance
                WHERE d.space = ? AND d.day = ?"""
    found = [Instance(*row) for row in await sql(query, space, day)]
    return {instance.puzzle: instance for instance in found}


async def add_puzzle(store: Store, space: int, day: str, instance: Instance) -> None:
    """The first one stored for a day is its puzzle for good."""
    async with store.transaction(space) as sql:
        await instances.insert(sql, space, instance)
        query = "INSERT INTO dailies (space, day, puzzle, instance) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING day"
        if not await sql(query, space, day, instance.puzzle, instance.id):
            await sql("DELETE FROM instances WHERE id = ?", instance.id)
        if begun := await days.get(sql, space, day):
            await seal(sql, begun)


async def seal(sql: Sql, day: Day) -> None:
    """Once a day has begun, its puzzles are sealed until it closes."""
    query = """UPDATE instances SET sealed_until = ?
               WHERE id IN (SELECT instance FROM dailies WHERE space = ? AND day = ?)"""
    await sql(query, closes_at(day), day.space, day.day)


async def post(sql: Sql, space: int, day: str) -> Post | None:
    """The last attempt to post a day, whether or not it got through."""
    rows = await sql("SELECT channel, message, tried_at FROM posts WHERE space = ? AND day = ?", space, day)
    return Post(*rows[0]) if rows else None


async def was_sent_too_early(sql: Sql, day: Day, sent: Post) -> bool:
    """Whether a post went out before that of an earlier day, as it does while the clock is wrongly ahead.

    Discord's ids rise with time, so they show the true order.
    """
    query = "SELECT message FROM posts WHERE space = ? AND day < ? ORDER BY day DESC LIMIT 1"
    return any(earlier > sent.message for (earlier,) in await sql(query, day.space, day.day))


async def sent_post(sql: Sql, space: int, day: str) -> Post | None:
    attempt = await post(sql, space, day)
    return attempt if attempt and attempt.message else None


async def was_posted(sql: Sql, day: Day) -> bool:
    return await sent_post(sql, day.space, day.day) is not None


async def last_posted_day(sql: Sql, space: int) -> str | None:
    [(day,)] = await sql("SELECT MAX(day) FROM posts WHERE space = ?", space)
    return str(day) if day else None


async def set_post(sql: Sql, day: Day, attempt: Post | None) -> None:
    await sql("DELETE FROM posts WHERE space = ? AND day = ?", day.space, day.day)
    if attempt:
        await sql(
            "INSERT INTO posts (space, day, channel, message, tried_at) VALUES (?, ?, ?, ?, ?)",
            day.space,
            day.day,
            *astuple(attempt),
        )


async def solvers(sql: Sql, day: Day) -> int:
    query = f"""SELECT COUNT(DISTINCT player) FROM results r
                WHERE space = ? AND day = ? AND mode = 'daily' AND status = 'won' AND {COUNTED} AND {NOT_BARRED}"""
    [(players,)] = await sql(query, day.space, day.day, day.space)
    return int(players)


async def mark_card(store: Store, game: int, posted: bool) -> bool:
    """Note whether a game's card has been posted. False if that was noted already."""
    async with store.transaction(UNORDERED) as sql:
        query = "UPDATE results SET shared = ? WHERE game = ? AND shared <> ? RETURNING game"
        return bool(await sql(query, int(posted), game, int(posted)))
