"""The first response to an interaction, when it is a message. Most moves are answered this way.

discord.py builds the request from objects, writes it in ten pieces, and parses the message that Discord sends back.
That is a third of a move's work. So the first try is one ready-made write, and discord.py makes any second try.
"""

import secrets
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import aiohttp
import discord
from discord import InteractionResponseType
from discord.http import Route, json_or_text

from bot.discord_ui.rendering.message import Rendered

_EPHEMERAL = discord.MessageFlags(ephemeral=True).value
_CARD = discord.MessageFlags(components_v2=True).value


async def send(interaction: discord.Interaction, message: Rendered, ephemeral: bool) -> None:
    data = _data_of(message, flags=_EPHEMERAL if ephemeral else 0)

    async def again() -> object:
        return await interaction.response.send_message(**message.to_send(), ephemeral=ephemeral)

    await _respond(interaction, InteractionResponseType.channel_message, data, message, again)


async def replace_clicked(interaction: discord.Interaction, message: Rendered) -> None:
    data = _data_of(message)
    data["embeds"] = []

    async def again() -> object:
        return await interaction.response.edit_message(**message.to_edit())

    await _respond(interaction, InteractionResponseType.message_update, data, message, again)


def _data_of(message: Rendered, flags: int = 0) -> dict[str, Any]:
    attachments = [
        {"id": number, "filename": upload.name} | ({"description": upload.alt} if upload.alt else {})
        for number, upload in enumerate(message.uploads)
    ]
    flags |= _CARD if message.is_card else 0
    return {
        "content": message.content,
        "components": message.components,
        "attachments": attachments,
        "allowed_mentions": {"parse": []},
        **({"flags": flags} if flags else {}),
    }


async def _respond(
    interaction: discord.Interaction,
    kind: InteractionResponseType,
    data: dict[str, Any],
    message: Rendered,
    again: Callable[[], Awaitable[object]],
) -> None:
    """Raises `HTTPException` if Discord refuses. `again` is for trouble that may pass."""
    url = f"{Route.BASE}/interactions/{interaction.id}/{interaction.token}/callback"
    content_type, body = _encoded({"type": kind.value, "data": data}, message)
    try:
        async with interaction._session.post(
            url, data=body, headers={"Content-Type": content_type}
        ) as answer:
            if answer.ok:
                return
            if (
                answer.status < HTTPStatus.INTERNAL_SERVER_ERROR
                and answer.status != HTTPStatus.TOO_MANY_REQUESTS
            ):
                raise discord.HTTPException(answer, await json_or_text(answer))
    except aiohttp.ClientConnectionError:
        pass
    await again()


def _encoded(payload: dict[str, Any], message: Rendered) -> tuple[str, bytes]:
    """The content type and the body."""
    json = discord.utils._to_json(payload).encode()
    if not message.uploads:
        return "application/json", json
    parts = {'name="payload_json"': json}
    for number, upload in enumerate(message.uploads):
        about = f'name="files[{number}]"; filename="{quote(upload.name)}"\r\nContent-Type: application/octet-stream'
        parts[about] = upload.content
    boundary = secrets.token_hex(16)
    body = b"".join(
        f"--{boundary}\r\nContent-Disposition: form-data; {about}\r\n\r\n".encode() + content + b"\r\n"
        for about, content in parts.items()
    )
    return f"multipart/form-data; boundary={boundary}", body + f"--{boundary}--\r\n".encode()
