"""Running the work that falls due: daily posts, and whatever else the jobs table holds."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass

from bot.host import Host, calendar, posts, privacy, race, stock
from bot.runtime import metrics
from bot.store.database import StoreError
from bot.store.jobs import Job
from puzzles.errors import Refusal
from puzzles.i18n import language, supported

log = logging.getLogger(__name__)

POLL_SECONDS = 0.5
LEASE = 15_000
"""How long a killed process's jobs wait. A living one renews its leases."""
LONGEST_WAIT = 10 * 60_000


@dataclass(frozen=True)
class Kind:
    """`run` returns when to run again, or None when it is done. If it raises, it is retried."""

    run: Callable[[Host, Job], Awaitable[int | None]]
    at_once: int


async def _hourly(host: Host, job: Job) -> int:
    now = host.now()
    await host.store.days.note_uptime(calendar.local_date("UTC", now))
    await host.store.privacy.forget_spent(now)
    return now + calendar.HOUR - now % calendar.HOUR


KINDS = {
    "hourly": Kind(_hourly, 1),
    "post": Kind(posts.post, 48),
    "recap": Kind(posts.recap, 16),
    "prepare": Kind(posts.prepare, 1),
    "race": Kind(race.refresh, 32),
    "stock": Kind(stock.top_up, 1),
    "purge": Kind(privacy.purge, 1),
}


class Runner:
    """Each kind has its own share, so that a flood of one never holds up another."""

    def __init__(self, host: Host, kinds: Collection[str] = KINDS.keys()) -> None:
        self._host, self._jobs = host, host.store.jobs
        self._kinds = {name: KINDS[name] for name in kinds}
        self._shards = host.settings.discord.shards, host.settings.discord.shard_count
        self._name = secrets.token_hex(8)
        self._running: dict[asyncio.Task[None], Job] = {}

    async def serve(self) -> None:
        renewed, standing = self._host.now(), self._kinds.keys() & {"hourly", "stock"}
        try:
            while True:
                try:
                    for kind in sorted(standing):  # These belong to no space, and nothing else starts them.
                        await self._jobs.schedule(kind, 0, "", 0)
                        standing.remove(kind)
                    await self._start_due()
                    if self._running and (now := self._host.now()) > renewed + LEASE // 3:
                        await self._jobs.renew(self._name, list(self._running.values()), now + LEASE)
                        renewed = now
                except StoreError as error:
                    log.warning("Jobs are waiting for the database: %s", error)
                await asyncio.sleep(POLL_SECONDS)
        finally:
            for task in list(self._running):
                task.cancel()
            await asyncio.gather(*self._running, return_exceptions=True)

    async def catch_up(self) -> None:
        """Run everything that is due now, and return."""
        while await self._start_due():
            await asyncio.gather(*self._running)

    async def _start_due(self) -> bool:
        for name, kind in self._kinds.items():
            free, now = (
                kind.at_once - sum(job.kind == name for job in self._running.values()),
                self._host.now(),
            )
            for job in (
                await self._jobs.claim(name, self._name, now, now + LEASE, free, self._shards) if free else ()
            ):
                self._running[asyncio.create_task(self._run(job))] = job
        return bool(self._running)

    async def _run(self, job: Job) -> None:
        again_at: int | None = 0  # If the process is stopping, the next one takes over at once.
        failures = job.failures
        try:
            language.set(supported(await self._host.public_locale(job.space)))
            again_at, failures = await KINDS[job.kind].run(self._host, job), 0
        except Exception as error:
            passing = isinstance(error, StoreError | OSError | Refusal)
            log.log(
                logging.WARNING if passing else logging.ERROR,
                "%s will be retried: %s",
                job,
                error,
                exc_info=not passing,
            )
            again_at, failures = self._host.now() + min(LONGEST_WAIT, 2000 << min(failures, 20)), failures + 1
        finally:
            metrics.JOBS.labels(job.kind, "failed" if failures else "ok").inc()
            with suppress(StoreError):  # The lease then runs out, and every job is safe to repeat.
                await self._jobs.release(self._name, job, again_at, failures)
            self._running = {task: other for task, other in self._running.items() if other is not job}
