"""Running the work that falls due. Each job is a row, so it outlives the process."""

import asyncio
import logging
import secrets
from collections.abc import Collection
from contextlib import suppress

from bot.host import Host, backups, clock_watch
from bot.host.feature import Hook, JobKind, installed
from bot.host.games import stock
from bot.host.inputs import questions
from bot.host.times import HOUR, MINUTE
from bot.runtime import metrics
from bot.store.database import StoreError, Superseded
from bot.store.jobs import NO_SPACE, Job
from puzzles.declarations import by_name
from puzzles.errors import Refusal
from puzzles.i18n import language, supported

log = logging.getLogger(__name__)

POLL_SECONDS = 0.5
LEASE = 15_000
"""How long a killed process's jobs wait. A living one renews its leases."""
FIRST_RETRY = 2000
LONGEST_RETRY = 10 * MINUTE

EVERY_HOUR = Hook[[Host], None]()


async def _hourly(host: Host, job: Job) -> int:
    now = host.now()
    await questions.forget_expired(host)
    if not await clock_watch.date_is_in_doubt(host):
        await host.store.delete_expired_copies(host.clock())
    await EVERY_HOUR(host)
    return now - now % HOUR + HOUR


def all_kinds() -> dict[str, JobKind]:
    kinds = [
        JobKind("hourly", _hourly, standing=True),
        JobKind("stock", stock.top_up, standing=True),
        JobKind("backup", backups.back_up_if_due, standing=True, first_wait=backups.AFTER_A_START),
    ]
    for feature in installed():
        kinds += feature.jobs
    return by_name("jobs", kinds)


class Runner:
    """Runs the jobs of the named kinds, or of all. Each kind has its own share, so that none holds up another."""

    def __init__(self, host: Host, kinds: Collection[str] | None = None) -> None:
        known = all_kinds()
        self._kinds = known if kinds is None else {name: known[name] for name in kinds}
        self._host = host
        self._jobs = host.store.jobs
        self._shards = clock_watch.shards_of(host)
        self._name = secrets.token_hex(8)
        self._running: dict[asyncio.Task[None], Job] = {}
        self._unscheduled = [kind for kind in self._kinds.values() if kind.standing]
        self._renewed_at = host.now()
        self._watch = clock_watch.Watch(host)

    async def serve(self) -> None:
        """Run jobs as they fall due, until cancelled. Raises `Superseded` once a newer version has taken over."""
        self._host.watch_clock = self._watch.keep_up
        try:
            while True:
                try:
                    await self._host.store.check_format()
                    await self._watch.keep_up()
                    self._watch.is_ticking = True
                    # First, or after a jump ahead it would claim its own jobs again.
                    await self._renew_leases()
                    await self._schedule_standing()
                    await self._start_due()
                except Superseded:
                    raise
                except StoreError as error:
                    log.warning("Jobs are waiting for the database: %s", error)
                await asyncio.sleep(POLL_SECONDS)
        finally:
            self._watch.is_ticking = False
            for task in list(self._running):
                task.cancel()
            await asyncio.gather(*self._running, return_exceptions=True)

    async def catch_up(self) -> None:
        """Run everything that is due now, and return."""
        self._host.watch_clock = self._watch.keep_up
        await self._watch.keep_up()
        await self._start_due()
        while self._running:
            await asyncio.gather(*self._running)
            await self._start_due()

    async def _schedule_standing(self) -> None:
        while self._unscheduled:
            kind = self._unscheduled[0]
            due_at = self._host.now() + kind.first_wait if kind.first_wait else 0
            await self._jobs.schedule(kind.name, NO_SPACE, "", due_at)
            del self._unscheduled[0]

    async def _start_due(self) -> None:
        for name in await self._jobs.due_kinds(self._kinds, self._host.now(), self._shards):
            running = sum(job.kind == name for job in self._running.values())
            room = self._kinds[name].at_once - running
            if not room:
                continue
            now = self._host.now()
            for job in await self._jobs.claim(name, self._name, now, now + LEASE, room, self._shards):
                self._running[asyncio.create_task(self._run(job))] = job

    async def _renew_leases(self) -> None:
        now = self._host.now()
        if self._running and abs(now - self._renewed_at) > LEASE // 3:
            await self._jobs.renew(self._name, list(self._running.values()), now + LEASE)
            self._renewed_at = now

    async def _run(self, job: Job) -> None:
        again_at: int | None = 0  # If the process is stopping, the next one takes over at once.
        failures = job.failures
        try:
            language.set(supported(await self._host.public_locale(job.space)))
            again_at = await self._kinds[job.kind].run(self._host, job)
            failures = 0
        except Exception as error:
            _log_failure(job, error)
            again_at = self._host.now() + _wait_after(failures)
            failures += 1
        finally:
            metrics.JOBS.labels(job.kind, "failed" if failures else "ok").inc()
            with suppress(StoreError):  # The lease then runs out, and every job is safe to repeat.
                await self._jobs.release(self._name, job, again_at, failures)
            self._running = {task: other for task, other in self._running.items() if other is not job}


def _wait_after(earlier_failures: int) -> int:
    """The wait doubles with each failure."""
    return min(LONGEST_RETRY, FIRST_RETRY << min(earlier_failures, 20))


def _log_failure(job: Job, error: Exception) -> None:
    if isinstance(error, StoreError | OSError | Refusal):  # These pass by themselves.
        log.warning("%s will be retried: %s", job, error)
    else:
        log.error("%s will be retried: %s", job, error, exc_info=error)
