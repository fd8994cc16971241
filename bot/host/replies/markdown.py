"""Blocks and spans in Discord's Markdown. No other module of the host or of a feature writes it.

It lies here, and not in the Discord front end, because `Reply.text` is Markdown.
"""

from collections.abc import Iterable

from bot.host.replies.blocks import Gap, Heading, Note, Table, Text, Words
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
from puzzles.text import literal, quote

_TIME_STYLES = {"full": "f", "clock": "t", "relative": "R"}


def of_blocks(blocks: Iterable[Words]) -> str:
    return "\n".join(line for block in blocks for line in _lines(block))


def _lines(block: Words) -> list[str]:
    match block:
        case Text(content):
            line = of_spans(content)
            return [line] if line else []
        case Heading(title, details):
            return [of_spans(joined(" · ", [Bold(title), *details]))]
        case Note(content):
            return [f"-# {of_spans(content)}"]
        case Table(rows):
            return [of_spans(row.line) for row in rows]
        case Gap():
            return [""]


def of_spans(rich: Rich) -> str:
    match rich:
        case str():
            return rich
        case tuple():
            return "".join(map(of_spans, rich))
        case Markup(text):
            return text
        case Bold(content):
            return f"**{of_spans(content)}**"
        case Verbatim(text):
            return literal(text)
        case CommandLine(line):
            return f"`/{line}`"
        case Code(text):
            return f"`{text}`"
        case Quoted(text, limit):
            return quote(text, limit)
        case Time(millis, style):
            return f"<t:{millis // 1000}:{_TIME_STYLES[style]}>"
        case Member(id):
            return f"<@{id}>"
        case Channel(id):
            return f"<#{id}>"
        case Role(id):
            return f"<@&{id}>"
    raise TypeError(f"{rich!r} is not a span")
