"""One worker process, and the pipe to it.

Pebble does not fit here: one worker that is killed while idle breaks its whole pool for good,
and it measures time limits on the wall clock, which can jump.
"""

import _thread
import ctypes
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from importlib import import_module
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

from puzzles.i18n import language

MEMORY_LIMIT = 384 << 20
"""The bytes that a worker may take on top of what it starts with."""

PROCESSES = multiprocessing.get_context("spawn")
"""Each worker is a new interpreter. A fork of the bot would inherit its threads' locks and its connections."""

_START_SECONDS = 60


def do_without_a_tracker() -> None:
    """With its first worker, `multiprocessing` starts a process of 7 MB that never ends, to track shared memory.

    The bot shares none. There is no public switch, so this says that a tracker is listening already.
    """
    tracker: Any = resource_tracker._resource_tracker
    if sys.platform != "win32" and getattr(tracker, "_fd", 0) is None:
        tracker._fd = os.open(os.devnull, os.O_WRONLY)


def give_back_freed_memory() -> None:
    """On Linux, the C library keeps what this process has freed, unless it is told to return it."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


@dataclass(frozen=True)
class Task:
    """A call to make in a worker. All of it must pickle."""

    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    language: str
    seconds: float  # After this long its process is killed.
    slice: float = 0  # After this much processor time it is interrupted. 0 is for no limit.


class SliceOver(BaseException):
    """A task has used up its slice. This is not an `Exception`, so that no task catches it by mistake."""


@dataclass(frozen=True)
class _Answer:
    result: Any = None
    error: BaseException | None = None


def _serve(pipe: Connection, niceness: int) -> None:
    """A worker's whole life."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    # Or numpy sets aside a thread and memory for each core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if sys.platform != "win32":
        os.nice(niceness)  # Moves come first.
    with suppress(EOFError, OSError):
        # Loaded now, so that no task's limits pay for them.
        for module in ("numpy", "PIL.ImageDraw", "PIL.ImageFont", "puzzles.registry"):
            import_module(module)

        _limit_memory()
        pipe.send("ready")
        while True:
            pipe.send(_carry_out(pipe.recv()))


def _end_with_parent() -> None:
    """If the bot is killed, nobody else would end a long task."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _limit_memory() -> None:
    """Only Linux enforces this. Past the limit, allocating raises `MemoryError`."""
    if sys.platform != "linux":
        return
    import resource

    pages = int(Path("/proc/self/statm").read_text().split()[0])
    limit = pages * resource.getpagesize() + MEMORY_LIMIT
    inherited, ceiling = resource.getrlimit(resource.RLIMIT_AS)
    if inherited == resource.RLIM_INFINITY or limit < inherited:
        resource.setrlimit(resource.RLIMIT_AS, (limit, ceiling))


def _carry_out(task: Task) -> _Answer:
    language.set(task.language)
    try:
        with _cut_short_after(task.slice):
            return _Answer(result=task.function(*task.arguments))
    except (SliceOver, MemoryError) as error:
        return _Answer(error=error.with_traceback(None))  # Which frees whatever the task had built.
    except Exception as error:
        # A traceback does not pickle, but a note does, and is logged with its error.
        error.add_note(f"In a worker process:\n{traceback.format_exc()}")
        return _Answer(error=error)


@contextmanager
def _cut_short_after(seconds: float) -> Iterator[None]:
    """Raise `SliceOver` after so much processor time, or on Windows so much time on the clock. 0 is for never."""
    if not seconds:
        yield
    elif sys.platform == "win32":
        signal.signal(signal.SIGFPE, _end_slice)  # Any spare signal will do, since it is only simulated.
        timer = threading.Timer(seconds, _thread.interrupt_main, [signal.SIGFPE])
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            timer.join()
    else:
        signal.signal(signal.SIGPROF, _end_slice)
        signal.setitimer(signal.ITIMER_PROF, seconds)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)


def _end_slice(*_signal_and_frame: object) -> None:
    raise SliceOver


class Worker:
    """Its methods block, so they are called in a thread."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._process: BaseProcess | None = None
        self._closed = False
        self._lock = threading.Lock()  # Another thread may close the worker at any moment.

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.is_alive()

    def start(self) -> None:
        with self._lock:
            if self._closed:
                raise EOFError
            self._pipe, their_end = PROCESSES.Pipe()
            process = PROCESSES.Process(target=_serve, args=(their_end, self._niceness), daemon=True)
            process.start()
            self._process = process
            their_end.close()
        with self._killed_on_failure():
            self._receive(_START_SECONDS)

    def call(self, task: Task) -> Any:
        """Raises `TimeoutError` if the task overruns, and `EOFError` or `OSError` if the process dies."""
        with self._killed_on_failure():
            self._pipe.send(task)
            answer: _Answer = self._receive(task.seconds)
        if isinstance(answer.error, MemoryError):
            self._kill()  # A new process gives all that memory back.
        if answer.error:
            raise answer.error
        return answer.result

    def rest(self) -> None:
        """Give its memory back. It can be started again."""
        self._kill()

    def close(self) -> None:
        with self._lock:
            self._closed = True
        self._kill()

    def _receive(self, seconds: float) -> Any:
        if not self._pipe.poll(seconds):
            raise TimeoutError
        return self._pipe.recv()

    @contextmanager
    def _killed_on_failure(self) -> Iterator[None]:
        try:
            yield
        except (OSError, EOFError):
            self._kill()
            raise

    def _kill(self) -> None:
        with self._lock:
            if self._process:
                self._process.kill()
                self._process.join()
