"""What comes out of the host: a list of blocks, and what a front end should do with it."""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar, overload

from bot.host import control_ids, markdown
from bot.host.blocks import Block, Controls, File, Picture, Text, Words
from bot.host.control_ids import Pin
from bot.host.spans import Markup, Rich
from puzzles.controls import Button, Rows
from puzzles.errors import Illegal, Refusal

T = TypeVar("T")

Summary = Callable[[], dict[str, Any]]
"""Gives the `game` object of `chat --json`. It is a function because only the terminal needs it."""


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    text: str = ""
    long: bool = False
    required: bool = True


@dataclass(frozen=True)
class Form:
    title: str
    action: str  # A control's id.
    fields: tuple[Field, ...]


class _Part(Generic[T]):
    """An attribute of a reply that stands for its blocks of one kind, as a property would.

    Unlike a property, it can be a field of a dataclass, and so an argument of `Reply(...)`.
    """

    def __init__(
        self, kind: Any, read: Callable[[list[Any]], T], write: Callable[[T], Iterable[Block]]
    ) -> None:
        self._kind = kind
        self._read = read
        self._write = write

    @overload
    def __get__(self, reply: None, owner: type) -> T: ...
    @overload
    def __get__(self, reply: "Reply", owner: type) -> T: ...
    def __get__(self, reply: "Reply | None", owner: type) -> T | None:
        if reply is None:
            return None  # `dataclass` is asking for the field's default.
        return self._read([block for block in reply.blocks if isinstance(block, self._kind)])

    def __set__(self, reply: "Reply", value: T) -> None:
        reply.blocks = [block for block in reply.blocks if not isinstance(block, self._kind)]
        if value:
            reply.blocks += self._write(value)


def _rows_of(blocks: list[Controls]) -> Rows:
    return [
        [replace(control, action=control_ids.spelled(control.action)) for control in row]
        for block in blocks
        for row in block.rows
    ]


@dataclass
class Reply:
    """Make one with `Reply.of(blocks)`.

    `text`, `picture`, `controls` and `files` are the released way to read and write the same blocks:
    the words as Markdown, and each control's action as text.
    """

    blocks: list[Block] = field(default_factory=list, init=False)
    text: _Part[str] = _Part(Words, markdown.of_blocks, lambda text: [Text(Markup(text))])
    ok: bool = True
    private: bool = False
    picture: _Part[Picture | None] = _Part(
        Picture, lambda found: next(iter(found), None), lambda picture: [picture] if picture else []
    )
    controls: _Part[Rows] = _Part(Controls, _rows_of, lambda rows: [Controls(rows)])
    pin: Pin | None = None  # What the controls act on.
    in_place: bool = False  # Replaces the message that was clicked.
    aside: str = ""  # For the player alone, beside a message that others may see.
    form: Form | None = None
    files: _Part[Mapping[str, bytes]] = _Part(
        File,
        lambda found: {file.name: file.content for file in found},
        lambda files: [File(name, content) for name, content in files.items()],
    )
    summary: Summary | None = None
    standings: list[dict[str, Any]] | None = None  # A leaderboard's rows, for `chat --json`.
    card: bool = False  # Its blocks keep their order, in one frame. Otherwise the words come first.

    @classmethod
    def of(cls, *blocks: Block, **delivery: Any) -> "Reply":
        """`delivery` is any of the other fields, such as `pin` or `in_place`."""
        reply = cls(**delivery)
        reply.blocks += blocks
        return reply

    @property
    def digest(self) -> str:
        """It changes when the words or the controls do, so it tells whether a message needs editing."""
        return hashlib.sha256(f"{self.text} {self.controls}".encode()).hexdigest()[:16]

    @property
    def game(self) -> dict[str, Any] | None:
        return self.summary() if self.summary else None


class Refused(Illegal):
    """A refusal whose reason holds spans, such as a time or a command. It may offer buttons that help."""

    def __init__(self, reason: Rich, *steps: Button) -> None:
        super().__init__(markdown.of_spans(reason))
        self.reason = reason
        self.steps = steps


def slip(reason: Rich, summary: Summary | None = None) -> Reply:
    """The answer to a request that was not carried out. Only the player sees it."""
    return Reply.of(Text(reason), ok=False, private=True, summary=summary)


def slip_for(refusal: Refusal, summary: Summary | None = None) -> Reply:
    reply = slip(reason_of(refusal), summary)
    if isinstance(refusal, Refused) and refusal.steps:
        reply.blocks.append(Controls([refusal.steps]))
    return reply


def reason_of(refusal: Refusal) -> Rich:
    return refusal.reason if isinstance(refusal, Refused) else Markup(str(refusal))
