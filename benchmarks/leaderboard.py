"""A leaderboard page over a million results, against one over a hundred thousand."""

import asyncio
import tempfile
from statistics import median

from benchmarks.crowd import RESULTS_EACH, fill
from benchmarks.timing import awaited_seconds
from bot.config import Settings, StorageSettings
from bot.host import open_host
from tests.players import Player


async def page_seconds(results: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        path = f"{folder}/games.db"
        async with open_host(Settings(storage=StorageSettings(database=path))) as host:
            fill(path, results)
            reader, times = Player(host, "reader"), []
            for index in range(1000):
                # So that their own row is looked up too.
                reader.id = 1 + index * 7 % (results // RESULTS_EACH)
                times.append(await awaited_seconds(reader("/leaderboard period:all")))
            assert "◀ you" in (await reader("/leaderboard period:all")).text
            return median(times)


async def main() -> None:
    small, large = await page_seconds(100_000), await page_seconds(1_000_000)
    print(
        f"100,000 results: {small * 1000:.2f} ms; 1,000,000: {large * 1000:.2f} ms; ratio {large / small:.2f}"
    )


if __name__ == "__main__":
    asyncio.run(main())
