"""The discord.py client: it keeps track of servers, and hands requests to the gate."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from datetime import timedelta
from typing import Any

import discord

from bot.config import Settings
from bot.discord_ui.inbound import slash_commands, typed_commands
from bot.discord_ui.inbound.gate import Gate
from bot.discord_ui.outbound.notifier import DiscordNotifier
from bot.features.servers import presence
from bot.host import Host
from bot.store.database import StoreError

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)

SERVER_LIST_SECONDS = 1.0
"""After a login, Discord sends the bot's servers one by one. A pause this long means that it has finished."""

JUST_JOINED = timedelta(days=1)
"""A server that added the bot while it was away is still greeted for this long."""


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=PERMISSIONS)


def intents_for(settings: Settings) -> discord.Intents:
    content = settings.discord.message_content
    return discord.Intents(guilds=True, guild_messages=True, dm_messages=True, message_content=content)


def _has_just_joined(guild: discord.Guild) -> bool:
    joined_at = guild.me.joined_at if guild.me else None
    return joined_at is not None and discord.utils.utcnow() - joined_at < JUST_JOINED


class PuzzleBot(discord.Client):
    def __init__(self, host: Host, force_sync: bool = False, **sharding: Any) -> None:
        super().__init__(
            intents=intents_for(host.settings),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            guild_ready_timeout=SERVER_LIST_SECONDS,
            **sharding,
        )
        self.host = host
        host.notifier = DiscordNotifier(self, host)
        self._force_sync = force_sync
        self.gate = Gate(self, host)
        self._recording = asyncio.Lock()
        self._connection.parsers["MESSAGE_CREATE"] = self._parse_unless_from_a_bot

    def _parse_unless_from_a_bot(self, message: Any) -> None:
        """Discord echoes the bot's own messages back to it. Parsing them would only slow each move."""
        if not message["author"].get("bot"):
            self._connection.parse_message_create(message)

    async def setup_hook(self) -> None:
        await slash_commands.sync(self, self.host.store, self._force_sync)
        print("Invite the bot to a server:", invite_link(self.application_id or 0), flush=True)

    async def close(self) -> None:
        """Just after a login, servers are still arriving or being recorded. Neither may outlast the client."""
        if self._connection._ready_task:
            self._connection._ready_task.cancel()
        await super().close()
        async with self._recording:
            pass

    def is_connected(self) -> bool:
        return self.is_ready() and self.ws is not None and self.ws.open

    async def on_ready(self) -> None:
        log.info("Connected as %s, in %d servers", self.user, len(self.guilds))
        await self._record_all_servers()

    async def _record_all_servers(self) -> None:
        """A server that is unavailable is still in the cache, and so counts as present."""
        await self._retry_until_stored(lambda: self._record_servers(self.guilds))

    async def _record_servers(self, guilds: Sequence[discord.Guild], shard: int | None = None) -> None:
        present = {guild.id for guild in guilds}
        just_joined = {guild.id for guild in guilds if _has_just_joined(guild)}
        await presence.roll_call(self.host, present, shard, just_joined)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._retry_until_stored(lambda: presence.arrive(self.host, [guild.id]))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._retry_until_stored(lambda: presence.leave(self.host, guild.id))

    async def _retry_until_stored(self, record: Callable[[], Awaitable[None]]) -> None:
        """Record a change of servers, in order, however long the database is away.

        If the bot stops first, the roll call at its next start finds the change.
        """
        async with self._recording:
            while not self.is_closed():
                with suppress(StoreError):
                    await record()
                    return
                await asyncio.sleep(5)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self.gate.interaction(interaction)

    async def on_message(self, message: discord.Message) -> None:
        assert self.user
        line = typed_commands.command_line(message, self.user.id, self.host.settings.discord)
        if line is not None and typed_commands.may_answer(message):
            await self.gate.message(message, line)


class ShardedPuzzleBot(PuzzleBot, discord.AutoShardedClient):
    """Each shard logs in by itself, at the start and whenever it cannot resume, and then lists its own servers."""

    def __init__(self, host: Host, force_sync: bool = False, **sharding: Any) -> None:
        super().__init__(host, force_sync, **sharding)
        self._connection.parsers["READY"] = self._begin_session

    def _begin_session(self, ready: Any) -> None:
        """Replace a shard's cached servers with those that READY lists.

        discord.py's sharded client only adds to them, and so would keep a server that removed the bot
        between two sessions. It has no public way to see that list.
        """
        shard, _count = ready["shard"]
        for guild in self._guilds_on(shard):
            self._connection._remove_guild(guild)
        self._connection.parse_ready(ready)

    def _guilds_on(self, shard: int) -> list[discord.Guild]:
        return [guild for guild in self.guilds if guild.shard_id == shard]

    async def on_shard_ready(self, shard: int) -> None:
        await self._retry_until_stored(lambda: self._record_servers(self._guilds_on(shard), shard))

    async def _record_all_servers(self) -> None:
        """`on_shard_ready` has recorded each shard's servers already."""

    def is_connected(self) -> bool:
        return self.is_ready() and not any(shard.is_closed() for shard in self.shards.values())


def sharding(settings: Settings) -> dict[str, Any]:
    """Arguments for a sharded client; none for a bot with one shard, which uses the plain client."""
    count = settings.discord.shard_count
    return {"shard_count": count, "shard_ids": list(settings.discord.shards)} if count > 1 else {}


def make_bot(host: Host, force_sync: bool) -> PuzzleBot:
    shards = sharding(host.settings)
    return (ShardedPuzzleBot if shards else PuzzleBot)(host, force_sync, **shards)
