"""Running the `puzzlehost` command in a process of its own.

Importing takes most of a short command's time. So where the system can fork, each process is a copy of
one that has done the importing already.
"""

import json
import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests import seeded

SECONDS = 100


def puzzlehost(*arguments, lines=""):
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return from_scratch(seeded.command(*arguments), lines)
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__, "bot.cli.app", "bot.discord_ui.checkup"])
    with tempfile.TemporaryDirectory() as folder:
        stdin, stdout, stderr = streams = [Path(folder, name) for name in ("stdin", "stdout", "stderr")]
        stdin.write_text(lines, "utf-8")
        process = context.Process(target=_run, args=(arguments, seeded.environment(), streams))
        process.start()
        process.join(SECONDS)
        process.kill()
        printed = [stream.read_text("utf-8") for stream in (stdout, stderr)]
    return subprocess.CompletedProcess(arguments, process.exitcode, *printed)


def from_scratch(command, lines=""):
    """Start a new interpreter, as a user's shell does."""
    environment = seeded.environment()
    return subprocess.run(
        command, input=lines, capture_output=True, encoding="utf-8", env=environment, timeout=SECONDS
    )


def _run(arguments, environment, streams):
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["puzzlehost", *map(str, arguments)]
    for descriptor, path in enumerate(streams):
        os.dup2(os.open(path, os.O_RDWR | os.O_CREAT), descriptor)
    sys.stdin = os.fdopen(0, encoding="utf-8")
    seeded.run()


def objects(*arguments, lines=""):
    """What the command prints with `--json`."""
    printed = puzzlehost(*arguments, "--json", lines=lines).stdout
    return [json.loads(line) for line in printed.splitlines()]
