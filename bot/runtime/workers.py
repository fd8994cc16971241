"""A bounded pool of processes for slow work. A task that overruns is stopped by killing its process."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from queue import LifoQueue
from typing import Any, TypeVar

from bot.runtime.process import Task, Worker
from puzzles.errors import Refusal
from puzzles.i18n import _, language

T = TypeVar("T")

TIME_LIMIT = 10
MOST_TASKS = 32  # Running or waiting.


class Busy(Refusal):
    """The work was not done, and trying again later may succeed."""


class TooSlow(Refusal):
    """The work ran past its time limit."""


class Workers:
    def __init__(self, size: int = 2, niceness: int = 5) -> None:
        self._all = [Worker(niceness) for _index in range(size)]
        self._idle = LifoQueue[Worker]()  # Last in, first out: a quiet bot keeps one warm process.
        for worker in self._all:
            self._idle.put(worker)
        self._threads = ThreadPoolExecutor(size)
        self._owners: set[object] = set()

    async def run(
        self, owner: object, function: Callable[..., T], *arguments: Any, seconds: float = TIME_LIMIT
    ) -> T:
        """Call a function in a worker. Each `owner`, such as a player, may have one task at a time."""
        if owner in self._owners:
            raise Busy(_("I am still working on your last request. Try again in a moment."))
        if len(self._owners) >= MOST_TASKS:
            raise Busy(_("I am busy just now, and nothing was changed. Try again in a moment."))
        task = Task(function, arguments, language.get(), seconds)
        self._owners.add(owner)
        try:
            result: T = await asyncio.get_running_loop().run_in_executor(self._threads, self._call, task)
            return result
        except TimeoutError:
            raise TooSlow(
                _("That took more than the limit of {seconds:g} seconds, so I stopped.", seconds=seconds)
            ) from None
        except (OSError, EOFError):
            raise Busy(_("That work was interrupted, and nothing was changed. Try again.")) from None
        finally:
            self._owners.discard(owner)

    def _call(self, task: Task) -> Any:
        worker = self._idle.get()
        try:
            return worker.call(task)
        finally:
            self._idle.put(worker)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._all:
            worker.close()
