"""Messages that the bot sends of its own accord, paced to stay inside Discord's rate limit."""

import asyncio
import hashlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta

import aiohttp
import discord

from bot.discord_ui.render import render
from bot.host import Host
from bot.host.notifier import Gone, Notifier, Undeliverable
from bot.host.reply import Reply
from puzzles.i18n import N_, _

PER_SECOND = 40
"""Of Discord's 50 requests a second. The rest are left for answers to typed commands. Shards share them evenly."""

NEEDED = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "attach_files": N_("Attach Files"),
    "read_message_history": N_("Read Message History"),
}
_CLOCK_SKEW = timedelta(minutes=5)
_THREAD_EXISTS = 160004


def lacking(channel: discord.TextChannel) -> list[str]:
    allowed = channel.permissions_for(channel.guild.me)
    return [_(label) for flag, label in NEEDED.items() if not getattr(allowed, flag)]


def missing_in(client: discord.Client, space: int, channel: int, role: int) -> list[str]:
    guild = client.get_guild(space)
    found = guild and guild.get_channel(channel)
    if not guild or not isinstance(found, discord.TextChannel):
        raise Undeliverable(_("Daily posts need an ordinary text channel of this server."))
    missing = lacking(found)
    if role and (role == space or not (pinged := guild.get_role(role))):
        raise Undeliverable(_("Choose one of this server's roles to ping, other than everyone."))
    if role and pinged and not (pinged.mentionable or found.permissions_for(guild.me).mention_everyone):
        missing.append(_("leave to ping that role (let anyone mention it, or give me Mention Everyone)"))
    return missing


class DiscordNotifier(Notifier):
    def __init__(self, client: discord.Client, host: Host) -> None:
        self._client = client
        self._host = host
        self._turn = asyncio.Lock()

    def missing(self, space: int, channel: int, role: int) -> list[str]:
        return missing_in(self._client, space, channel, role)

    def locale(self, space: int) -> str:
        guild = self._client.get_guild(space)
        return str(guild.preferred_locale) if guild else ""

    def may_thread(self, channel: int) -> bool:
        if not isinstance(found := self._client.get_channel(channel), discord.TextChannel):
            return False
        allowed = found.permissions_for(found.guild.me)
        return allowed.send_messages and allowed.create_public_threads and allowed.send_messages_in_threads

    async def send(self, channel: int, reply: Reply, key: str, ping: int = 0) -> int:
        parts = (await render(self._host, reply, self._may_attach(channel))).to_send()
        nonce = hashlib.sha256(f"{channel} {key}".encode()).hexdigest()[:25]
        mentions = discord.AllowedMentions.none()
        mentions.roles = [discord.Object(ping)] if ping else False
        async with self._calling(channel) as place:
            return (await place.send(**parts, nonce=nonce, allowed_mentions=mentions)).id

    async def edit(self, channel: int, message: int, reply: Reply) -> None:
        parts = (await render(self._host, reply, self._may_attach(channel))).to_edit()
        async with self._calling(channel) as place:
            await place.get_partial_message(message).edit(
                **parts, allowed_mentions=discord.AllowedMentions.none()
            )

    async def find(self, channel: int, since: int, marker: str) -> int | None:
        cached = self._client.get_channel(channel)
        if (
            isinstance(cached, discord.TextChannel)
            and not cached.permissions_for(cached.guild.me).read_message_history
        ):
            # Discord would answer with an empty history, as if nothing was sent.
            raise self._refused(channel)
        sent = datetime.fromtimestamp(since / 1000, UTC)
        async with self._calling(channel) as place:
            async for message in place.history(after=sent - _CLOCK_SKEW, limit=None, oldest_first=True):
                if message.created_at > sent + 2 * _CLOCK_SKEW:
                    break
                rows = [row for row in message.components if isinstance(row, discord.ActionRow)]
                # An answer to /daily has the same buttons, but is a reply or belongs to an interaction.
                ours = message.author == self._client.user and message.type is discord.MessageType.default
                if ours and any(marker in (item.custom_id or "") for row in rows for item in row.children):
                    return message.id
        return None

    async def thread(self, channel: int, message: int, name: str) -> int:
        if self._client.get_channel(message) is None:
            async with self._calling(channel):
                try:
                    await self._client.http.start_thread_with_message(
                        channel, message, name=name, auto_archive_duration=1440
                    )
                except discord.HTTPException as error:
                    if error.code != _THREAD_EXISTS:
                        raise
        return message  # A thread has the id of the message that it hangs from.

    def _may_attach(self, channel: int) -> bool:
        cached = self._client.get_channel(channel)
        if isinstance(cached, discord.abc.GuildChannel | discord.Thread):
            return cached.permissions_for(cached.guild.me).attach_files
        return True

    def _refused(self, channel: int) -> Undeliverable:
        cached = self._client.get_channel(channel)
        missing = lacking(cached) if isinstance(cached, discord.TextChannel) else []
        return Undeliverable(
            _(
                "I cannot post in {channel} yet. Missing: {missing}.",
                channel=f"<#{channel}>",
                missing=", ".join(missing or map(_, NEEDED.values())),
            )
        )

    @asynccontextmanager
    async def _calling(self, channel: int) -> AsyncIterator[discord.PartialMessageable]:
        async with self._turn:
            settings = self._host.settings.discord
            await asyncio.sleep(settings.shard_count / len(settings.shards) / PER_SECOND)
        try:
            yield self._client.get_partial_messageable(channel)
        except discord.NotFound as error:
            if error.code == 10003:
                raise Gone(_("The channel was deleted.")) from error
            raise Undeliverable(_("Discord refused: {reason}", reason=error.text)) from error
        except discord.Forbidden as error:
            raise self._refused(channel) from error
        except (discord.HTTPException, aiohttp.ClientError) as error:
            if isinstance(error, discord.HTTPException) and error.status == 400:
                raise Undeliverable(_("Discord refused: {reason}", reason=error.text)) from error
            raise ConnectionError(str(error)) from error
