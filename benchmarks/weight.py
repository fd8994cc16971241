"""Memory at rest beside an idle discord.py client, the first board after that rest, and a solver's CPU time.

It takes over five minutes, and needs Linux.
"""

import argparse
import asyncio
import re
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from puzzles.registry import BUILT_IN
from tests.standin import BotProcess, Discord
from tests.standin.process import children_of

IDLE_CLIENT = """
import sys, discord, yarl
_python, discord.http.Route.BASE, gateway, token = sys.argv
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway)
discord.Client(intents=discord.Intents(guilds=True)).run(token, log_handler=None)
"""
SOLVE = ["-m", "bot", "solve", "hanoi", "--start", "AAAAA", "--goal", "CCCCC"]


def megabytes(pid):
    """The proportional set size of a process and all that it has started."""
    own = int(re.search(r"Pss:\s+(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())[1]) / 1024
    return own + sum(map(megabytes, children_of(pid)))


def cpu_seconds(arguments):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


async def at_rest(seconds):
    with tempfile.TemporaryDirectory() as folder:
        async with Discord(check=False) as discord, BotProcess(discord, folder, stock=2, module="bot") as bot:
            channel, user = discord.add_guild().channel, discord.add_user("ann")
            await bot.start()
            for puzzle in sorted(BUILT_IN):
                await discord.slash(user, channel, puzzle, level="hard")
                await discord.slash(user, channel, "hint")
            busy = megabytes(bot.process.pid)
            await asyncio.sleep(seconds - 10)

            async with Discord(check=False) as other:
                other.add_guild()
                addresses = (other.api_url, f"{other.gateway_url}/idle", other.token)
                client = await asyncio.create_subprocess_exec(sys.executable, "-c", IDLE_CLIENT, *addresses)
                await other.ready()
                await asyncio.sleep(10)
                ours, idle = megabytes(bot.process.pid), megabytes(client.pid)
                client.kill()
                await client.wait()
            print(f"Just after four games: {busy:.0f} MB")
            print(f"{seconds} s later: {ours:.0f} MB; an idle client {idle:.0f} MB; ratio {ours / idle:.2f}")
            board = await discord.slash(discord.add_user("bob"), channel, "skeleton")
            assert board.message.files
            print(f"The first board after that: {board.duration:.2f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rest", type=int, default=300, help="seconds")
    asyncio.run(at_rest(parser.parse_args().rest))
    ratios = [cpu_seconds(SOLVE) / cpu_seconds(["-c", "import discord"]) for _round in range(9)]
    print(f"`solve hanoi` takes {median(ratios):.2f} times the CPU time of importing discord.py")
