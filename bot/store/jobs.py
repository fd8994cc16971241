"""Work that is due at some time. A process leases a job, so only one works on it, even during an upgrade."""

from dataclasses import dataclass

from bot.store.database import UNORDERED, Database, Sql

Shards = tuple[tuple[int, ...], int]
"""Some shards, and how many there are in all."""


@dataclass(frozen=True)
class Job:
    kind: str
    space: int
    subject: str
    revision: int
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

    async def claim(
        self, kind: str, holder: str, now: int, until: int, most: int, shards: Shards
    ) -> list[Job]:
        """Lease due jobs: those of servers on these shards, and those of no space."""
        ours = f"(space = 0 OR (space >> 22) % {shards[1]:d} IN ({', '.join(f'{shard:d}' for shard in shards[0])}))"
        free = f"kind = ? AND due_at <= ? AND leased_until <= ? AND {ours}"
        if not await self._db.read(f"SELECT 1 FROM jobs WHERE {free} LIMIT 1", kind, now, now):
            return []  # The usual case, found without taking the write lock.
        async with self._db.transaction(0) as sql:
            rows = await sql(
                f"""UPDATE jobs SET holder = ?, leased_until = ?
                    WHERE {free} AND (space, subject) IN
                          (SELECT space, subject FROM jobs WHERE {free} ORDER BY due_at LIMIT ?)
                    RETURNING kind, space, subject, revision, failures""",
                *(holder, until, kind, now, now, kind, now, now, most),
            )
        return [Job(*row) for row in rows]

    async def renew(self, holder: str, jobs: list[Job], until: int) -> None:
        async with self._db.transaction(UNORDERED) as sql:
            for job in jobs:
                query = "UPDATE jobs SET leased_until = ? WHERE kind = ? AND space = ? AND subject = ? AND holder = ?"
                await sql(query, until, job.kind, job.space, job.subject, holder)

    async def release(self, holder: str, job: Job, again_at: int | None, failures: int) -> None:
        """End a job, or set it to run again. If it was scheduled anew meanwhile, that stands instead."""
        this, key = (
            "kind = ? AND space = ? AND subject = ? AND holder = ?",
            (job.kind, job.space, job.subject, holder),
        )
        async with self._db.transaction(UNORDERED) as sql:
            if again_at is None:
                await sql(f"DELETE FROM jobs WHERE {this} AND revision = ?", *key, job.revision)
            await sql(
                f"""UPDATE jobs SET holder = '', leased_until = 0, failures = ?,
                                    due_at = CASE WHEN revision = ? THEN ? ELSE due_at END WHERE {this}""",
                *(failures, job.revision, again_at or 0, *key),
            )


async def schedule(sql: Sql, kind: str, space: int, subject: str, due_at: int) -> None:
    await sql(
        """INSERT INTO jobs (kind, space, subject, due_at) VALUES (?, ?, ?, ?) ON CONFLICT (kind, space, subject)
           DO UPDATE SET due_at = excluded.due_at, revision = jobs.revision + 1""",
        *(kind, space, subject, due_at),
    )
