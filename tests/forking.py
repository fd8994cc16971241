"""Starting the `puzzlehost` command quickly, in a process of its own.

Importing takes most of a short run's time. So where the system can fork, each process is a copy of one that
has done the importing already: `tests.preloaded`. So are its workers. `from_scratch` starts everything as a
user's shell does.
"""

import asyncio
import importlib
import multiprocessing
import os
import sys
from multiprocessing import forkserver
from unittest.mock import patch

from bot.runtime import process as worker_process
from tests import seeded

CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()


def start(arguments, environment, folder, stdin, stdout, stderr, prepare=None):
    """The three streams are paths. The new process calls `prepare` first. Returns a `multiprocessing.Process`."""
    streams = [stdin, stdout, stderr]
    process = _forked_processes().Process(
        target=_run, args=(arguments, environment, folder, streams, prepare)
    )
    process.start()
    return process


def fork_workers():
    """From now on, this process's workers are copies too."""
    if CAN_FORK:
        worker_process.PROCESSES = _forked_processes()


def _forked_processes():
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["tests.preloaded"])
    return context


def _run(arguments, environment, folder, streams, prepare):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["puzzlehost", *map(str, arguments)]
    for descriptor, path in enumerate(streams):
        os.dup2(os.open(path, os.O_RDWR | os.O_CREAT | os.O_APPEND), descriptor)
    sys.stdin = os.fdopen(0, encoding="utf-8")
    importlib.import_module("tests.preloaded")  # Done already, unless it failed: the fork server hides that.
    if prepare:
        prepare()
    _start_own_fork_server()
    fork_workers()
    seeded.run()


def _start_own_fork_server():
    """The workers that it makes share this process's output, settings and limits, as spawned ones would."""
    with patch("multiprocessing.util.spawnv_passfds", _fork_instead_of_spawning):
        forkserver.ensure_running()


def _fork_instead_of_spawning(_python, arguments, kept_descriptors):
    """Run `python -c CODE` in a copy of this process. That is safe only before any thread has started."""
    if child := os.fork():
        return child
    try:
        for descriptor in set(range(3, 256)) - set(kept_descriptors):
            os.closerange(descriptor, descriptor + 1)
        code, *rest = arguments[arguments.index("-c") + 1 :]
        sys.argv = ["-c", *rest]
        exec(code, {})
    finally:
        os._exit(0)


class Awaitable:
    """Makes such a process look like one of asyncio's."""

    def __init__(self, process):
        self._process = process
        self.pid, self.kill, self.terminate = process.pid, process.kill, process.terminate

    @property
    def returncode(self):
        return self._process.exitcode

    async def wait(self):
        while self.returncode is None:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        return self.returncode
