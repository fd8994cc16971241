"""A message that is ready for Discord, in either layout."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import discord

from bot.discord_ui.rendering.components import Component, DrawnView


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes
    alt: str | None = None


@dataclass(frozen=True)
class Rendered:
    content: str | None  # A card has none: its words are among its components.
    components: list[Component]
    uploads: Sequence[Upload]

    @property
    def is_card(self) -> bool:
        return self.content is None

    def to_send(self) -> dict[str, Any]:
        return {"content": self.content, "files": self._files(), "view": self._view()}

    def to_edit(self) -> dict[str, Any]:
        """Clearing the content and the embeds is what lets a card replace a classic message."""
        return {"content": self.content, "embeds": [], "attachments": self._files(), "view": self._view()}

    def _files(self) -> list[discord.File]:
        """A `discord.File` can be sent only once."""
        return [discord.File(BytesIO(file.content), file.name, description=file.alt) for file in self.uploads]

    def _view(self) -> DrawnView:
        return DrawnView(self.components, is_v2=self.is_card)
