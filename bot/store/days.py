"""Puzzle days, their puzzles and their posts."""

from collections.abc import Callable
from dataclasses import astuple, dataclass

from bot.store import instances, jobs, servers
from bot.store.database import Database, Sql
from bot.store.records import STREAK, Instance
from bot.store.servers import Server
from bot.store.standings import KEEPS_STREAK

GRACE = 60 * 60 * 1000
"""How long after its day ends a daily game still counts, and its puzzle stays sealed."""


@dataclass(frozen=True)
class Day:
    space: int
    day: str
    ends_at: int
    prior: str  # A streak reaches this day if it reached `prior`, or any day since.


@dataclass(frozen=True)
class Post:
    channel: int
    message: int  # 0 while it is not known whether the post went out.
    tried_at: int


@dataclass(frozen=True)
class Past:
    """What decides the next day."""

    latest: Day | None
    posted: bool  # Whether `latest` had its post.
    last_up: str  # The last UTC date before today on which the bot ran; empty if there is none.


Plan = Callable[[Server, Past], Day]


class Days:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def latest(self, space: int, before: str = "9999") -> Day | None:
        return await _latest(self._db.read, space, before)

    async def turn(self, space: int, utc_date: str, plan: Plan) -> Day:
        """Begin the day that `plan` gives. It is asked inside the transaction, so two processes agree."""
        async with self._db.transaction(space) as sql:
            return await _follow(sql, await servers.get(sql, space), utc_date, plan)

    async def reschedule(
        self, space: int, settings: dict[str, object], utc_date: str, plan: Plan, post_at: int
    ) -> Day:
        """Change the settings, the end of the current day and the time of the next post, together."""
        async with self._db.transaction(space) as sql:
            if not (await servers.get(sql, space)).posting:
                # A day that was only glanced at, with no puzzle played and no post, need not stand.
                await sql(
                    """DELETE FROM days WHERE space = ? AND day = (SELECT MAX(day) FROM days WHERE space = ?)
                       AND NOT EXISTS (SELECT 1 FROM dailies d WHERE d.space = days.space AND d.day = days.day)""",
                    *(space, space),
                )
            day = await _follow(sql, await servers.update(sql, space, **settings), utc_date, plan)
            await jobs.schedule(sql, "post", space, "", min(post_at, day.ends_at))
            return day

    async def note_uptime(self, utc_date: str) -> None:
        async with self._db.transaction() as sql:
            await sql("INSERT INTO uptime VALUES (?) ON CONFLICT DO NOTHING", utc_date)

    async def puzzles(self, space: int, day: str) -> dict[str, Instance]:
        query = f"""SELECT {instances.COLUMNS} FROM dailies d JOIN instances i ON i.id = d.instance
                    WHERE d.space = ? AND d.day = ?"""
        return {row[1]: Instance(*row) for row in await self._db.read(query, space, day)}

    async def add_puzzle(self, space: int, day: str, instance: Instance) -> None:
        """The first one stored for a day is its puzzle for good."""
        async with self._db.transaction(space) as sql:
            await instances.insert(sql, space, instance)
            query = "INSERT INTO dailies VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING day"
            if not await sql(query, space, day, instance.puzzle, instance.id):
                await sql("DELETE FROM instances WHERE id = ?", instance.id)
            await _seal(sql, space, day)

    async def post(self, space: int, day: str) -> Post | None:
        rows = await self._db.read(
            "SELECT channel, message, tried_at FROM posts WHERE space = ? AND day = ?", space, day
        )
        return Post(*rows[0]) if rows else None

    async def set_post(
        self, space: int, day: str, post: Post | None, *following: tuple[str, str, int]
    ) -> None:
        """Record or forget a post, with the jobs (kind, subject, time) that follow from it."""
        async with self._db.transaction(space) as sql:
            await sql("DELETE FROM posts WHERE space = ? AND day = ?", space, day)
            if post:
                await sql("INSERT INTO posts VALUES (?, ?, ?, ?, ?)", space, day, *astuple(post))
            for kind, subject, due_at in following:
                await jobs.schedule(sql, kind, space, subject, due_at)


async def _latest(sql: Sql, space: int, before: str = "9999") -> Day | None:
    query = (
        "SELECT space, day, ends_at, prior FROM days WHERE space = ? AND day < ? ORDER BY day DESC LIMIT 1"
    )
    rows = await sql(query, space, before)
    return Day(*rows[0]) if rows else None


async def _follow(sql: Sql, server: Server, utc_date: str, plan: Plan) -> Day:
    space = server.space
    latest = await _latest(sql, space)
    posted = latest and await sql(
        "SELECT 1 FROM posts WHERE space = ? AND day = ? AND message > 0", space, latest.day
    )
    [(last_up,)] = await sql("SELECT COALESCE(MAX(day), '') FROM uptime WHERE day < ?", utc_date)
    day = plan(server, Past(latest, bool(posted), last_up))
    await sql(
        "INSERT INTO days VALUES (?, ?, ?, ?) ON CONFLICT (space, day) DO UPDATE SET ends_at = excluded.ends_at",
        *astuple(day),
    )
    await _seal(sql, space, day.day)
    await sql(
        f"""DELETE FROM standings WHERE space = ? AND board = ? AND player NOT IN
                (SELECT player FROM results r WHERE space = ? AND day >= ? AND {KEEPS_STREAK})""",
        *(space, STREAK.key, space, day.prior),
    )
    return day


async def _seal(sql: Sql, space: int, day: str) -> None:
    """Once a day has begun, its puzzles are sealed until its end and the grace."""
    for (ends_at,) in await sql("SELECT ends_at FROM days WHERE space = ? AND day = ?", space, day):
        await sql(
            """UPDATE instances SET sealed_until = ?
               WHERE id IN (SELECT instance FROM dailies WHERE space = ? AND day = ?)""",
            *(ends_at + GRACE, space, day),
        )
