"""Running the `puzzlehost` command as a real process."""

import json
import subprocess

from tests import seeded


def puzzlehost(*arguments, lines=""):
    return subprocess.run(
        seeded.command(*arguments),
        input=lines,
        capture_output=True,
        encoding="utf-8",
        env=seeded.environment(),
        timeout=100,
    )


def objects(*arguments, lines=""):
    """What the command prints with `--json`."""
    printed = puzzlehost(*arguments, "--json", lines=lines).stdout
    return [json.loads(line) for line in printed.splitlines()]
