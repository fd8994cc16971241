"""Messages that the bot sends of its own accord, paced to stay inside Discord's rate limit.

Discord blocks an address that it often has to refuse, so the bot checks its permissions before each call.
"""

from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta

import discord

from bot.discord_ui.outbound.api_calls import ApiCalls, nonce_for, refusal
from bot.discord_ui.outbound.direct_messages import DmSender
from bot.discord_ui.outbound.roles import RoleGiver
from bot.discord_ui.rendering.mentions import only_roles, pings, roles_named
from bot.discord_ui.rendering.render import render
from bot.discord_ui.rendering.server_language import chosen_locale
from bot.host import Host
from bot.host.messages import Reply
from bot.host.notifier import Gone, Notifier, RoleCheck, Undeliverable
from puzzles.i18n import N_, _, comma

NEEDED = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "attach_files": N_("Attach Files"),
    "read_message_history": N_("Read Message History"),
}
_CLOCK_SKEW = timedelta(minutes=5)
_INVALID_BODY = 50035
_THREAD_EXISTS = 160004
_UNKNOWN_CHANNEL = 10003
_UNKNOWN_MESSAGE = 10008


def missing_permissions(channel: discord.TextChannel) -> list[str]:
    allowed = channel.permissions_for(channel.guild.me)
    return [_(label) for flag, label in NEEDED.items() if not getattr(allowed, flag)]


def missing_in(client: discord.Client, space: int, channel: int, role: int) -> list[str]:
    """What the bot still needs in order to post in a channel and ping a role there."""
    guild = client.get_guild(space)
    found = guild and guild.get_channel(channel)
    if not guild or not isinstance(found, discord.TextChannel):
        raise Undeliverable(_("Daily posts need an ordinary text channel of this server."))
    missing = missing_permissions(found)
    if role and (role == space or not (pinged := guild.get_role(role))):
        raise Undeliverable(_("Choose one of this server's roles to ping, other than everyone."))
    if role and pinged and not (pinged.mentionable or found.permissions_for(guild.me).mention_everyone):
        missing.append(_("leave to ping that role (let anyone mention it, or give me Mention Everyone)"))
    return missing


def _control_ids(components: Iterable[discord.Component]) -> Iterator[str]:
    """At any depth."""
    for component in components:
        yield getattr(component, "custom_id", None) or ""
        yield from _control_ids(getattr(component, "children", ()))


