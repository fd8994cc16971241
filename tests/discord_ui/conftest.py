import asyncio
from contextlib import AsyncExitStack
from dataclasses import replace

import pytest
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.config import DiscordSettings
from bot.discord_ui.client import make_bot


@pytest.fixture
async def connect(discord, host, monkeypatch):
    """Connect the real client to the stand-in inside the test's own process, which is quick. It runs no jobs."""
    monkeypatch.setattr(Route, "BASE", discord.api_url)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(discord.gateway_url))

    async def identify_at_once(shard, *, initial=False):
        """discord.py would wait five seconds."""

    async with AsyncExitStack() as stack:

        async def connect(shard_count=1):
            settings = host.settings.model_copy(update={"discord": DiscordSettings(shard_count=shard_count)})
            client = make_bot(replace(host, settings=settings), force_sync=False)
            client.before_identify_hook = identify_at_once
            client._connection.guild_ready_timeout = 0.05
            await client.login(discord.token)
            stack.callback(asyncio.create_task(client.connect()).cancel)
            stack.push_async_callback(client.close)
            await discord.within(client.wait_until_ready(), "the client to be ready")
            return client

        yield connect
