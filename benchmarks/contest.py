"""A live contest: 1,000 entrants start within one minute, and each then makes a move every five seconds."""

import asyncio
import gc
from random import Random
from typing import Any

from benchmarks.running import report, running
from benchmarks.rush import Tally
from benchmarks.timing import spread
from tests.standin.model import Message

ENTRANTS = 1000
STARTING_SECONDS = 60
MOVES = 4
SECONDS_A_MOVE = 5


async def main() -> None:
    starts: list[float] = []
    moves = Tally()
    rng = Random(0)

    async def take_part(number: int, announcement: Message) -> None:
        user = discord.add_user(f"p{number}")
        await asyncio.sleep(STARTING_SECONDS * rng.random())
        message = announcement
        for label in ("Enter", "Start my clock", "1 🗼 Hanoi"):
            tap = await discord.click(user, message, label)
            starts.append(tap.latency)
            message = tap.message
        for _move in range(MOVES):
            await asyncio.sleep(SECONDS_A_MOVE)
            tap = await discord.click(user, message, _a_legal_move(message))
            moves.count(tap)
            message = tap.message
        for label in ("Resign", "Yes, resign"):  # A finish, which records a result.
            tap = await discord.click(user, message, label)
            moves.count(tap)
            message = tap.message

    async with running() as (discord, _bot, guild):
        manager = discord.add_user("manager", manager=True)
        plan = {"name": "Cup", "window": "1h", "minutes": 30, "rounds": "hanoi hard, coins, skeleton"}
        await discord.slash(manager, guild.channel, "contest create", **plan)
        await discord.until(lambda: _posts(discord, guild), "the announcement")
        [announcement] = _posts(discord, guild)
        await asyncio.gather(*(take_part(number, announcement) for number in range(ENTRANTS)))
        print(f"{ENTRANTS} entrants in a minute, three taps each: acknowledged in {spread(starts)}")
        report("Their moves and finishes", moves)
        print(f"Posts: {len(_posts(discord, guild))}; 429s: {discord.rate_limited}")


def _posts(discord: Any, guild: Any) -> list[Message]:
    return [message for message in discord.history(guild.channel) if "Cup" in message.text]


def _a_legal_move(board: Message) -> str:
    enabled = [control for control in board.controls if not control.get("disabled")]
    return next(str(control["label"]) for control in enabled if "|move" in control["custom_id"])


if __name__ == "__main__":
    gc.disable()
    asyncio.run(main())
