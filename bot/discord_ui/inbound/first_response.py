"""The first response to an interaction, when it is a message. Most moves are answered this way.

discord.py's `send_message` and `edit_message` ask Discord to send the message back, and then parse it, buttons
and all. Nothing here needs it, so this makes the same request through discord.py's own adapter without that.
"""

from typing import Any

import discord
from discord.http import Route
from discord.webhook.async_ import async_context, interaction_message_response_params

from bot.discord_ui.rendering.message import Rendered


async def send(interaction: discord.Interaction, message: Rendered, ephemeral: bool) -> None:
    kind = discord.InteractionResponseType.channel_message
    await _respond(interaction, kind, **message.to_send(), flags=discord.MessageFlags(ephemeral=ephemeral))


async def replace_clicked(interaction: discord.Interaction, message: Rendered) -> None:
    await _respond(interaction, discord.InteractionResponseType.message_update, **message.to_edit())


async def _respond(
    interaction: discord.Interaction, kind: discord.InteractionResponseType, **parts: Any
) -> None:
    body = interaction_message_response_params(
        type=kind.value, allowed_mentions=discord.AllowedMentions.none(), **parts
    )
    route = Route(
        "POST",
        "/interactions/{webhook_id}/{webhook_token}/callback",
        webhook_id=interaction.id,
        webhook_token=interaction.token,
    )
    http = interaction.client.http
    await async_context.get().request(
        route,
        interaction._session,
        payload=body.payload,
        multipart=body.multipart,
        files=body.files,
        proxy=http.proxy,
        proxy_auth=http.proxy_auth,
    )