class DiscordNotifier(Notifier):
    def __init__(self, client: discord.Client, host: Host) -> None:
        self._client = client
        self._host = host
        self._calls = ApiCalls(host)
        self._dms = DmSender(client, host, self._calls)
        self._roles = RoleGiver(client, host, self._calls)

    def missing(self, space: int, channel: int, role: int) -> list[str]:
        return missing_in(self._client, space, channel, role)

    def locale(self, space: int) -> str:
        return chosen_locale(self._client.get_guild(space))

    def server_name(self, space: int) -> str:
        guild = self._client.get_guild(space)
        return guild.name if guild and not guild.unavailable else ""

    def greeting_channel(self, space: int) -> int:
        guild = self._client.get_guild(space)
        candidates = [guild.system_channel, *guild.text_channels] if guild else []
        for channel in filter(None, candidates):
            if channel.permissions_for(channel.guild.me).send_messages:
                return channel.id
        return 0

    def has_role(self, space: int, role: int) -> bool:
        guild = self._client.get_guild(space)
        return guild is None or guild.unavailable or guild.get_role(role) is not None

    def may_thread(self, channel: int) -> bool:
        if not isinstance(found := self._client.get_channel(channel), discord.TextChannel):
            return False
        allowed = found.permissions_for(found.guild.me)
        return allowed.send_messages and allowed.create_public_threads and allowed.send_messages_in_threads

    async def send(self, channel: int, reply: Reply, key: str, ping: int = 0) -> int:
        allowed = self._require(channel, "send_messages")
        parts = (await render(self._host, reply, allowed.attach_files)).to_send()
        nonce = nonce_for(channel, key)
        mentions = pings(reply, ping)
        async with self._api_call(channel) as place:
            return (await place.send(**parts, nonce=nonce, allowed_mentions=mentions)).id

    async def edit(self, channel: int, message: int, reply: Reply) -> None:
        """Only Discord knows whether the message is a card, and it says so by refusing a classic edit."""
        try:
            await self._edit(channel, message, reply, replaces_a_card=False)
        except Undeliverable as error:
            if reply.card or getattr(error.__cause__, "code", 0) != _INVALID_BODY:
                raise
            await self._edit(channel, message, reply, replaces_a_card=True)

    async def _edit(self, channel: int, message: int, reply: Reply, replaces_a_card: bool) -> None:
        allowed = self._require(channel, "view_channel")
        parts = (await render(self._host, reply, allowed.attach_files, replaces_a_card)).to_edit()
        mentions = only_roles(roles_named(reply))  # Discord works out a message's mentions anew at each edit.
        async with self._api_call(channel) as place:
            await place.get_partial_message(message).edit(**parts, allowed_mentions=mentions)

    async def find(self, channel: int, since: int, marker: str) -> int | None:
        return await self._find(channel, since, marker, answers_too=False)

    async def find_any(self, channel: int, since: int, marker: str) -> int | None:
        return await self._find(channel, since, marker, answers_too=True)

    async def _find(self, channel: int, since: int, marker: str, answers_too: bool) -> int | None:
        # Without this permission, Discord would answer with an empty history, as if nothing was sent.
        self._require(channel, "read_message_history")
        sent = datetime.fromtimestamp(since / 1000, UTC)
        async with self._api_call(channel) as place:
            async for message in place.history(after=sent - _CLOCK_SKEW, limit=None, oldest_first=True):
                if message.created_at > sent + 2 * _CLOCK_SKEW:
                    break
                # An answer to /daily has the same buttons, but is a reply or belongs to an interaction.
                is_answer = message.type is not discord.MessageType.default
                ours = message.author == self._client.user and (answers_too or not is_answer)
                if ours and any(marker in control for control in _control_ids(message.components)):
                    return message.id
        return None

    async def thread(self, channel: int, message: int, name: str) -> int:
        if self._client.get_channel(message) is None:
            self._require(channel, "create_public_threads", "send_messages_in_threads")
            async with self._api_call(channel):
                try:
                    await self._client.http.start_thread_with_message(
                        channel, message, name=name, auto_archive_duration=1440
                    )
                except discord.HTTPException as error:
                    if error.code != _THREAD_EXISTS:
                        raise
        return message  # A thread has the id of the message that it hangs from.

    async def send_dm(self, player: int, reply: Reply, key: str) -> None:
        await self._dms.send(player, reply, key)

    def check_role(self, space: int, role: int) -> RoleCheck:
        return self._roles.check(space, role)

    async def make_role(self, space: int, name: str) -> int:
        return await self._roles.make(space, name)

    async def give_role(self, space: int, player: int, role: int) -> None:
        await self._roles.give(space, player, role)

    async def take_role(self, space: int, player: int, role: int) -> None:
        await self._roles.take(space, player, role)

    def _require(self, channel: int, *needed: str) -> discord.Permissions:
        """The bot's permissions in a channel. If they lack one that is needed, the call is refused here."""
        allowed = self._permissions(channel)
        if not all(getattr(allowed, flag) for flag in needed):
            raise self._refused(channel)
        return allowed

    def _permissions(self, channel: int) -> discord.Permissions:
        """Where they are not known, as in an archived thread, the call is simply tried."""
        cached = self._client.get_channel(channel)
        if isinstance(cached, discord.abc.GuildChannel):
            return cached.permissions_for(cached.guild.me)
        if isinstance(cached, discord.Thread) and cached.parent:
            allowed = cached.permissions_for(cached.guild.me)
            allowed.send_messages = allowed.send_messages_in_threads
            return allowed
        return discord.Permissions.all()

    def _refused(self, channel: int) -> Undeliverable:
        cached = self._client.get_channel(channel)
        missing = missing_permissions(cached) if isinstance(cached, discord.TextChannel) else []
        return Undeliverable(
            _(
                "I cannot post in {channel} yet. Missing: {missing}.",
                channel=f"<#{channel}>",
                missing=comma().join(missing or map(_, NEEDED.values())),
            )
        )

    @asynccontextmanager
    async def _api_call(self, channel: int) -> AsyncIterator[discord.PartialMessageable]:
        try:
            async with self._calls.turn():
                yield self._client.get_partial_messageable(channel)
        except discord.NotFound as error:
            if error.code == _UNKNOWN_CHANNEL:
                raise Gone(_("The channel was deleted.")) from error
            if error.code == _UNKNOWN_MESSAGE:
                raise Gone(str(refusal(error))) from error
            raise refusal(error) from error
        except discord.Forbidden as error:
            raise self._refused(channel) from error
