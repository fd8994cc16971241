"""One of each kind of message, posted in a channel so that an owner can see what Discord makes of them.

They come from a bot of their own on a scratch database, so they touch no real game, and their controls are off.
"""

import tempfile
from collections.abc import AsyncIterator, Awaitable
from dataclasses import replace
from uuid import uuid4

import discord

from bot.commands import dispatch
from bot.config import Settings, StorageSettings
from bot.discord_ui.rendering.components import Component
from bot.discord_ui.rendering.message import Rendered
from bot.discord_ui.rendering.render import render
from bot.features.calendar import days
from bot.features.daily import lineup, post_text
from bot.features.servers import settings
from bot.host import Host, open_host
from bot.host.messages import Reply, Request
from bot.host.replies.blocks import Text
from puzzles.registry import BUILT_IN

Finding = tuple[str, bool, str]

_COMMANDS = {
    "home card": ["/play"],
    **{f"{puzzle} board": [f"/{puzzle} hard"] for puzzle in sorted(BUILT_IN)},
    "finished board": ["/hanoi disks:2", "/move AB AC BC"],
    "replay": ["/review"],
    "board with a file": ["/dance habanero"],
    "lesson": ["/learn coins"],
    "leaderboard": ["/leaderboard"],
    "statistics": ["/stats"],
    "race lobby": ["/race"],
    "contest": ["/contest create name:Sample rounds:hanoi"],
    "settings panel": ["/setup status"],
    "question": ["/mydata erase"],
    "command list": ["/help commands"],
}
# It is within the limit in characters, but not in bytes.
_LONG_JAPANESE = "\n".join(["これは長い日本語の見本です。" * 7] * 40)


async def post_all(client: discord.Client, channel: int) -> AsyncIterator[Finding]:
    place = client.get_channel(channel)
    if not isinstance(place, discord.TextChannel | discord.Thread):
        yield "channel", False, f"the bot is in no server that has a text channel with the id {channel}."
        return
    with tempfile.TemporaryDirectory() as folder:
        async with open_host(Settings(storage=StorageSettings(database=f"{folder}/samples.db"))) as host:
            replies = await _replies(host, place.guild.id, channel)
            messages = {
                name: _switched_off(await render(host, reply, True)) for name, reply in replies.items()
            }

    client.allowed_mentions = discord.AllowedMentions.none()
    sent: dict[str, discord.Message] = {}

    async def send(name: str) -> None:
        sent[name] = await place.send(**messages[name].to_send())

    for name in messages:
        yield await _tried(name, send(name))
    changes = {
        "new picture": ("hanoi board", "finished board"),
        "change of layout": ("question", "hanoi board"),
    }
    for name, (before, after) in changes.items():
        if before in sent:
            yield await _tried(name, sent[before].edit(**messages[after].to_edit()))
    yield await _tried("history", anext(place.history(limit=len(messages)), None))


async def _replies(host: Host, space: int, channel: int) -> dict[str, Reply]:
    server, today = await settings.get(host.store.read, space), await days.today(host, space)
    await lineup.make(host, "samples", server, today, today.day)
    replies = {"daily post": await post_text.compose(host, server, today, role=0)}
    for name, lines in _COMMANDS.items():
        for line in lines:
            request = Request(uuid4().hex, space, player=1, name="Sample", channel=channel, manager=True)
            replies[name] = await dispatch.typed(host, request, line)
    return replies | {"long Japanese text": Reply.of(Text(_LONG_JAPANESE), card=True)}


def _switched_off(message: Rendered) -> Rendered:
    def off(part: Component) -> Component:
        if "components" in part:
            return part | {"components": list(map(off, part["components"]))}
        return part | {"disabled": True} if "custom_id" in part else part

    return replace(message, components=list(map(off, message.components)))


async def _tried(name: str, call: Awaitable[object]) -> Finding:
    try:
        await call
    except discord.HTTPException as error:
        return name, False, f"Discord refused it: {error}"
    return name, True, "Discord took it."
