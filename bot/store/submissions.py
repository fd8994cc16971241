"""A submission is a puzzle that a member has set, and what has become of it."""

from dataclasses import dataclass

from bot.store.database import Sql
from bot.store.instances import SEAL_END, WAS_PLAYED
from bot.store.records import Instance, new_id

WAITING = "waiting"
ACCEPTED = "accepted"
DECLINED = "declined"
WITHDRAWN = "withdrawn"

IS_LIVE = "s.state IN ('waiting', 'accepted')"
"""SQL that is true of a submission `s` that may yet be played."""

ITS_RANKED_INSTANCES = "FROM instances i WHERE submission = s.id AND submission <> 0 AND sealed_until > 0"
"""SQL for the instances `i` that were made of a submission `s` for ranked play."""

OPENS_AT = f"COALESCE((SELECT MIN({SEAL_END}) {ITS_RANKED_INSTANCES} AND {WAS_PLAYED}), 0)"
"""SQL for when the first ranked play on a submission `s` ends. It is 0 until somebody has really played it."""

IS_PUBLISHED = f"(s.state = 'accepted' AND {OPENS_AT} BETWEEN 1 AND CAST(? AS BIGINT))"
"""The same as `Submission.is_published`. Its parameter is the time."""

_SELECT = f"""SELECT s.id, s.space, s.number, s.author, COALESCE(p.name, ''), s.title, s.puzzle, s.level,
                     s.fingerprint, s.state, s.reason, s.day, s.weekdays, {OPENS_AT}
              FROM submissions s LEFT JOIN players p ON p.space = s.space AND p.player = s.author"""


@dataclass(frozen=True)
class Submission:
    """It leaves out the puzzle itself, which `new_instance` reads."""

    id: int
    space: int
    number: int
    author: int
    name: str  # The author's.
    title: str
    puzzle: str
    level: str
    fingerprint: str
    state: str
    reason: str  # That a manager gave.
    day: str  # Whose daily it is, if any.
    weekdays: str  # That it may fill.
    opens_at: int

    def is_published(self, now: int) -> bool:
        """It is hidden until it has been played for rank. Then anyone may replay it."""
        return self.state == ACCEPTED and 0 < self.opens_at <= now


async def select(sql: Sql, clauses: str, *values: object) -> list[Submission]:
    """The clauses follow WHERE, and know the submissions as `s`."""
    return [Submission(*row) for row in await sql(f"{_SELECT} WHERE {clauses}", *values)]


async def first(sql: Sql, clauses: str, *values: object) -> Submission | None:
    return next(iter(await select(sql, f"{clauses} LIMIT 1", *values)), None)


async def get(sql: Sql, id: int) -> Submission | None:
    return await first(sql, "s.id = ?", id)


async def count(sql: Sql, condition: str, *values: object) -> int:
    [(found,)] = await sql(f"SELECT COUNT(*) FROM submissions s WHERE {condition}", *values)
    return int(found)


async def new_instance(sql: Sql, submission: Submission, now: int) -> Instance | None:
    """Each use has an instance of its own, which is not stored yet. None if its author has just been erased."""
    for (body,) in await sql("SELECT body FROM submissions WHERE id = ?", submission.id):
        return Instance(
            new_id(now), submission.puzzle, body, submission.fingerprint, submission=submission.id
        )
    return None
