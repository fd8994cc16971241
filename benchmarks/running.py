"""A real bot on a database of its own, for the benchmarks that drive one."""

import asyncio
import gc
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from benchmarks import crowd
from benchmarks.rush import Tally
from benchmarks.timing import spread
from bot.store import open_store
from tests.standin import BotProcess, Discord


@asynccontextmanager
async def running(results: int = 0, stock: int = 0) -> AsyncIterator[tuple[Any, Any, Any]]:
    """The stand-in, the bot and a server. The server has a history of so many results."""
    # A daily backup of a long history would fall in the middle of some other measurement.
    settings = "[backups]\nkeep = 0" if results else ""
    with tempfile.TemporaryDirectory() as folder:
        async with (
            Discord(check=False, timeout=60) as discord,
            BotProcess(discord, folder, settings, stock=stock, module="bot") as bot,
        ):
            guild = discord.add_guild()
            if results:
                async with open_store(str(bot.database)):
                    crowd.fill(str(bot.database), results, results // 10, guild.id)
            await bot.start()
            await discord.until(lambda: "Connected as" in bot.output, "the bot to be ready")
            yield discord, bot, guild


def forget(discord: Any) -> None:
    """Keep the stand-in's own memory, and its collector's pauses, out of the figures."""
    for record in (discord.requests, discord.interactions, discord.messages, discord.attachments):
        record.clear()
    gc.collect()


async def back_up(bot: Any) -> None:
    command = ["backup", bot.folder / "copy.db", "--force", "--config", bot.config]
    quiet = asyncio.subprocess.DEVNULL
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "bot", *command, stdout=quiet, stderr=quiet
    )
    assert await process.wait() == 0


def report(title: str, tally: Tally) -> None:
    print(
        f"{title}: {tally.played} played, {tally.busy} refused; acknowledged in {spread(tally.waits)}",
        flush=True,
    )
