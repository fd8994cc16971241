"""The discord.py client: it admits events and hands them on."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

import discord

from bot.discord_ui import interactions, slash, typed
from bot.discord_ui.notifier import DiscordNotifier
from bot.discord_ui.throttle import PER_SECOND, Throttle
from bot.host import Host, privacy
from bot.host.messages import slip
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


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=PERMISSIONS)


class PuzzleBot(discord.Client):
    def __init__(self, host: Host, force_sync: bool = False) -> None:
        content = host.settings.discord.message_content
        super().__init__(
            intents=discord.Intents(
                guilds=True, guild_messages=True, dm_messages=True, message_content=content
            ),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            guild_ready_timeout=1,
        )
        self.host = host
        host.notifier = DiscordNotifier(self, host)
        self._force_sync = force_sync
        self._throttle = Throttle(host.clock)
        self._warned = Throttle(lambda: host.clock() / 50)  # Warnings about a flood must not become one.
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._handling: set[asyncio.Task[object]] = set()
        self._draining = False

    async def setup_hook(self) -> None:
        await slash.sync(self, self.host.store, self._force_sync)

    async def on_ready(self) -> None:
        log.info("Connected as %s, in %d servers", self.user, len(self.guilds))
        await privacy.roll_call(self.host, {guild.id for guild in self.guilds})

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.host.store.servers.arrive([guild.id], self.host.now())

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await privacy.leave(self.host, guild.id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        language.set(supported(str(interaction.locale)))
        async with self._answering():
            if interaction.type is discord.InteractionType.autocomplete:
                await interactions.autocomplete(self.host, interaction)
            elif refusal := self._refusal(interaction.user.id):
                await interaction.response.send_message(refusal, ephemeral=True)
            else:
                await interactions.handle(self.host, interaction)

    async def on_message(self, message: discord.Message) -> None:
        assert self.user
        line = typed.command_line(message, self.user.id, self.host.settings.discord)
        if line is None or not typed.may_answer(message):
            return
        async with self._answering():
            if not (refusal := self._refusal(message.author.id)):
                # Only so that one player's lines are played in the order typed: safety is the store's job.
                async with self._turns.setdefault(message.author.id, asyncio.Lock()):
                    await typed.handle(self, self.host, message, line)
            elif self._warned.allows(message.author.id):
                await typed.answer(self.host, message, slip(refusal))

    def _refusal(self, player: int) -> str:
        if self._draining:
            return _("I am restarting, and your games are safe. Try again in a moment.")
        if not self._throttle.allows(player):
            return _("Too fast: the limit is {n} commands a second. That one was not played.", n=PER_SECOND)
        return ""

    @asynccontextmanager
    async def _answering(self) -> AsyncIterator[None]:
        task = asyncio.current_task()
        assert task
        self._handling.add(task)
        try:
            yield
        except discord.HTTPException as error:
            # Any move is committed, and /board shows it. A malformed answer is our bug.
            log.log(
                logging.ERROR if error.code == 50035 else logging.WARNING,
                "Discord refused an answer: %s",
                error,
            )
        finally:
            self._handling.discard(task)

    async def drain(self) -> None:
        """Turn new requests away, and finish those in hand."""
        self._draining = True
        if self._handling:
            await asyncio.wait(self._handling, timeout=DRAIN_SECONDS)
