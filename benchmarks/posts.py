"""2,500 servers whose posts fall due in the same minute, while somebody plays."""

import asyncio
import sys
import tempfile
import time
from dataclasses import replace

from benchmarks.timing import spread
from bot.config import load_settings
from bot.features.daily.queries import add_puzzle
from bot.features.daily.setup import start_posting
from bot.features.servers import days, settings
from bot.host import open_host
from bot.host.games.instances import fresh
from bot.store.records import new_id
from puzzles.registry import PUZZLES
from tests.standin import BotProcess, Discord


async def main(servers: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with Discord(check=False) as discord, BotProcess(discord, folder) as bot:
            guilds = [discord.add_guild() for _server in range(servers)]
            async with open_host(load_settings(bot.config)) as host:
                made = [await fresh(host, None, name, {"level": "medium"}, ranked=True) for name in PUZZLES]
                for guild in guilds:  # Each has its puzzles ready, as it would after yesterday's post.
                    server = await settings.get(host.store.read, guild.id)
                    await start_posting(host, server, channel=guild.channel.id)
                    today = await days.today(host, guild.id)
                    for instance in made:
                        await add_puzzle(
                            host.store, guild.id, today.day, replace(instance, id=new_id(host.now()), code="")
                        )
            await bot.start()
            player, channel = discord.add_user("player"), discord.add_guild().channel
            await discord.slash(player, channel, "hanoi")
            start, waits = time.monotonic(), []

            def posted() -> list[str]:
                return [
                    call.path
                    for call in discord.requests
                    if call.path.endswith("/messages") and call.status == 200
                ]

            while len(posted()) < servers and time.monotonic() - start < 300:
                waits.append((await discord.slash(player, channel, "move", moves="AB BA")).latency)
                await asyncio.sleep(0.25)
            print(
                f"{len(posted())} posts to {len(set(posted()))} channels in {time.monotonic() - start:.0f} s"
            )
            print(f"429s: {discord.rate_limited}; moves meanwhile: {spread(waits)}")


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 2500))
