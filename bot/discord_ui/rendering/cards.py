"""A `Reply` as a card: a Components V2 message, with the blocks in their order.

It has no container, because that frame would take a seventh of a phone's width.
"""

from bot.discord_ui.rendering import components
from bot.discord_ui.rendering.components import Component, RowWriter
from bot.discord_ui.rendering.message import Rendered, Upload
from bot.discord_ui.rendering.text_limits import fenced, fit
from bot.host.messages import Reply
from bot.host.replies import markdown
from bot.host.replies.blocks import Controls, File, Gap, Picture

TEXT_LIMIT = 4000
MOST_COMPONENTS = 40

_Part = str | Component
"""Text stays a string until all of it has been made to fit."""


def card(reply: Reply, image: Upload | None, may_attach: bool) -> Rendered:
    parts = _parts(reply, image, may_attach)
    texts = [part for part in parts if isinstance(part, str)]
    own_files = reply.files
    fitted, files = fit(texts, own_files, TEXT_LIMIT, may_attach)

    inside = _with_texts(parts, fitted)
    inside += [components.file(name) for name in files if name not in own_files]
    _drop_excess_rows(inside)
    uploads = [image] if image else []
    uploads += [Upload(name, content) for name, content in files.items()]
    return Rendered(None, inside, uploads)


def _parts(reply: Reply, image: Upload | None, may_attach: bool) -> list[_Part]:
    """Words that follow each other make one text. There is always a first text, though it may be blank."""
    parts: list[_Part] = [""]
    writer = RowWriter(reply)

    def write(text: str) -> None:
        if isinstance(parts[-1], str):
            parts[-1] += "\n" + text
        else:
            parts.append(text)

    for block in reply.blocks:
        match block:
            case Picture() if image and block is reply.picture:
                parts.append(components.gallery(image.name, image.alt))
            case Picture():
                write(fenced(block.diagram()))
            case Controls():
                parts += writer.rows(block)
            case File(name):
                parts += [components.file(name)] if may_attach else []
            case Gap():
                write("")
            case _ if words := markdown.of_blocks([block]):
                write(words)
    return parts


def _with_texts(parts: list[_Part], texts: list[str]) -> list[Component]:
    """Put each of `texts` in its place. Discord refuses a blank one."""
    remaining = iter(texts)
    inside = []
    for part in parts:
        if not isinstance(part, str):
            inside.append(part)
        elif text := next(remaining).strip():
            inside.append(components.text_display(text))
    return inside


def _drop_excess_rows(inside: list[Component]) -> None:
    """Discord would refuse the whole card. The fullest row goes, which spares short ones such as Resign's."""
    while sum(map(_count, inside)) > MOST_COMPONENTS:
        inside.remove(max(inside, key=_count))


def _count(component: Component) -> int:
    return 1 + len(component.get("components", ()))
