"""Commands typed as ordinary messages: after a mention, in a DM, or after the prefix."""

import asyncio
import re
from functools import partial

import discord

from bot.commands import dispatch
from bot.commands.progress import reporting
from bot.config import DiscordSettings
from bot.discord_ui.inbound.attachments import download
from bot.discord_ui.inbound.membership import membership_of
from bot.discord_ui.rendering.render import render
from bot.discord_ui.rendering.server_language import chosen_locale
from bot.host import Host
from bot.host.messages import Reply, Request
from bot.host.replies.blocks import Text
from bot.parsing.line import SLASH_KEYS
from puzzles.i18n import speaking
from puzzles.text import tidy

REFUSAL_SECONDS = 30
"""In a server, a refusal is deleted after this long, to keep the channel tidy."""


def command_line(message: discord.Message, bot_id: int, settings: DiscordSettings) -> str | None:
    """The command in a message, or None if the message is not meant for the bot."""
    text = message.content
    if message.author.bot or message.is_system():
        return None
    own_role = message.guild and message.guild.self_role  # Discord's picker offers it beside the bot.
    names = f"!?{bot_id}|&{own_role.id}" if own_role else f"!?{bot_id}"
    if mention := re.match(rf"\s*<@(?:{names})>[,:]?", text):
        return text[mention.end() :]
    if not text and own_role in message.role_mentions:
        return (
            ""  # Without the Message Content intent, Discord may withhold its words. This gets the home card.
        )
    if message.guild is None:
        return text.removeprefix(settings.prefix)
    line = _after_prefix(text, settings.prefix) if settings.message_content else ""
    return line if dispatch.language_of(line) else None  # Other bots may share the prefix.


def _after_prefix(text: str, prefix: str) -> str:
    """Empty if the text has no prefix. A Japanese keyboard types it full-width, and types `・` for a slash."""
    if text.startswith(prefix) or tidy(text[: len(prefix)]) == prefix:
        return text[len(prefix) :]
    is_a_list = "\n" in text  # `・` is also the usual bullet.
    return text if text.startswith(tuple(SLASH_KEYS)) and not is_a_list else ""


def _permissions(message: discord.Message) -> discord.Permissions:
    """Where they are not known, as in a thread that is not in the cache, the answer is simply tried."""
    if isinstance(message.channel, discord.PartialMessageable) or not (message.guild and message.guild.me):
        return discord.Permissions.all()
    return message.channel.permissions_for(message.guild.me)


def may_answer(message: discord.Message) -> bool:
    allowed = _permissions(message)
    return (
        allowed.send_messages_in_threads
        if isinstance(message.channel, discord.Thread)
        else allowed.send_messages
    )


async def handle(client: discord.Client, host: Host, message: discord.Message, line: str) -> None:
    author = message.author
    # A message does not say what its author's language is, so the command's name stands in for that.
    language = chosen_locale(message.guild) or dispatch.language_of(line)
    request = Request(
        id=str(message.id),
        space=message.guild.id if message.guild else author.id,
        player=author.id,
        name=author.display_name,
        channel=message.channel.id,
        parent=getattr(message.channel, "parent_id", 0),
        locale="" if message.guild else language,
        public_locale=language if message.guild else "",
        exposed=message.guild is not None,
        manager=isinstance(author, discord.Member) and author.guild_permissions.manage_guild,
        membership=membership_of(author),
        fetch=partial(
            download, client, [(file.filename, file.url, file.size) for file in message.attachments]
        ),
    )
    progress_notes: list[discord.Message] = []

    async def show_progress(text: str) -> None:
        if progress_notes:
            await progress_notes[0].edit(content=text)
        else:
            progress_notes.append(await message.channel.send(text))

    task = asyncio.create_task(
        dispatch.typed(host, request, line, {"file": "attached"} if message.attachments else {})
    )
    reply = await reporting(request, task, show_progress)
    with speaking(request.audience.language):  # The task set the language for itself alone.
        await answer(host, message, reply)
    for note in progress_notes:
        await note.delete()


async def answer(host: Host, message: discord.Message, reply: Reply) -> None:
    allowed = _permissions(message)
    reply.blocks.insert(0, Text(reply.aside))  # A typed command has no private way to be answered.
    parts = (await render(host, reply, allowed.attach_files)).to_send()
    if message.guild and not reply.ok and not reply.controls:  # One with buttons stays to be used.
        parts["delete_after"] = REFUSAL_SECONDS
    if message.guild and allowed.read_message_history:
        parts["reference"] = message.to_reference(fail_if_not_exists=False)
    # While two processes overlap, both answer. The nonce makes Discord keep one.
    await message.channel.send(**parts, nonce=message.id)
