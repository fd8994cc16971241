"""Throughput beside a bare bot, latency under a steady crowd, overload, a long history, a burst and fairness."""

import asyncio
import gc
import sys
import tempfile
from dataclasses import replace
from itertools import repeat
from statistics import median
from typing import Any

from benchmarks import burst, contest, fairness
from benchmarks.running import back_up, forget, report, running
from benchmarks.rush import flat_out, peak_megabytes, seat, steady
from tests.standin import BotProcess, Discord

SECONDS = 8
ROUNDS = 3
PLAYERS = 384


async def throughput() -> float:
    """The two bots take turns, so that a machine whose speed drifts treats them alike."""
    rates: dict[str, list[float]] = {"bot": [], "benchmarks.bare_bot": []}
    async with running() as (discord, bot, guild):
        players = await seat(discord, [guild.channel], PLAYERS)
        for bot.module in [*rates] * ROUNDS:
            await bot.terminate()
            await bot.start()
            # The bare bot's moves must not use up those of the games.
            playing = (
                players
                if bot.module == "bot"
                else [replace(p, moves=repeat(("move", {"moves": "AB"}))) for p in players]
            )
            await flat_out(playing, 2)  # Warming up.
            forget(discord)
            rates[bot.module].append(await flat_out(playing, 4))
    ours, bare = rates.values()
    ratios = ", ".join(f"{one / other:.2f}" for one, other in zip(ours, bare))
    print(
        f"Flat out: {median(ours):.0f} moves a second; the bare bot {median(bare):.0f}; ratios {ratios}",
        flush=True,
    )
    return median(ours)


async def latency(small_rate: float) -> None:
    async with running(1_000_000) as (discord, bot, guild):
        players = await seat(discord, [guild.channel], PLAYERS)
        rate = await flat_out(players, SECONDS)
        print(
            f"With 100,000 open games and a million results: {rate:.0f} a second; ratio {rate / small_rate:.2f}"
        )
        forget(discord)
        report("200 players", await steady(players[:200], SECONDS))

        forget(discord)
        backup = asyncio.create_task(back_up(bot))
        report("200 players, during a backup", await steady(players[:200], SECONDS))
        await backup

        async def make_squares() -> None:
            while True:
                await discord.slash(
                    discord.add_user("cook"), players[0].channel, "skeleton", level="habanero", size=30
                )

        async def flood(user: Any) -> None:
            while True:
                await discord.slash(user, players[0].channel, "help", wait=False)
                await asyncio.sleep(0.01)

        for title, work in (
            ("while BN squares are made", make_squares()),
            ("while one sends 100 a second", flood(discord.add_user("flood"))),
        ):
            forget(discord)
            task = asyncio.create_task(work)
            report(f"200 players, {title}", await steady(players[:200], SECONDS))
            task.cancel()
            await asyncio.sleep(3)

        forget(discord)
        report(f"Past capacity, {3 * PLAYERS} moves a second", await steady(players * 3, 3))
        print(f"The main process peaked at {peak_megabytes(bot.process.pid):.0f} MB")


async def long_game() -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with Discord(check=False) as discord, BotProcess(discord, folder, module="bot") as bot:
            channel = discord.add_guild().channel
            await bot.start()
            user, waits = discord.add_user("slow"), []
            await discord.slash(user, channel, "hanoi", disks=7)
            for _stage in range(2):
                times = []
                for step in ("AB", "BA") * 15:
                    await asyncio.sleep(0.2)
                    times.append((await discord.slash(user, channel, "move", moves=step)).latency)
                waits.append(median(times))
                for _line in range(25 * (len(waits) == 1)):
                    await asyncio.sleep(0.2)
                    await discord.slash(user, channel, "move", moves="AB BA " * 400)
    print(f"A move after 20,000 moves takes {waits[1] / waits[0]:.2f} times as long as one at the start")


async def main() -> None:
    gc.disable()
    rate = await throughput()
    if "--quick" not in sys.argv:
        await latency(rate)
        await long_game()
        await burst.main()
        await fairness.main()
        await contest.main()


if __name__ == "__main__":
    asyncio.run(main())
