"""Replies as terminal text."""

import gzip
from datetime import UTC, datetime

from rich.text import Text as Styled

from bot.host.messages import Reply
from bot.host.replies.blocks import Block, File, Gap, Heading, Note, Picture, Table, Text
from bot.host.replies.spans import (
    Bold,
    Channel,
    Code,
    CommandLine,
    Markup,
    Member,
    Quoted,
    Rich,
    Role,
    Time,
    Verbatim,
    joined,
)
from puzzles.text import MARKUP, literal, plain, quote

_STYLES = {"bold": "bold", "code": "cyan", "block": "yellow", "struck": "dim strike", "small": "dim"}


def shown(reply: Reply) -> Styled:
    """A reply's words, then its picture drawn in text, then its files. The terminal has no controls."""
    lines = [Styled(reply.aside)] if reply.aside else []
    for block in reply.blocks:
        lines += _lines(block)
    written = ""
    for text in map(_monospaced_text, reply.blocks):
        if text not in written:  # A file may hold nothing that the diagram does not.
            lines.append(Styled(text, _STYLES["block"]))
            written += text
    return Styled("\n").join(lines)


def _lines(block: Block) -> list[Styled]:
    match block:
        case Heading(title, details):
            return [styled(joined(" · ", [Bold(title), *details]))]
        case Text(content):
            line = styled(content)
            return [line] if line else []
        case Note(content):
            return [_in_style(content, "small")]
        case Table(rows):
            return [styled(row.line) for row in rows]
        case Gap():
            return [Styled()]
    return []


def _monospaced_text(block: Block) -> str:
    """The monospaced text that a block holds, if any."""
    match block:
        case Picture():
            return block.diagram()
        case File(name, content):
            return (gzip.decompress(content) if name.endswith(".gz") else content).decode()
    return ""


def styled(rich: Rich) -> Styled:
    match rich:
        case str():
            return Styled(rich)
        case tuple():
            return Styled().join(map(styled, rich))
        case Markup(text):
            return _from_markup(text)
        case Bold(content):
            return _in_style(content, "bold")
        case Verbatim(text):
            return Styled(plain(literal(text)))
        case CommandLine(line):
            return _in_style(f"/{line}", "code")
        case Code(text):
            return _in_style(text, "code")
        case Quoted(text, limit):
            return _from_markup(quote(text, limit))
        case Time(millis):
            local = datetime.fromtimestamp(millis // 1000, UTC).astimezone()
            return Styled(local.strftime("%Y-%m-%d %H:%M %Z"))
        case Member(id) | Role(id):
            return Styled(f"@{id}")
        case Channel(id):
            return Styled(f"#{id}")
    raise TypeError(f"{rich!r} is not a span")


def _in_style(content: Rich, style: str) -> Styled:
    text = styled(content)
    text.stylize(_STYLES[style])
    return text


def _from_markup(text: str) -> Styled:
    result = Styled()
    done = 0
    for found in MARKUP.finditer(text):
        result.append(text[done : found.start()])
        result.append(plain(found[0]), _STYLES.get(found.lastgroup or ""))
        done = found.end()
    return result.append(text[done:])
