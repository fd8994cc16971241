"""The discord.py client: it admits events and hands them on."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

import aiohttp
import discord

from bot import metrics
from bot.config import Settings
from bot.discord_ui import interactions, slash, typed
from bot.discord_ui.notifier import DiscordNotifier
from bot.discord_ui.throttle import PER_SECOND, Throttle
from bot.host import Host, privacy
from bot.host.messages import slip
from bot.store.database import StoreError
from puzzles.i18n import _, language, supported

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
DRAIN_SECONDS = 12
MOST_IN_HAND = 250
"""Less than a second's work. Past this, a request is told "busy" at once instead of waiting its turn."""
MOST_TYPED = 100
"""Typed answers can queue behind a channel's rate limit, so they get only a share."""
MOST_REFUSALS = 2000
REMEMBERED = 5000


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=PERMISSIONS)


def intents_for(settings: Settings) -> discord.Intents:
    content = settings.discord.message_content
    return discord.Intents(guilds=True, guild_messages=True, dm_messages=True, message_content=content)


class PuzzleBot(discord.Client):
    def __init__(self, host: Host, force_sync: bool = False, **sharding: Any) -> None:
        super().__init__(
            intents=intents_for(host.settings),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            guild_ready_timeout=1,
            **sharding,
        )
        self.host = host
        host.notifier = DiscordNotifier(self, host)
        self._force_sync = force_sync
        self._throttle = Throttle(host.clock)
        self._warned = Throttle(lambda: host.clock() / 50)  # Warnings about a flood must not become one.
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._handling: set[asyncio.Task[object]] = set()
        self._typing: set[asyncio.Task[object]] = set()
        self._refusing: set[asyncio.Task[object]] = set()
        self._recording = asyncio.Lock()
        self._seen: OrderedDict[int, asyncio.Event] = OrderedDict()
        self._draining = False

    async def setup_hook(self) -> None:
        await slash.sync(self, self.host.store, self._force_sync)
        print("Invite the bot to a server:", invite_link(self.application_id or 0), flush=True)

    def is_connected(self) -> bool:
        return self.is_ready() and self.ws is not None and self.ws.open

    async def on_ready(self) -> None:
        log.info("Connected as %s, in %d servers", self.user, len(self.guilds))
        await self._persist(lambda: privacy.roll_call(self.host, {guild.id for guild in self.guilds}))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._persist(lambda: self.host.store.servers.arrive([guild.id], self.host.now()))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._persist(lambda: privacy.leave(self.host, guild.id))

    async def _persist(self, record: Callable[[], Awaitable[None]]) -> None:
        """Record a change of servers, in order, however long the database is away."""
        async with self._recording:
            while True:
                with suppress(StoreError):
                    return await record()
                await asyncio.sleep(5)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        language.set(supported(str(interaction.locale)))
        if interaction.id in self._seen and interaction.type is not discord.InteractionType.autocomplete:
            # Only one answer can reach the player, so a second delivery must not race the first, or be played
            # after the first was refused.
            await self._seen[interaction.id].wait()
            await self._answer(self._refusing, interactions.handle(self.host, interaction, again=True))
            return
        done = self._seen[interaction.id] = asyncio.Event()
        if len(self._seen) > REMEMBERED:
            self._seen.popitem(last=False)
        try:
            await self._admit(interaction)
        finally:
            done.set()

    async def _admit(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.autocomplete:
            if len(self._handling) < MOST_IN_HAND:
                await self._answer(self._handling, interactions.autocomplete(self.host, interaction))
        elif not (refusal := self._refusal(interaction.user.id, len(self._handling) >= MOST_IN_HAND)):
            await self._answer(self._handling, interactions.handle(self.host, interaction))
        elif len(self._refusing) < MOST_REFUSALS:
            await self._answer(self._refusing, interaction.response.send_message(refusal, ephemeral=True))

    async def on_message(self, message: discord.Message) -> None:
        assert self.user
        line = typed.command_line(message, self.user.id, self.host.settings.discord)
        if line is None or not typed.may_answer(message):
            return
        if not (refusal := self._refusal(message.author.id, len(self._typing) >= MOST_TYPED)):
            await self._answer(self._typing, self._in_turn(message, line))
        elif self._warned.allows(message.author.id) and len(self._refusing) < MOST_TYPED:
            await self._answer(self._refusing, typed.answer(self.host, message, slip(refusal)))

    async def _in_turn(self, message: discord.Message, line: str) -> None:
        # Only so that one player's lines are played in the order typed: safety is the store's job.
        async with self._turns.setdefault(message.author.id, asyncio.Lock()):
            await typed.handle(self, self.host, message, line)

    def _refusal(self, player: int, full: bool) -> str:
        if self._draining:
            return _("I am restarting, and your games are safe. Try again in a moment.")
        if not self._throttle.allows(player):
            metrics.REQUESTS.labels("too_fast").inc()
            return _("Too fast: the limit is {n} commands a second. That one was not played.", n=PER_SECOND)
        if full:
            metrics.REQUESTS.labels("busy").inc()
            return _("I am busy just now, and nothing was changed. Try again in a moment.")
        return ""

    async def _answer(self, among: set[asyncio.Task[object]], work: Awaitable[object]) -> None:
        task = asyncio.current_task()
        assert task
        among.add(task)
        try:
            with metrics.IN_HAND.track_inprogress(), metrics.ANSWER_SECONDS.time():
                await work
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            # Any move is committed, and /board shows it. A malformed answer is our bug.
            level = logging.ERROR if getattr(error, "code", 0) == 50035 else logging.WARNING
            log.log(level, "An answer did not reach Discord: %s", error)
        finally:
            among.discard(task)

    async def drain(self) -> None:
        """Turn new requests away, and finish those in hand."""
        self._draining = True
        if in_hand := self._handling | self._typing:
            await asyncio.wait(in_hand, timeout=DRAIN_SECONDS)


class ShardedPuzzleBot(PuzzleBot, discord.AutoShardedClient):
    def is_connected(self) -> bool:
        return self.is_ready() and not any(shard.is_closed() for shard in self.shards.values())


def sharding(settings: Settings) -> dict[str, Any]:
    """Arguments for a sharded client; none for a bot with one shard, which uses the plain client."""
    count = settings.discord.shard_count
    return {"shard_count": count, "shard_ids": list(settings.discord.shards)} if count > 1 else {}


def make_bot(host: Host, force_sync: bool) -> PuzzleBot:
    shards = sharding(host.settings)
    return (ShardedPuzzleBot if shards else PuzzleBot)(host, force_sync, **shards)
