"""The doctor's checks of Discord. It connects as the bot does, but answers nothing."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack

import discord

from bot.config import ConfigError, DiscordSettings, Settings
from bot.discord_ui.client import SERVER_LIST_SECONDS, intents_for, invite_link, sharding
from bot.discord_ui.connection import samples
from bot.discord_ui.connection.serve import NO_INTENT, connect, log_in, point_at
from bot.discord_ui.outbound.notifier import missing_in
from bot.features.servers.settings import Server
from bot.host.notifier import Undeliverable

SECONDS = 60


async def identify(settings: DiscordSettings) -> tuple[str, int]:
    """The name of the bot that the token belongs to, and its application's id."""
    point_at(settings)
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        await log_in(client, settings)
        return str(client.user), client.application_id or 0


async def check_up(
    settings: Settings, servers: list[Server], channel: int | None = None
) -> AsyncIterator[tuple[str, bool, str]]:
    """Yields each check's name, whether it passed, and what to tell the owner. Samples go to `channel`."""
    point_at(settings.discord)
    shards = sharding(settings)
    servers = [server for server in servers if settings.discord.serves(server.space)]
    kind = discord.AutoShardedClient if shards else discord.Client
    client = kind(intents=intents_for(settings), guild_ready_timeout=SERVER_LIST_SECONDS, **shards)
    async with client, AsyncExitStack() as client_stack:
        running = asyncio.create_task(connect(client, settings.discord))
        ready = asyncio.create_task(client.wait_until_ready())
        await asyncio.wait(
            [running, ready],
            timeout=SECONDS + 6 * len(settings.discord.shards),
            return_when=asyncio.FIRST_COMPLETED,
        )
        error = running.exception() if running.done() else None
        ready.cancel()
        client_stack.callback(running.cancel)
        if client.user is None:
            yield "token", False, str(error or "Discord did not answer. Check the network and api_url.")
            return
        yield "token", True, f"it belongs to {client.user}. Invite: {invite_link(client.application_id or 0)}"
        if not client.is_ready():
            known = isinstance(error, ConfigError | ConnectionError)
            check = "intents" if str(error) == NO_INTENT else "gateway"
            yield (
                check,
                False,
                str(error) if known else "it could not be reached. Check the network and gateway_url.",
            )
            return
        yield "intents", True, "Discord accepts them."
        faults = [fault for server in servers if (fault := _fault(client, server))]
        for fault in faults:
            yield "daily channels", False, fault
        if not faults:
            usable = (
                f"the bot can post in all {len(servers)}." if servers else "no server has daily posts yet."
            )
            yield "daily channels", True, usable
        if channel:
            async for finding in samples.post_all(client, channel):
                yield finding


def _fault(client: discord.Client, server: Server) -> str:
    where = f"server {server.space}, channel {server.channel}"
    if client.get_guild(server.space) is None:
        return f"{where}: the bot is not in that server. Invite it back."
    try:
        missing = missing_in(client, server.space, server.channel, server.role)
    except Undeliverable:
        return f"{where}: the channel or the role is gone. Run /setup daily there again."
    return f"{where}: give the bot {', '.join(missing)}." if missing else ""
