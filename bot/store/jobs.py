"""Work that is due at some time. A process leases a job, so only one works on it, even during an upgrade."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.store.database import UNORDERED, Database, Sql

NO_SPACE = 0
"""The space of a job that is for the whole bot. Any process may run it."""

_THIS_JOB = "kind = ? AND space = ? AND subject = ? AND holder = ?"


@dataclass(frozen=True)
class Shards:
    """The shards that one process serves, out of so many in all."""

    ids: tuple[int, ...]
    count: int

    def condition(self) -> str:
        """SQL that is true of a job that this process may run."""
        ids = ", ".join(f"{shard:d}" for shard in self.ids)
        return f"(space = {NO_SPACE} OR (space >> 22) % {self.count:d} IN ({ids}))"


@dataclass(frozen=True)
class Job:
    kind: str
    space: int
    subject: str
    revision: int  # Goes up each time that the job is scheduled.
    failures: int


class Jobs:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def schedule(self, kind: str, space: int, subject: str, due_at: int) -> None:
        async with self._db.transaction(UNORDERED) as sql:
            await schedule(sql, kind, space, subject, due_at)

    async def due_at(self, kind: str, space: int) -> int | None:
        [(due_at,)] = await self._db.read(
            "SELECT MIN(due_at) FROM jobs WHERE kind = ? AND space = ?", kind, space
        )
        return None if due_at is None else int(due_at)

    async def due_kinds(self, kinds: Collection[str], now: int, shards: Shards) -> list[str]:
        """Those that have a job to claim. Usually none has, and this finds that out without a write lock."""
        if not kinds:
            return []
        tests = [f"EXISTS (SELECT 1 FROM jobs WHERE {_claimable(shards)})" for _kind in kinds]
        values = [value for kind in kinds for value in (kind, now, now)]
        [answers] = await self._db.read(f"SELECT {', '.join(tests)}", *values)
        return [kind for kind, is_due in zip(kinds, answers) if is_due]

    async def claim(
        self, kind: str, holder: str, now: int, until: int, most: int, shards: Shards
    ) -> list[Job]:
        """Lease the jobs of one kind that have been due for longest."""
        claimable = _claimable(shards)
        query = f"""UPDATE jobs SET holder = ?, leased_until = ?
                    WHERE {claimable} AND (space, subject) IN
                          (SELECT space, subject FROM jobs WHERE {claimable} ORDER BY due_at LIMIT ?)
                    RETURNING kind, space, subject, revision, failures"""
        due = (kind, now, now)
        async with self._db.transaction(NO_SPACE) as sql:
            rows = await sql(query, holder, until, *due, *due, most)
        return [Job(*row) for row in rows]

    async def renew(self, holder: str, jobs: list[Job], until: int) -> None:
        async with self._db.transaction(UNORDERED) as sql:
            await sql.many(
                f"UPDATE jobs SET leased_until = ? WHERE {_THIS_JOB}",
                [(until, job.kind, job.space, job.subject, holder) for job in jobs],
            )

    async def bring_forward(self, by: int, now: int, shards: Shards) -> None:
        """The clock has gone back, so move the times of these shards' jobs and leases back with it."""
        async with self._db.transaction(NO_SPACE) as sql:
            for column in ("due_at", "leased_until"):
                await sql(
                    f"UPDATE jobs SET {column} = {column} - ? WHERE {column} > ? AND {shards.condition()}",
                    by,
                    now,
                )

    async def release(self, holder: str, job: Job, again_at: int | None, failures: int) -> None:
        """End a job, or set it to run again. If it was scheduled anew meanwhile, that stands instead."""
        this_job = (job.kind, job.space, job.subject, holder)
        async with self._db.transaction(UNORDERED) as sql:
            if again_at is None:
                await sql(f"DELETE FROM jobs WHERE {_THIS_JOB} AND revision = ?", *this_job, job.revision)
            query = f"""UPDATE jobs SET holder = '', leased_until = 0, failures = ?,
                                        due_at = CASE WHEN revision = ? THEN ? ELSE due_at END
                        WHERE {_THIS_JOB}"""
            await sql(query, failures, job.revision, again_at or 0, *this_job)


def _claimable(shards: Shards) -> str:
    """Its parameters are the kind, and the time twice."""
    return f"kind = ? AND due_at <= ? AND leased_until <= ? AND {shards.condition()}"


async def schedule(sql: Sql, kind: str, space: int, subject: str, due_at: int) -> None:
    """There is one job for each kind, space and subject. Scheduling it again moves it."""
    query = """INSERT INTO jobs (kind, space, subject, due_at) VALUES (?, ?, ?, ?)
               ON CONFLICT (kind, space, subject)
               DO UPDATE SET due_at = excluded.due_at, revision = jobs.revision + 1"""
    await sql(query, kind, space, subject, due_at)


async def schedule_by(sql: Sql, kind: str, space: int, subject: str, due_at: int) -> None:
    """Like `schedule`, but a job that is waiting is never put off."""
    query = """INSERT INTO jobs (kind, space, subject, due_at) VALUES (?, ?, ?, ?)
               ON CONFLICT (kind, space, subject) DO UPDATE SET revision = jobs.revision + 1,
                   due_at = CASE WHEN jobs.holder = '' AND jobs.due_at < excluded.due_at THEN jobs.due_at
                                 ELSE excluded.due_at END"""
    await sql(query, kind, space, subject, due_at)


async def cancel(sql: Sql, kind: str, space: int, subject: str) -> None:
    await sql("DELETE FROM jobs WHERE kind = ? AND space = ? AND subject = ?", kind, space, subject)


async def cancel_all(sql: Sql, space: int) -> None:
    await sql("DELETE FROM jobs WHERE space = ?", space)
