"""Replies as terminal text."""

from rich.text import Text

from bot.host.messages import Reply
from puzzles.text import MARKUP, plain

_STYLES = {"bold": "bold", "code": "cyan", "block": "yellow", "struck": "dim strike", "small": "dim"}


def full_text(reply: Reply) -> str:
    """A reply's Markdown, with its board drawn in text and its text files written out."""
    blocks = [reply.picture.diagram()] if reply.picture else []
    blocks += [data.decode() for data in reply.files.values()]
    return "\n".join([reply.text, *(f"```\n{block}\n```" for block in blocks if block)])


def styled(text: str) -> Text:
    result, done = Text(), 0
    for found in MARKUP.finditer(text):
        result.append(text[done : found.start()])
        result.append(plain(found[0]), _STYLES.get(found.lastgroup or ""))
        done = found.end()
    return result.append(text[done:])
