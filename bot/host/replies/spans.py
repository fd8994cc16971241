"""The pieces of a line of text. Each says what it is, and a front end decides how to write it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from puzzles.i18n import catalogue, language


class Span:
    """A piece of a line that is more than plain words."""


Rich = str | Span | tuple["Rich", ...]
"""Plain words of our own, a span, or several of those in a row."""


@dataclass(frozen=True)
class Bold(Span):
    content: Rich


@dataclass(frozen=True)
class Code(Span):
    text: str


@dataclass(frozen=True)
class CommandLine(Span):
    """A command that the reader could type, without its slash."""

    line: str


@dataclass(frozen=True)
class Verbatim(Span):
    """A member's own text, such as their name. It always shows as written, and pings nobody."""

    text: str


@dataclass(frozen=True)
class Quoted(Span):
    """A member's own text as a quotation, cut to a limit."""

    text: str
    limit: int = 40


@dataclass(frozen=True)
class Time(Span):
    """A moment, which each reader sees in their own zone."""

    millis: int
    style: Literal["full", "clock", "relative"] = "full"


@dataclass(frozen=True)
class Member(Span):
    id: int
    ping: bool = False  # Whether they are notified, in a message that the bot sends of its own accord.


@dataclass(frozen=True)
class Channel(Span):
    id: int


@dataclass(frozen=True)
class Role(Span):
    id: int


@dataclass(frozen=True)
class Markup(Span):
    """Text that arrives marked up, as a puzzle's does. `puzzles.text.MARKUP` lists the marks."""

    text: str


def joined(separator: str, parts: Iterable[Rich]) -> Rich:
    """Like `str.join`, leaving out the parts that are empty."""
    spans: list[Rich] = []
    for part in filter(None, parts):
        spans += [separator, part]
    return tuple(spans[1:])


def unbroken(*parts: Rich) -> Rich:
    """With spaces between them at which a line does not break."""
    return joined("\N{NO-BREAK SPACE}", parts)


def say(message: str, /, **values: Any) -> Rich:
    """Translate a message and fill in its `{named}` fields, which may hold spans.

    A translator must be able to move emphasis around, so a message marks it with double stars,
    and code with backticks. Both become spans here.
    """
    return _filled(catalogue(language.get()).gettext(message), values)


_PIECE = re.compile(
    r"\*\*(?P<bold>.+?)\*\*|`/(?P<command>[^`]+)`|`(?P<code>[^`]+)`|\{(?P<field>\w+)\}|(?P<words>[^*`{]+|\{.+?\}|.)"
)


def _filled(template: str, values: Mapping[str, Any]) -> Rich:
    return tuple(_span_for(piece, values) for piece in _PIECE.finditer(template))


def _span_for(piece: re.Match[str], values: Mapping[str, Any]) -> Rich:
    if piece["bold"]:
        return Bold(_filled(piece["bold"], values))
    if piece["command"]:
        return CommandLine(piece["command"].format(**values))
    if piece["code"]:
        return Code(piece["code"].format(**values))
    if piece["field"]:
        value = values[piece["field"]]
        return value if isinstance(value, Span | tuple) else str(value)
    return piece["words"].format(**values)
