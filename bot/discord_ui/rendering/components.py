"""Discord's components as JSON. Building them from discord.py's items would only slow each move."""

from typing import Any

import discord
from discord import ComponentType, ui

from bot.commands.dispatch import control_id
from bot.host.messages import Reply
from bot.host.replies.blocks import Controls
from puzzles.controls import MOST_IN_A_ROW, Button, Menu, in_rows

Component = dict[str, Any]


def text_display(text: str) -> Component:
    return {"type": ComponentType.text_display.value, "content": text}


def gallery(name: str, alt: str | None) -> Component:
    item = {"media": {"url": f"attachment://{name}"}, "description": alt}
    return {"type": ComponentType.media_gallery.value, "items": [item]}


def file(name: str) -> Component:
    return {"type": ComponentType.file.value, "file": {"url": f"attachment://{name}"}}


class RowWriter:
    """Writes the controls of one reply, each with an id of its own."""

    def __init__(self, reply: Reply) -> None:
        self._reply = reply
        self._ids: set[str] = set()

    def rows(self, controls: Controls) -> list[Component]:
        """A row that is too long for Discord, such as one with a button for each puzzle, goes on in the next."""
        return [
            {"type": ComponentType.action_row.value, "components": list(map(self._control, row))}
            for long_row in controls.rows
            for row in in_rows(long_row, MOST_IN_A_ROW)
        ]

    def _control(self, control: Button | Menu) -> Component:
        custom_id = control_id(self._reply, control.action)
        while custom_id in self._ids:  # Discord wants different ids even for controls that do the same.
            custom_id = custom_id.replace("|", "| ", 1)
        self._ids.add(custom_id)
        return _button(control, custom_id) if isinstance(control, Button) else _select(control, custom_id)


def _button(button: Button, custom_id: str) -> Component:
    return {
        "type": ComponentType.button.value,
        "custom_id": custom_id,
        "label": button.label,
        "style": discord.ButtonStyle[button.style].value,
        "disabled": button.disabled,
    }


def _select(menu: Menu, custom_id: str) -> Component:
    return {
        "type": ComponentType.string_select.value,
        "custom_id": custom_id,
        "placeholder": menu.placeholder,
        "options": [{"label": c.label[:100], "value": c.value, "default": c.picked} for c in menu.choices],
        "min_values": menu.least,
        "required": menu.least > 0,  # In a form, Discord refuses a required menu that allows no pick.
        "max_values": min(menu.most, len(menu.choices)),
    }


class DrawnView(ui.View):
    """A view that is only drawn. Clicks are routed by their ids, so they outlive this process."""

    def __init__(self, components: list[Component], is_v2: bool) -> None:
        super().__init__(timeout=None)
        self._components = components
        self._is_v2 = is_v2
        self.stop()

    def to_components(self) -> list[Component]:
        return self._components

    def has_components_v2(self) -> bool:
        """discord.py sets the message's flag from this."""
        return self._is_v2
