"""2,500 servers whose first posts fall due in the same minute, while somebody plays."""

import asyncio
import sys
import tempfile
import time

from benchmarks.timing import spread
from bot.config import load_settings
from bot.features.daily.setup import start_posting
from bot.features.servers.settings import Server
from bot.host import open_host
from tests.standin import BotProcess, Discord


async def main(servers: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with Discord(check=False) as discord, BotProcess(discord, folder, module="bot") as bot:
            guilds = [discord.add_guild() for _server in range(servers)]
            start = time.monotonic()
            async with open_host(load_settings(bot.config)) as host:
                for guild in guilds:  # As `/setup daily` does, with a post time that has passed.
                    await start_posting(host, Server(guild.id), channel=guild.channel.id)
            print(
                f"Setting up took {(time.monotonic() - start) / servers * 1000:.0f} ms a server", flush=True
            )

            channel = discord.add_guild().channel
            await bot.start()
            start = time.monotonic()
            player = discord.add_user("player")
            await discord.slash(player, channel, "hanoi")

            def posted() -> list[str]:
                sent = [call for call in discord.requests if call.path.endswith("/messages")]
                return [call.path for call in sent if call.status == 200]

            waits = []
            while len(posted()) < servers and time.monotonic() - start < 300:
                waits.append((await discord.slash(player, channel, "move", moves="AB BA")).latency)
                await asyncio.sleep(0.25)
            print(
                f"{len(posted())} posts to {len(set(posted()))} channels in {time.monotonic() - start:.0f} s"
            )
            print(f"429s: {discord.rate_limited}; moves meanwhile: {spread(waits)}")


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 2500))
