"""Starting the `puzzlehost` command quickly, in a process of its own.

Importing takes most of a short run's time. So where the system can fork, each process is a copy of one that
has done the importing already.
"""

import asyncio
import multiprocessing
import os
import sys

from tests import seeded

CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()


def start(arguments, environment, folder, stdin, stdout, stderr):
    """The three streams are paths. Returns a `multiprocessing.Process`."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["bot.cli.app", "bot.discord_ui.connection.doctor", "bot.store.postgres"])
    process = context.Process(target=_run, args=(arguments, environment, folder, [stdin, stdout, stderr]))
    process.start()
    return process


def _run(arguments, environment, folder, streams):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["puzzlehost", *map(str, arguments)]
    for descriptor, path in enumerate(streams):
        os.dup2(os.open(path, os.O_RDWR | os.O_CREAT | os.O_APPEND), descriptor)
    sys.stdin = os.fdopen(0, encoding="utf-8")
    seeded.run()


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
