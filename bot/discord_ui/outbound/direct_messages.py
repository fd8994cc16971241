"""DMs that the bot begins. Discord blocks a bot that opens many at once, so they have a slow pace of their own."""

import discord

from bot.discord_ui.outbound.api_calls import ApiCalls, RateLimiter, nonce_for, refusal
from bot.discord_ui.rendering.render import render
from bot.host import Host
from bot.host.messages import Reply
from bot.host.notifier import DmsClosed, Undeliverable

PER_SECOND = 1

_CLOSED = (50007, 50278)  # The member takes no DMs, or shares no server with the bot.


class DmSender:
    def __init__(self, client: discord.Client, host: Host, calls: ApiCalls) -> None:
        self._client = client
        self._host = host
        self._calls = calls
        self._limiter = RateLimiter(host, PER_SECOND)

    async def send(self, player: int, reply: Reply, key: str) -> None:
        parts = (await render(self._host, reply, may_attach=True)).to_send()
        await self._limiter.wait()
        try:
            channel = await self._open(player)
            async with self._calls.turn():
                await channel.send(**parts, nonce=nonce_for(player, key))
        except (discord.Forbidden, discord.NotFound) as error:
            if error.code in _CLOSED:
                raise DmsClosed(error.text) from error
            raise refusal(error) from error

    async def _open(self, player: int) -> discord.DMChannel:
        try:
            async with self._calls.turn():
                return await self._client.create_dm(discord.Object(player))
        except OSError as error:
            raise Undeliverable(str(error)) from error  # Whatever became of the call, no message went out.
