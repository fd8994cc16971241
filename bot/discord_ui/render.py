"""A `Reply` as the parts of a Discord message, inside Discord's limits."""

import asyncio
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import discord
from discord import ui

from bot.commands.dispatch import control_id
from bot.host.messages import Form, Reply
from puzzles.controls import Button, Menu
from puzzles.i18n import _
from puzzles.text import plain

CONTENT_LIMIT = 2000


@dataclass(frozen=True)
class Rendered:
    content: str
    files: list[discord.File]
    view: ui.View

    def to_send(self) -> dict[str, Any]:
        return {"content": self.content, "files": self.files, "view": self.view}

    def to_edit(self) -> dict[str, Any]:
        return {"content": self.content, "attachments": self.files, "view": self.view}


async def render(reply: Reply, may_attach: bool) -> Rendered:
    text, picture = reply.text, reply.picture
    files = []
    if picture and may_attach and (image := await asyncio.to_thread(picture.draw)):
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
    return Rendered(text, files, _view(reply))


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


def _view(reply: Reply) -> ui.View:
    view = ui.View(timeout=None)
    used = set()
    for number, row in enumerate(row for row in reply.controls if row):
        for control in row:
            custom_id = control_id(reply, control.action)
            while custom_id in used:  # Discord wants different ids even for controls that do the same.
                custom_id = custom_id.replace("|", "| ", 1)
            used.add(custom_id)
            view.add_item(_item(control, custom_id, number))
    # A stopped view is only drawn. Clicks are routed by their ids, so they outlive this process.
    view.stop()
    return view


def _item(control: Button | Menu, custom_id: str, row: int) -> ui.Item[Any]:
    if isinstance(control, Button):
        style = discord.ButtonStyle[control.style]
        return ui.Button(
            label=control.label, custom_id=custom_id, style=style, disabled=control.disabled, row=row
        )
    options = [
        discord.SelectOption(label=c.label[:100], value=c.value, default=c.picked) for c in control.choices
    ]
    return ui.Select(
        custom_id=custom_id,
        placeholder=control.placeholder,
        options=options,
        min_values=control.least,
        max_values=min(control.most, len(options)),
        row=row,
    )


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
