"""Running the bot until it is told to stop."""

import asyncio
import logging
import signal
from contextlib import suppress

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.config import ConfigError, DiscordSettings, Settings
from bot.discord_ui.client import PuzzleBot, invite_link
from bot.host import open_host
from bot.host.jobs import Runner

log = logging.getLogger(__name__)

BAD_TOKEN = (
    "Discord rejected the token. Reset it on the Bot page of the Developer Portal, and set DISCORD_TOKEN."
)
NO_INTENT = (
    "Discord refused the Message Content intent. Turn it on in the Developer Portal (Bot page), "
    "or set message_content = false."
)


def point_at(settings: DiscordSettings) -> None:
    """Send discord.py to the configured addresses, which may be a proxy or a stand-in."""
    Route.BASE = settings.api_url.rstrip("/")
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.gateway_url)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


async def serve(settings: Settings, force_sync: bool) -> None:
    point_at(settings.discord)
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has Ctrl-C only, which cancels this task.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with open_host(settings) as host, PuzzleBot(host, force_sync) as bot:
        tasks = [asyncio.create_task(work) for work in (_run_jobs(bot), stop.wait(), _connect(bot))]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            await bot.drain()
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
        for task in tasks:
            if not task.cancelled():
                task.result()
    log.info("Stopped")


async def _run_jobs(bot: PuzzleBot) -> None:
    await bot.host.warm_up()
    await bot.wait_until_ready()
    await Runner(bot.host).serve()


async def _connect(bot: PuzzleBot) -> None:
    settings = bot.host.settings.discord
    token = settings.token.get_secret_value()
    try:
        if not (token.isascii() and token.isprintable()):
            raise discord.LoginFailure
        await bot.login(token)
        print("Invite the bot to a server:", invite_link(bot.application_id or 0), flush=True)
        await bot.connect()
    except discord.LoginFailure:
        raise ConfigError(BAD_TOKEN) from None
    except discord.PrivilegedIntentsRequired:
        raise ConfigError(NO_INTENT) from None
    except discord.ConnectionClosed as error:
        if error.code == 4004:
            raise ConfigError(BAD_TOKEN) from None
        raise ConnectionError(f"Discord closed the connection for good, with code {error.code}.") from None
    except (OSError, aiohttp.ClientError, discord.HTTPException) as error:
        raise ConnectionError(f"Cannot reach Discord at {settings.api_url}: {error}") from None
