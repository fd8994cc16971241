"""A bounded pool of processes for slow work. A job that overruns is stopped by killing its process."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from queue import LifoQueue
from typing import Any, TypeVar, cast

from puzzles.errors import Refusal
from puzzles.i18n import _, language

T = TypeVar("T")

TIME_LIMIT = 10
MOST_JOBS = 32  # Running or waiting.
_START_SECONDS = 60


class Busy(Refusal):
    """The work was not done, and trying again later may succeed."""


class TooSlow(Refusal):
    """The work ran past its time limit."""


def _serve(pipe: Connection, niceness: int) -> None:
    """A worker's whole life. It ends when the pipe closes, as it does if the bot is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)  # Moves come first.
    with suppress(EOFError, OSError):
        import puzzles.registry  # noqa: F401 - Loaded now, so that no job's time limit pays for it.

        pipe.send(None)
        while True:
            function, arguments, code, seconds = pipe.recv()
            language.set(code)
            _alarm(seconds + 5)  # Nobody is left to stop a long job once the bot is killed.
            answer: tuple[Any, Exception | None]
            try:
                answer = function(*arguments), None
            except Exception as error:
                answer = None, error
            _alarm(0)
            pipe.send(answer)


def _alarm(seconds: float) -> None:
    if hasattr(signal, "alarm"):
        signal.alarm(int(seconds))


class _Worker:
    """One process, started when it is first needed. Its methods block, so they run in a thread."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._lock, self._closed = threading.Lock(), False
        self._process: multiprocessing.process.BaseProcess | None = None

    def call(self, function: Callable[..., T], arguments: tuple[Any, ...], code: str, seconds: float) -> T:
        with self._lock:  # The pool may be closed from another thread at any moment.
            if self._closed:
                raise EOFError
            if not (self._process and self._process.is_alive()):
                context = multiprocessing.get_context("spawn")
                self._pipe, theirs = context.Pipe()
                process = context.Process(target=_serve, args=(theirs, self._niceness), daemon=True)
                process.start()
                self._process = process
                theirs.close()
                self._ready = False
        try:
            if not self._ready:
                self._receive(_START_SECONDS)
                self._ready = True
            self._pipe.send((function, arguments, code, seconds))
            result, error = self._receive(seconds)
        except (OSError, EOFError):
            self.stop()
            raise
        if error:
            raise error
        return cast(T, result)

    def _receive(self, seconds: float) -> Any:
        if not self._pipe.poll(seconds):
            raise TimeoutError
        return self._pipe.recv()

    def stop(self, for_good: bool = False) -> None:
        with self._lock:
            self._closed |= for_good
            if self._process:
                self._process.kill()
                self._process.join()


class Workers:
    def __init__(self, size: int = 2, niceness: int = 5) -> None:
        self._all = [_Worker(niceness) for _index in range(size)]
        self._idle = LifoQueue[_Worker]()  # Last in, first out: a quiet bot keeps one warm process.
        for worker in self._all:
            self._idle.put(worker)
        self._threads = ThreadPoolExecutor(size)
        self._owners: set[object] = set()

    async def run(
        self, owner: object, function: Callable[..., T], *arguments: Any, seconds: float = TIME_LIMIT
    ) -> T:
        """Call a function in a worker. Each `owner` may have one job at a time."""
        if owner in self._owners:
            raise Busy(_("I am still working on your last request. Try again in a moment."))
        if len(self._owners) >= MOST_JOBS:
            raise Busy(_("I am busy just now, and nothing was changed. Try again in a moment."))
        self._owners.add(owner)
        try:
            job = (function, arguments, language.get(), seconds)
            return cast(T, await asyncio.get_running_loop().run_in_executor(self._threads, self._call, job))
        except TimeoutError:
            raise TooSlow(
                _("That took more than the limit of {seconds:g} seconds, so I stopped.", seconds=seconds)
            ) from None
        except (OSError, EOFError):
            raise Busy(_("That work was interrupted, and nothing was changed. Try again.")) from None
        finally:
            self._owners.discard(owner)

    def _call(self, job: Any) -> Any:
        worker = self._idle.get()
        try:
            return worker.call(*job)
        finally:
            self._idle.put(worker)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._all:
            worker.stop(for_good=True)
