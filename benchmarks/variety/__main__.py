"""Make a year of one server's dailies as the bot does, and print how varied they are."""

import argparse
import asyncio
import tempfile
import time
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from itertools import pairwise
from random import Random
from typing import Any
from unittest.mock import patch

from benchmarks.timing import spread
from benchmarks.variety import Daily
from bot.config import Settings, StorageSettings
from bot.features.calendar import days
from bot.features.daily import lineup
from bot.features.servers import settings
from bot.host import Host, open_host
from bot.runtime.workers import Workers
from puzzles.contract import load
from puzzles.registry import PUZZLES
from tests.players import SERVER, Clock


async def run_here(
    _workers: Workers, _owner: object, function: Callable[..., Any], *arguments: Any, **_limits: Any
) -> Any:
    """In place of a worker process, so that the work shows in this one's CPU time."""
    return function(*arguments)


async def dailies_of(host: Host, name: str, count: int) -> tuple[list[Daily], list[float]]:
    """Also gives the CPU seconds that each took to make."""
    host.clock = clock = Clock("2027-03-01 12:00")
    server = await settings.get(host.store.read, SERVER)
    dailies, seconds = [], []
    for day in range(count):
        today = await days.today(host, SERVER)
        start = time.process_time()
        made = await lineup.make(host, "benchmark", server, today, today.day, only=name)
        seconds.append(time.process_time() - start)
        dailies.append(Daily(day, made.level, load(PUZZLES[name].instance_type, made.puzzles[name].body)))
        clock.advance(24 * 3600)
    return dailies, seconds


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", nargs="*", default=list(PUZZLES))
    parser.add_argument("--days", type=int, default=365)
    parser.add_argument("--words", default="", help="a word list, such as ja")
    parser.add_argument("--theme", default="", help="a theme for the word grids, or rotating")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    for name in arguments.puzzles:
        with tempfile.TemporaryDirectory() as folder:
            storage = StorageSettings(database=f"{folder}/games.db")
            async with open_host(Settings(storage=storage), Random(arguments.seed)) as host:
                await host.warm_up()
                await settings.change(host.store, SERVER, words=arguments.words, theme=arguments.theme)
                dailies, seconds = await dailies_of(host, name, arguments.days)
        ideas = [PUZZLES[name].idea(daily.instance) for daily in dailies]
        repeats = sum(first == second for first, second in pairwise(ideas))
        print(f"{name}: made in {spread(seconds)}")
        print(f"  ideas: {len(set(ideas))} different; the same on two days running: {repeats} times")
        if find_spec(f"benchmarks.variety.{name}"):
            import_module(f"benchmarks.variety.{name}").report(dailies)


if __name__ == "__main__":
    with patch.object(Workers, "run", run_here):
        asyncio.run(main())
