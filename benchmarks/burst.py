"""The burst after a daily post: 200 players start within two seconds, and then each moves once a second."""

import asyncio
import gc
from itertools import cycle, islice
from random import Random
from typing import Any

from benchmarks.running import back_up, forget, report, running
from benchmarks.rush import Tally
from benchmarks.timing import percentile

PLAYERS = 200
MOVES = 5
RUNS = 3
DEFAULT_STOCK = 2  # So a fresh install is making BN squares, as it would be.


async def burst(discord: Any, channel: Any) -> Tally:
    tally = Tally()
    rng = Random(0)

    async def ask(user: Any, moment: float, name: str, **options: object) -> None:
        await asyncio.sleep(moment)
        tally.count(await discord.slash(user, channel, name, **options))

    async def play(number: int) -> None:
        user = discord.add_user(f"p{number}")
        await ask(user, 2 * rng.random(), "hanoi", disks=4)
        steps = islice(cycle(("AB", "BC", "CA")), MOVES)
        await asyncio.gather(*(ask(user, second, "move", moves=step) for second, step in enumerate(steps, 1)))

    await asyncio.gather(*map(play, range(PLAYERS)))
    return tally


def worst(tallies: list[Tally]) -> Tally:
    return max(tallies, key=lambda tally: percentile(tally.waits, 0.99))


async def main() -> None:
    tallies = []
    for _run in range(RUNS):
        async with running(stock=DEFAULT_STOCK) as (discord, _bot, guild):
            tallies.append(await burst(discord, guild.channel))
    report(f"A burst on a fresh install, the worst of {RUNS}", worst(tallies))

    tallies = []
    async with running(results=1_000_000) as (discord, bot, guild):
        for _run in range(RUNS):
            forget(discord)
            tally, _copied = await asyncio.gather(burst(discord, guild.channel), back_up(bot))
            tallies.append(tally)
    report(f"A burst during a backup, the worst of {RUNS}", worst(tallies))


if __name__ == "__main__":
    gc.disable()
    asyncio.run(main())
