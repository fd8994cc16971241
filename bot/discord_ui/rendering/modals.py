"""A `Form` as a Discord modal, and the answers that come back."""

from collections.abc import Mapping
from typing import Any

import discord
from discord import ui

from bot.host.messages import Form


def modal(form: Form) -> ui.Modal:
    dialog = ui.Modal(title=form.title[:45], custom_id=form.action)
    for field in form.fields:
        box: ui.TextInput[Any] = ui.TextInput(
            custom_id=field.name,
            style=discord.TextStyle.paragraph if field.long else discord.TextStyle.short,
            default=field.text if 0 < len(field.text) <= 4000 else None,
            required=field.required,
            placeholder=field.example[:100] or None,
        )
        dialog.add_item(ui.Label(text=field.label[:45], component=box))
    dialog.stop()
    return dialog


def answers(submission: Mapping[str, Any]) -> dict[str, Any]:
    """By field. Each input comes inside a label or a row, and a modal's plain text has none."""
    inputs: list[Mapping[str, Any]] = []
    for holder in submission.get("components", []):
        inputs += [holder["component"]] if "component" in holder else holder.get("components", [])
    return {field["custom_id"]: _answer_in(field) for field in inputs}


def _answer_in(field: Mapping[str, Any]) -> Any:
    """What was picked from a list is joined by commas, as it is for a menu on a message."""
    return ",".join(field.get("values") or []) or field.get("value") or ""
