"""Eight members send the most expensive requests that the limits allow, while others play and posts fall due."""

import asyncio
import gc
import time
from collections.abc import Awaitable, Callable
from itertools import cycle
from string import ascii_uppercase
from typing import Any

from benchmarks.running import forget, running
from benchmarks.rush import peak_megabytes
from benchmarks.timing import spread
from tests.cli.test_limits import rings, saved
from tests.faults.servers import day_of

GREEDY = 8
SECONDS = 20
SERVERS = 5
PAUSE = 0.2  # Five commands a second, which is the limit.

ENDLESS = ("endless.txt", saved(*rings(letters=ascii_uppercase[:14], givens=False)[1:]).encode())
HUGE = ("huge.txt", saved(*rings()[1:]).encode())

Request = tuple[str, dict[str, Any]]

ATTACKS: dict[str, list[Request]] = {
    "uploads that take the whole time limit": [("skeleton", {"file": ENDLESS})],
    "the slowest puzzles to make": [
        ("skeleton", {"level": "habanero", "size": 30}),
        ("hanoi", {"disks": 10, "rule": "adjacent"}),
        ("hanoi", {"disks": 10, "pegs": 4, "scramble": True}),
    ],
    "the largest boards": [("skeleton", {"file": HUGE}), *[("board", {})] * 200],
    "long games, their reviews and exports": [
        ("hanoi", {"disks": 10, "rule": "adjacent"}),
        *[("move", {"moves": "AB BA " * 990})] * 10,
        ("resign", {}),
        ("review", {"replay": "best"}),
        ("mydata", {"action": "export"}),
    ],
}


async def keep_asking(discord: Any, channel: Any, requests: list[Request]) -> None:
    """In the same server as everyone else. A slow answer is not waited for beyond its deferral."""
    user = discord.add_user("greedy")
    for name, options in cycle(requests):
        asked = await discord.slash(user, channel, name, wait=False, **options)
        await asyncio.gather(asked.acknowledged(), asyncio.sleep(PAUSE))
        if name == "resign" and asked.message and "Yes, resign" in asked.message.buttons:
            await discord.click(user, asked.message, "Yes, resign")


async def waits_for(action: Callable[[], Awaitable[Any]], pause: float) -> list[float]:
    """The seconds until each final answer, which must be a board."""
    waits = []
    end = time.monotonic() + SECONDS
    while time.monotonic() < end:
        answer = await action()
        assert answer.message.files, answer.message.text
        waits.append(answer.duration)
        await asyncio.sleep(pause)
    return waits


async def seconds_to_post(discord: Any) -> float:
    """From setting up a server whose post time has passed."""
    guild = await discord.invite()
    start = time.monotonic()
    await discord.slash(discord.add_user("mod", manager=True), guild.channel, "setup daily", time="0:00")
    await discord.until(lambda: day_of(discord.history(guild.channel)[-1]), "a daily post")
    return time.monotonic() - start


async def measure(title: str, requests: list[Request]) -> None:
    async with running() as (discord, bot, guild):
        channel = guild.channel
        movers = [discord.add_user("mover") for _player in range(5)]
        asker = discord.add_user("asker")
        for user in movers:
            await discord.slash(user, channel, "hanoi", disks=4)
        await discord.slash(asker, channel, "skeleton", level="hard")
        turns = cycle(movers)
        forget(discord)

        greedy = [asyncio.create_task(keep_asking(discord, channel, requests)) for _member in range(GREEDY)]
        moves, hints, *posts = await asyncio.gather(
            waits_for(lambda: discord.slash(next(turns), channel, "move", moves="AB BA"), pause=0.05),
            waits_for(lambda: discord.slash(asker, channel, "hint"), pause=0.5),
            *(seconds_to_post(discord) for _server in range(SERVERS)),
        )
        for task in greedy:
            task.cancel()
        print(f"While {GREEDY} members ask for {title}:")
        print(f"  moves: {spread(moves)}")
        print(f"  hints: {spread(hints)}")
        print(f"  {SERVERS} posts went out within {max(posts):.1f} s of their set-up")
        print(f"  the largest worker peaked at {max(map(peak_megabytes, bot.workers())):.0f} MB", flush=True)


async def main() -> None:
    for title, requests in ATTACKS.items():
        await measure(title, requests)


if __name__ == "__main__":
    gc.disable()
    asyncio.run(main())
