"""The `puzzlehost` command with a seeded random source, so that a test of a real process is repeatable."""

import os
import sys
from collections import Counter
from pathlib import Path
from random import Random

from bot.cli import main

ROOT = Path(__file__).parents[1]
SEED = int(os.environ.get("PUZZLEHOST_SEED") or 1)

starts = Counter()
"""The processes that this test has started. Each gets its own seed, or a restart would repeat its codes."""


def environment():
    """For one more process that runs this module."""
    starts["so far"] += 1
    return os.environ | {
        "PYTHONPATH": str(ROOT),
        "PYTHONUTF8": "1",
        "OPENBLAS_NUM_THREADS": "1",  # Or numpy spends a tenth of a second starting threads that we never use.
        "PYTHONDONTWRITEBYTECODE": "",  # Or each of a few hundred processes would compile the source again.
        "PUZZLEHOST_TEST_START": str(starts["so far"]),
    }


def command(*arguments):
    return [sys.executable, "-m", "tests.seeded", *map(str, arguments)]


def run():
    main(Random(f"{SEED} {os.environ['PUZZLEHOST_TEST_START']}"))


if __name__ == "__main__":
    run()
