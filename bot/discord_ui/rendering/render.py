"""A `Reply` as a Discord message, inside Discord's limits.

There are two layouts. A classic message is text, then files, then buttons. A card mixes them in any order.
"""

from bot.discord_ui.rendering.cards import card
from bot.discord_ui.rendering.components import RowWriter
from bot.discord_ui.rendering.message import Rendered, Upload
from bot.discord_ui.rendering.text_limits import fenced, fit
from bot.host import Host
from bot.host.messages import Reply
from bot.host.replies.blocks import Controls

CONTENT_LIMIT = 2000
_ALT_LIMIT = 1000


async def render(host: Host, reply: Reply, may_attach: bool, replaces_a_card: bool = False) -> Rendered:
    """Discord never turns a card back into a classic message, so what replaces one is a card too."""
    image = await _paint(host, reply) if may_attach else None
    lay_out = card if reply.card or replaces_a_card else _classic
    return lay_out(reply, image, may_attach)


async def _paint(host: Host, reply: Reply) -> Upload | None:
    picture = reply.picture
    if picture and (image := await host.painter.paint(picture.draw)):
        return Upload(picture.name, image, picture.alt[:_ALT_LIMIT] or None)
    return None


def _classic(reply: Reply, image: Upload | None, may_attach: bool) -> Rendered:
    """The words, then the picture and files, then the controls."""
    text = reply.text
    if not image and reply.picture:
        text += "\n" + fenced(reply.picture.diagram())
    [content], files = fit([text], reply.files, CONTENT_LIMIT, may_attach)

    writer = RowWriter(reply)
    rows = [row for block in reply.blocks if isinstance(block, Controls) for row in writer.rows(block)]
    uploads = [image] if image else []
    uploads += [Upload(name, data) for name, data in files.items()]
    return Rendered(content, rows, uploads)
