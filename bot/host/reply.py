"""What comes out of the host: a list of blocks, and what a front end should do with it."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from bot.host import control_ids, markdown
from bot.host.blocks import Block, Controls, File, Picture, Text, Words
from bot.host.control_ids import Pin
from bot.host.spans import Markup, Rich
from puzzles.controls import Button, Rows
from puzzles.errors import Illegal, Refusal
from puzzles.i18n import _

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


@dataclass
class Reply:
    """Make one with `Reply.of(blocks)`. `text`, `picture`, `controls` and `files` read the blocks of one kind."""

    blocks: list[Block] = field(default_factory=list)
    ok: bool = True
    private: bool = False
    pin: Pin | None = None  # What the controls act on.
    in_place: bool = False  # Replaces the message that was clicked.
    aside: str = ""  # For the player alone, beside a message that others may see.
    form: Form | None = None
    summary: Summary | None = None
    standings: list[dict[str, Any]] | None = None  # A leaderboard's rows, for `chat --json`.
    card: bool = False  # Its blocks keep their order, in one frame. Otherwise the words come first.

    @classmethod
    def of(cls, *blocks: Block, **delivery: Any) -> "Reply":
        """`delivery` is any of the other fields, such as `pin` or `in_place`."""
        return cls(list(blocks), **delivery)

    @property
    def text(self) -> str:
        """The words, in Discord's Markdown."""
        return markdown.of_blocks([block for block in self.blocks if isinstance(block, Words)])

    @property
    def picture(self) -> Picture | None:
        return next((block for block in self.blocks if isinstance(block, Picture)), None)

    @property
    def controls(self) -> Rows:
        """With each control's action as text."""
        rows = [row for block in self.blocks if isinstance(block, Controls) for row in block.rows]
        return [[replace(each, action=control_ids.spelled(each.action)) for each in row] for row in rows]

    @property
    def files(self) -> dict[str, bytes]:
        return {block.name: block.content for block in self.blocks if isinstance(block, File)}

    def remove_controls(self) -> None:
        self.blocks = [block for block in self.blocks if not isinstance(block, Controls)]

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


def not_in_public() -> Refused:
    return Refused(_("That answer is private, and this channel is not. Use the slash command."))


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
