"""Delivering a slow answer, as an edit or a follow-up, after the bot has deferred (told Discord to wait).

Discord's documentation leaves open whether a card may bring uploads when it is a follow-up, or when it replaces
a classic message. If Discord refuses any message with uploads, it goes without them, and an edit then adds them.
"""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from http import HTTPStatus

import discord

from bot.discord_ui.rendering.message import Rendered

log = logging.getLogger(__name__)

_Sent = discord.InteractionMessage | discord.WebhookMessage
_ANSWERED_ALREADY = 40060  # One of Discord's error codes.


def is_about_the_message(error: discord.HTTPException) -> bool:
    """Whether Discord objects to what was sent, so that something else may still get through."""
    is_refused = error.status in (HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    return is_refused and error.code != _ANSWERED_ALREADY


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
            is_placeholder = self.interaction.message is None  # A follow-up would only be another edit of it.
            if is_placeholder or not is_about_the_message(error):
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
            if not (is_about_the_message(error) and self.message.uploads):
                raise
            log.info("Discord refused a message with uploads, so they follow in an edit: %s", error)
            sent = await put(await self.without_uploads())
            try:
                await sent.edit(**self.message.to_edit())
            except discord.HTTPException as again:
                log.warning("Discord refused the uploads again, so the answer stays as text: %s", again)
