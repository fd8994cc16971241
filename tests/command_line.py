"""Running the `puzzlehost` command in a process of its own."""

import json
import subprocess
import tempfile
from pathlib import Path

from tests import forking, seeded

SECONDS = 100


def puzzlehost(*arguments, lines="", prepare=None):
    if not forking.CAN_FORK:
        return from_scratch(seeded.command(*arguments), lines)
    with tempfile.TemporaryDirectory() as folder:
        stdin, stdout, stderr = [Path(folder, name) for name in ("stdin", "stdout", "stderr")]
        stdin.write_text(lines, "utf-8")
        process = forking.start(arguments, seeded.environment(), Path.cwd(), stdin, stdout, stderr, prepare)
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


def objects(*arguments, lines=""):
    """What the command prints with `--json`."""
    printed = puzzlehost(*arguments, "--json", lines=lines).stdout
    return [json.loads(line) for line in printed.splitlines()]
