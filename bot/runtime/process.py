"""One worker process, and the pipe to it.

Pebble does not fit here: one worker that is killed while idle breaks its whole pool for good,
and it measures time limits on the wall clock, which can jump.
"""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

from puzzles.i18n import language

_START_SECONDS = 60
_ORPHAN_MARGIN_SECONDS = 5


@dataclass(frozen=True)
class Task:
    """A call to make in a worker. All of it must pickle."""

    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    language: str
    seconds: float


@dataclass(frozen=True)
class _Answer:
    result: Any = None
    error: Exception | None = None


def _serve(pipe: Connection, niceness: int) -> None:
    """A worker's whole life. It ends when the pipe closes, as it does if the bot is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)  # Moves come first.
    with suppress(EOFError, OSError):
        import puzzles.registry  # noqa: F401 - Loaded now, so that no task's time limit pays for it.

        pipe.send("ready")
        while True:
            pipe.send(_carry_out(pipe.recv()))


def _carry_out(task: Task) -> _Answer:
    language.set(task.language)
    _exit_after(task.seconds + _ORPHAN_MARGIN_SECONDS)  # If the bot is killed, nobody else stops a long task.
    try:
        return _Answer(result=task.function(*task.arguments))
    except Exception as error:
        # A traceback does not pickle, but a note does, and is logged with its error.
        error.add_note(f"In a worker process:\n{traceback.format_exc()}")
        return _Answer(error=error)
    finally:
        _exit_after(0)


def _exit_after(seconds: float) -> None:
    """Zero calls it off."""
    if hasattr(signal, "alarm"):
        signal.alarm(int(seconds))


class Worker:
    """Its process starts when it is first needed. Its methods block, so they are called in a thread."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._process: BaseProcess | None = None
        self._closed = False
        self._lock = threading.Lock()  # Another thread may close the worker at any moment.

    def call(self, task: Task) -> Any:
        """Raises `TimeoutError` if the task overruns, and `EOFError` or `OSError` if the process dies."""
        just_started = self._start_if_needed()
        try:
            if just_started:
                self._receive(_START_SECONDS)
            self._pipe.send(task)
            answer: _Answer = self._receive(task.seconds)
        except (OSError, EOFError):
            self._kill()
            raise
        if answer.error:
            raise answer.error
        return answer.result

    def close(self) -> None:
        with self._lock:
            self._closed = True
        self._kill()

    def _start_if_needed(self) -> bool:
        with self._lock:
            if self._closed:
                raise EOFError
            if self._process and self._process.is_alive():
                return False
            context = multiprocessing.get_context("spawn")
            self._pipe, their_end = context.Pipe()
            process = context.Process(target=_serve, args=(their_end, self._niceness), daemon=True)
            process.start()
            self._process = process
            their_end.close()
            return True

    def _receive(self, seconds: float) -> Any:
        if not self._pipe.poll(seconds):
            raise TimeoutError
        return self._pipe.recv()

    def _kill(self) -> None:
        with self._lock:
            if self._process:
                self._process.kill()
                self._process.join()
