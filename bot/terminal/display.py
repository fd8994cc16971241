"""Replies as terminal text."""

import gzip
import re
from datetime import UTC, datetime

from rich.text import Text

from bot.host.messages import Reply
from puzzles.text import MARKUP, plain

_STYLES = {"bold": "bold", "code": "cyan", "block": "yellow", "struck": "dim strike", "small": "dim"}


def full_text(reply: Reply) -> str:
    """A reply's Markdown, with its board drawn in text and its text files written out."""
    blocks = [reply.picture.diagram()] if reply.picture else []
    blocks += [
        (gzip.decompress(data) if name.endswith(".gz") else data).decode()
        for name, data in reply.files.items()
    ]
    return "\n".join(
        [
            re.sub(r"(?<!\\)<t:(\d+):\w>", _local_time, f"{reply.aside}\n{reply.text}".strip()),
            *(f"```\n{block}\n```" for n, block in enumerate(blocks) if block not in "".join(blocks[:n])),
        ]
    )


def _local_time(found: re.Match[str]) -> str:
    return datetime.fromtimestamp(int(found[1]), UTC).astimezone().strftime("%Y-%m-%d %H:%M %Z")


def styled(text: str) -> Text:
    result, done = Text(), 0
    for found in MARKUP.finditer(text):
        result.append(text[done : found.start()])
        result.append(plain(found[0]), _STYLES.get(found.lastgroup or ""))
        done = found.end()
    return result.append(text[done:])
