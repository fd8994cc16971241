"""Delivering a slow answer, as an edit or a follow-up, after the bot has deferred (told Discord to wait).

Discord's documentation leaves open whether a card may bring uploads when it is a follow-up, or when it replaces
a classic message. If Discord refuses, the card goes without them, and an edit then adds them.
"""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from http import HTTPStatus

import discord

from bot.discord_ui.rendering.message import Rendered

log = logging.getLogger(__name__)

_Sent = discord.InteractionMessage | discord.WebhookMessage


@dataclass(frozen=True)
class LateAnswer:
    interaction: discord.Interaction
    message: Rendered
    without_uploads: Callable[[], Awaitable[Rendered]]
    hidden: bool  # Whether it is ephemeral, if it is sent as a new message.

    async def replace_original(self) -> None:
        """If Discord will not have that message changed, the answer is sent as a new one."""
        try:
            await self._deliver(lambda message: self.interaction.edit_original_response(**message.to_edit()))
        except discord.HTTPException as error:
            if error.status != HTTPStatus.BAD_REQUEST:
                raise
            log.warning("Discord refused an edit, so the answer goes in a new message: %s", error)
            await self.follow_up()

    async def follow_up(self) -> None:
        followup = self.interaction.followup
        await self._deliver(
            lambda message: followup.send(**message.to_send(), ephemeral=self.hidden, wait=True)
        )

    async def _deliver(self, put: Callable[[Rendered], Awaitable[_Sent]]) -> None:
        try:
            await put(self.message)
        except discord.HTTPException as error:
            if not (error.status == HTTPStatus.BAD_REQUEST and self.message.is_card and self.message.uploads):
                raise
            log.info("Discord refused a card with uploads, so they follow in an edit: %s", error)
            sent = await put(await self.without_uploads())
            await sent.edit(**self.message.to_edit())
