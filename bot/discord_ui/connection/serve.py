"""Running the bot until it is told to stop."""

import asyncio
import gc
import logging
import signal
import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

import aiohttp
import certifi
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.config import ConfigError, DiscordSettings, Settings
from bot.discord_ui.client import PuzzleBot, make_bot
from bot.discord_ui.connection.login_limit import LoginAllowance
from bot.discord_ui.connection.monitor import monitoring
from bot.host import clock_watch, open_host
from bot.host.jobs import Runner
from bot.parsing.when import zone_names
from bot.runtime.process import do_without_a_tracker

log = logging.getLogger(__name__)

BAD_TOKEN = "Discord rejected the token. Reset it on the Bot page of the Developer Portal, and run `puzzlehost setup`."
NO_INTENT = (
    "Discord refused the Message Content intent. Turn it on in the Developer Portal (Bot page), "
    "or set message_content = false."
)
REJECTED_COMMANDS = (
    "Check that Guild Install and User Install are both on in the Developer Portal (Installation page). "
    "If they are, mend the command or translation that Discord names, or report it as a bug."
)
DAILY_COMMAND_LIMIT = 30034  # One of Discord's error codes.
REASON_LENGTH = 500  # Discord may list a fault for every command, and a proxy may send a whole page.


def point_at(settings: DiscordSettings) -> None:
    """Send discord.py to the configured addresses, which may be a proxy or a stand-in."""
    Route.BASE = settings.api_url.rstrip("/")
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.gateway_url)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


async def serve(settings: Settings, force_sync: bool, random: Random, at_once: bool = False) -> None:
    """With `at_once`, it logs in however often it has been restarted."""
    point_at(settings.discord)
    do_without_a_tracker()
    stop = asyncio.Event()
    _set_on_signals(stop)
    zone_names.table()  # Built now, because it is too slow to build while a request waits.
    async with open_host(settings, random) as host, make_bot(host, force_sync) as bot, monitoring(bot):
        gc.freeze()  # What is loaded by now lasts, so the collector need never walk it again.
        gc.set_threshold(20_000)  # Collect seldom: most objects are freed when their request ends.
        tasks = [
            asyncio.create_task(work)
            for work in (_run_jobs(bot), stop.wait(), _connect_within_allowance(bot, at_once))
        ]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            await bot.gate.drain()
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
        for task in tasks:
            if not task.cancelled():
                task.result()
    log.info("Stopped")


def _set_on_signals(stop: asyncio.Event) -> None:
    """The loop's own `add_signal_handler` does not exist on Windows, where Ctrl-C would then cut requests off."""
    loop = asyncio.get_running_loop()
    for number in signal.Signals:
        if number.name in ("SIGTERM", "SIGINT", "SIGBREAK"):
            signal.signal(number, lambda *_signal_and_frame: loop.call_soon_threadsafe(stop.set))


def trusting_connector() -> aiohttp.TCPConnector:
    """It trusts the system's root certificates and Mozilla's, because on macOS Python may have none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return aiohttp.TCPConnector(ssl=context, limit=0)


async def _run_jobs(bot: PuzzleBot) -> None:
    bot.host.watch_clock = clock_watch.Watch(bot.host).keep_up  # For requests that come before the first job.
    await asyncio.gather(bot.wait_until_ready(), bot.host.warm_up())
    await Runner(bot.host).serve()


async def _connect_within_allowance(bot: PuzzleBot, at_once: bool) -> None:
    allowance = LoginAllowance(bot.host)
    if not at_once:
        await allowance.spend()
    try:
        await connect(bot, bot.host.settings.discord)
    except Exception:
        await allowance.note_failure()
        raise


async def connect(bot: discord.Client, settings: DiscordSettings) -> None:
    """Log in and stay connected."""
    await log_in(bot, settings)
    with _failures_explained(bot, settings):
        await bot.connect()


async def log_in(bot: discord.Client, settings: DiscordSettings) -> None:
    token = settings.token.get_secret_value()
    bot.http.connector = trusting_connector()
    with _failures_explained(bot, settings):
        if not (token.isascii() and token.isprintable()):
            raise discord.LoginFailure
        await bot.login(token)


@contextmanager
def _failures_explained(bot: discord.Client, settings: DiscordSettings) -> Iterator[None]:
    """Any failure that an owner can mend is raised as one line."""
    try:
        yield
    except discord.LoginFailure:
        raise ConfigError(BAD_TOKEN) from None
    except discord.PrivilegedIntentsRequired:
        raise ConfigError(NO_INTENT) from None
    except discord.ConnectionClosed as error:
        if error.code == 4004:
            raise ConfigError(BAD_TOKEN) from None
        if error.code in (4010, 4011):
            raise ConfigError("Discord needs more shards for this many servers. Raise shard_count.") from None
        raise ConnectionError(f"Discord closed the connection for good, with code {error.code}.") from None
    except AttributeError:
        if bot.ws is not None:
            raise
        # If the very first connection fails, discord.py tries to resume a socket that it never had.
        raise ConnectionError(f"Cannot reach Discord's gateway at {settings.gateway_url}.") from None
    except discord.HTTPException as error:
        raise ConnectionError(_explain(error)) from None
    except (OSError, aiohttp.ClientError) as error:
        raise ConnectionError(f"Cannot reach Discord at {settings.api_url}: {error}") from None


def _explain(error: discord.HTTPException) -> str:
    """What Discord refused during start-up, its own reason, and what to do about it."""
    path = error.response.url.path
    registering = path.endswith("/commands")
    refused = "to register the slash commands" if registering else f"the request for {path}"
    reason = str(error)[:REASON_LENGTH].rstrip(".")
    return f"Discord refused {refused}: {reason}. {_remedy(error, registering)}"


def _remedy(error: discord.HTTPException, registering: bool) -> str:
    if error.status >= 500:
        return "The trouble is at Discord's end, so try again later."
    if error.code == DAILY_COMMAND_LIMIT:
        return "The day's allowance of new commands is spent, so try again tomorrow."
    if error.status == 429:
        return "Discord is limiting this bot or its address, so try again later."
    if registering and error.status == 400:
        return REJECTED_COMMANDS
    return "Check that the token is this application's bot token, and check api_url."
