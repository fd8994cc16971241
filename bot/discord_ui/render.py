"""A `Reply` as the parts of a Discord message, inside Discord's limits."""

from dataclasses import dataclass
from io import BytesIO
from typing import Any

import discord
from discord import ui

from bot.commands.dispatch import control_id
from bot.host import Host
from bot.host.blocks import Controls
from bot.host.reply import Form, Reply
from puzzles.controls import Button, Menu
from puzzles.i18n import _
from puzzles.text import plain

CONTENT_LIMIT = 2000
_ROW = discord.ComponentType.action_row.value
_BUTTON = discord.ComponentType.button.value
_SELECT = discord.ComponentType.string_select.value


@dataclass(frozen=True)
class Rendered:
    content: str
    files: list[discord.File]
    view: ui.View

    def to_send(self) -> dict[str, Any]:
        return {"content": self.content, "files": self.files, "view": self.view}

    def to_edit(self) -> dict[str, Any]:
        return {"content": self.content, "attachments": self.files, "view": self.view}


async def render(host: Host, reply: Reply, may_attach: bool) -> Rendered:
    text = reply.text
    picture = reply.picture
    files = []
    if picture and may_attach and (image := await host.painter.paint(picture.draw)):
        files.append(discord.File(BytesIO(image), picture.name, description=picture.alt[:1000]))
    elif picture and (diagram := picture.diagram()):
        text += f"\n```\n{diagram}\n```"
    extras = dict(reply.files)
    if _length(text) > CONTENT_LIMIT:
        extras["message.txt"] = plain(text).encode()
    if may_attach:
        files += [discord.File(BytesIO(data), name) for name, data in extras.items()]
    if extras and not may_attach:
        text = _shortened(text, _("-# I need the Attach Files permission here to show the rest."))
    elif _length(text) > CONTENT_LIMIT:
        text = _shortened(text, _("-# The full text is in the attached file."))
    return Rendered(text, files, _Controls(reply))


def _length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2  # The strictest way to count.


def _shortened(text: str, note: str) -> str:
    """Drop a diagram and then the longest lines, such as word lists, until the rest fits."""
    if _length(text + note) >= CONTENT_LIMIT:
        text = text.partition("\n```")[0]
    lines = text.split("\n")
    while _length("\n".join([*lines, note])) > CONTENT_LIMIT:
        lines.remove(max(lines, key=len))
    return "\n".join([*lines, note])


class _Controls(ui.View):
    """A view that is only drawn. Clicks are routed by their ids, so they outlive this process."""

    def __init__(self, reply: Reply) -> None:
        super().__init__(timeout=None)
        self._reply = reply
        self._ids: set[str] = set()
        rows = [row for block in reply.blocks if isinstance(block, Controls) for row in block.rows]
        self._payload = [{"type": _ROW, "components": list(map(self._control, row))} for row in rows if row]
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._payload

    def _control(self, control: Button | Menu) -> dict[str, Any]:
        custom_id = control_id(self._reply, control.action)
        while custom_id in self._ids:  # Discord wants different ids even for controls that do the same.
            custom_id = custom_id.replace("|", "| ", 1)
        self._ids.add(custom_id)
        if isinstance(control, Button):
            style = discord.ButtonStyle[control.style].value
            return {
                "type": _BUTTON,
                "custom_id": custom_id,
                "label": control.label,
                "style": style,
                "disabled": control.disabled,
            }
        return {
            "type": _SELECT,
            "custom_id": custom_id,
            "placeholder": control.placeholder,
            "options": [
                {"label": c.label[:100], "value": c.value, "default": c.picked} for c in control.choices
            ],
            "min_values": control.least,
            "max_values": min(control.most, len(control.choices)),
        }


def modal(form: Form) -> ui.Modal:
    dialog = ui.Modal(title=form.title[:45], custom_id=form.action)
    for field in form.fields:
        box: ui.TextInput[Any] = ui.TextInput(
            custom_id=field.name,
            style=discord.TextStyle.paragraph if field.long else discord.TextStyle.short,
            default=field.text if 0 < len(field.text) <= 4000 else None,
            required=field.required,
        )
        dialog.add_item(ui.Label(text=field.label[:45], component=box))
    dialog.stop()
    return dialog
