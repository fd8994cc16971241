"""Running a solver with a limit on CPU time, which works even while it is inside a C library. Needs Unix."""

import multiprocessing
import signal
from collections.abc import Callable, Sequence
from multiprocessing.connection import Connection
from time import process_time

from puzzles.dance.generator.habanero import KeyedGrid

Method = Callable[[Sequence[str]], list[int]]


def seconds_to_solve(method: Method, grid: KeyedGrid, limit: float) -> float | None:
    """The CPU time from rows to answer, or None if the limit came first. A wrong answer or a crash raises."""
    receiver, sender = multiprocessing.Pipe(duplex=False)
    child = multiprocessing.get_context("fork").Process(target=_run, args=(method, grid.rows, limit, sender))
    child.start()
    child.join()
    if child.exitcode == -signal.SIGPROF:
        return None
    if child.exitcode:
        raise RuntimeError(f"{method.__name__} ended with code {child.exitcode}")
    answer, seconds = receiver.recv()
    if tuple(answer) != grid.solution:
        raise RuntimeError(f"{method.__name__} gave a wrong answer: {answer}")
    return seconds


def _run(method: Method, rows: Sequence[str], limit: float, sender: Connection) -> None:
    signal.setitimer(signal.ITIMER_PROF, limit)  # Its signal ends the process.
    start = process_time()
    answer = method(rows)
    sender.send((answer, process_time() - start))
