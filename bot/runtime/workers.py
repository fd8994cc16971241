"""A bounded pool of processes for slow work, shared fairly.

A pool of several also has an express worker, so that a hint never waits for other people's long searches.
It takes only tasks that may be short, and gives each a slice of time. One that needs more is stopped, and
starts again when an ordinary worker is free.

A club plays for minutes in a day, so a worker that has nothing to do ends, and gives its memory back.
"""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import InvalidStateError, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

from bot.runtime.process import MEMORY_LIMIT, SliceOver, Task, Worker, give_back_freed_memory
from bot.runtime.task_queue import Kind, Owner, TaskQueue, Ticket
from puzzles.errors import Refusal
from puzzles.i18n import _, language

T = TypeVar("T")

TIME_LIMIT = 10
SLICE_SECONDS = 0.75  # Of processor time.
LONGEST_WAIT = 25
MOST_LONG_WAITING = 32
IDLE_SECONDS = 180


class Busy(Refusal):
    """The work was not done, and trying again later may succeed."""


class Died(Busy):
    """The worker died, whether or not the job was to blame."""


class TooSlow(Refusal):
    """The work ran past its time limit."""


class TooBig(Refusal):
    """The work ran past its memory limit."""


class Workers:
    def __init__(self, size: int = 2, niceness: int = 10) -> None:
        self._express = Worker(niceness=1) if size > 1 else None
        self._all = [Worker(niceness) for _index in range(size)]
        if self._express:
            self._all.append(self._express)
        self._occupied: set[Worker] = set()
        self._starting: set[Worker] = set()
        self._queue = TaskQueue()
        self._busy_owners: set[object] = set()  # Whoever has a task waiting or running.
        self._threads = ThreadPoolExecutor(len(self._all))  # Each waits on one worker's pipe.
        self._lock = threading.RLock()
        self._closed = False
        self._rest_timer: asyncio.TimerHandle | None = None

    def wake(self) -> None:
        """After a rest, start a process at once, because work is about to come."""
        if self._rest_timer:
            return
        self._rest_later()
        with self._lock:
            if not (self._closed or self._occupied or self._all[0].is_running):
                self._begin_starting(self._all[0])

    def _rest_later(self) -> None:
        if self._rest_timer:
            self._rest_timer.cancel()
        self._rest_timer = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._rest)

    def _rest(self) -> None:
        self._rest_timer = None
        with self._lock:
            for worker in self._all:
                if worker not in self._occupied:
                    worker.rest()
        give_back_freed_memory()

    def check_free(self, owner: object) -> None:
        """Each owner may have one task at a time. Call this before costly preparation for one."""
        if _as_owner(owner).who in self._busy_owners:
            raise Busy(_("I am still working on your last request. Try again in a moment."))

    async def run(
        self,
        owner: object,
        function: Callable[..., T],
        *arguments: Any,
        seconds: float = TIME_LIMIT,
        kind: Kind = Kind.ORDINARY,
    ) -> T:
        """Call a function in a worker, perhaps more than once. A long one is kept off the express worker."""
        self.check_free(owner)
        ticket = Ticket(_as_owner(owner), Task(function, arguments, language.get(), seconds), kind)
        self._busy_owners.add(ticket.owner.who)
        try:
            result: T = await self._answer_to(ticket)
            return result
        except TimeoutError:
            raise TooSlow(
                _("That took more than the limit of {seconds:g} seconds, so I stopped.", seconds=seconds)
            ) from None
        except MemoryError:
            raise TooBig(
                _("That needs more than the limit of {n} MB of memory, so I stopped.", n=MEMORY_LIMIT >> 20)
            ) from None
        except (OSError, EOFError):
            raise Died(_("That work was interrupted, and nothing was changed. Try again.")) from None
        finally:
            self._busy_owners.discard(ticket.owner.who)
            self._rest_later()

    async def _answer_to(self, ticket: Ticket) -> Any:
        with self._lock:
            if self._closed:
                raise EOFError
            long_waiting = sum(other.kind is Kind.LONG for other in self._queue.waiting)
            if ticket.kind is Kind.LONG and long_waiting >= MOST_LONG_WAITING:
                raise _busy()
            self._queue.waiting.append(ticket)
            self._assign()
        giving_up = asyncio.get_running_loop().call_later(LONGEST_WAIT, self._give_up_on, ticket)
        try:
            return await asyncio.wrap_future(ticket.answer)
        finally:
            giving_up.cancel()
            self._withdraw(ticket)

    def _give_up_on(self, ticket: Ticket) -> None:
        if self._withdraw(ticket):
            ticket.answer.set_exception(_busy())

    def _withdraw(self, ticket: Ticket) -> bool:
        """Take a ticket out of the queue. False if it was not there."""
        with self._lock:
            if ticket not in self._queue.waiting:
                return False
            self._queue.waiting.remove(ticket)
            return True

    # The methods below also run in the pool's threads.

    def _assign(self) -> None:
        """Give waiting tasks to idle workers. No task is tied to a worker that is still starting."""
        if self._closed:
            return
        idle = [worker for worker in self._all if worker not in self._occupied]
        for worker in idle:
            if self._queue.waiting and worker.is_running:
                ticket = self._queue.take(only_short=worker is self._express)
                if ticket:
                    self._occupied.add(worker)
                    self._threads.submit(self._work, worker, ticket)
        for worker in idle:
            if worker not in self._occupied and self._is_needed(worker) and not worker.is_running:
                self._begin_starting(worker)

    def _begin_starting(self, worker: Worker) -> None:
        self._occupied.add(worker)
        self._starting.add(worker)
        self._threads.submit(self._start, worker)

    def _is_needed(self, worker: Worker) -> bool:
        """A quiet bot keeps one process. The express worker starts as soon as all the others are occupied."""
        if worker is self._express:
            return len(self._occupied) == len(self._all) - 1
        return len(self._queue.waiting) > len(self._starting - {self._express})

    def _start(self, worker: Worker) -> None:
        try:
            worker.start()
        except (OSError, EOFError) as error:
            with self._lock:
                ticket = self._queue.take(only_short=False)
            if ticket:  # Somebody must hear of it, or a worker that cannot start would be tried for ever.
                _deliver(ticket, error=EOFError(error))
        self._free(worker)

    def _work(self, worker: Worker, ticket: Ticket) -> None:
        task = replace(ticket.task, slice=SLICE_SECONDS) if worker is self._express else ticket.task
        began = time.monotonic()
        result = error = None
        try:
            result = worker.call(task)
        except (Exception, SliceOver) as raised:
            error = raised
        with self._lock:
            self._queue.note_use(ticket.owner, time.monotonic() - began)
            if isinstance(error, SliceOver) and not ticket.answer.cancelled():
                ticket.kind = Kind.LONG
                self._queue.waiting.append(ticket)
            self._free(worker)
        if not isinstance(error, SliceOver):
            _deliver(ticket, result, error)

    def _free(self, worker: Worker) -> None:
        with self._lock:
            self._occupied.discard(worker)
            self._starting.discard(worker)
            if self._queue.waiting:
                self._assign()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            while ticket := self._queue.take(only_short=False):
                _deliver(ticket, error=EOFError())
        self._threads.shutdown(wait=False)
        for worker in self._all:
            worker.close()


def _as_owner(owner: object) -> Owner:
    return owner if isinstance(owner, Owner) else Owner(owner)


def _busy() -> Busy:
    return Busy(_("I am busy just now, and nothing was changed. Try again in a moment."))


def _deliver(ticket: Ticket, result: Any = None, error: BaseException | None = None) -> None:
    with suppress(InvalidStateError):  # Its caller has stopped waiting.
        if error:
            ticket.answer.set_exception(error)
        else:
            ticket.answer.set_result(result)
