"""What a reply is made of, from top to bottom. Each front end has its own way to show each kind."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from bot.host.replies.spans import Code, Rich, joined
from puzzles.controls import Rows


@dataclass(frozen=True)
class Heading:
    """A title, followed by details that matter less."""

    title: Rich
    details: Sequence[Rich] = ()


@dataclass(frozen=True)
class Text:
    content: Rich


@dataclass(frozen=True)
class Note:
    """Small print."""

    content: Rich


@dataclass(frozen=True)
class Gap:
    """Space between two parts of a message."""


@dataclass(frozen=True)
class Row:
    rank: int
    cells: Sequence[Rich]
    medal: str = ""  # It stands in place of the rank.

    @property
    def line(self) -> Rich:
        return self.medal or Code(f"{self.rank:>2}"), " ", joined(" · ", self.cells)


@dataclass(frozen=True)
class Table:
    rows: Sequence[Row]


@dataclass(frozen=True)
class Picture:
    """It is drawn on demand in another process, so `draw` must pickle.

    `diagram` gives the same in monospaced text, for where pictures cannot be shown.
    """

    draw: Callable[[], bytes]
    alt: str
    diagram: Callable[[], str]
    name: str = "board.png"

    @classmethod
    def already_drawn(cls, image: bytes, diagram: str, name: str = "board.png") -> "Picture":
        return cls(draw=partial(bytes, image), alt=diagram, diagram=lambda: diagram, name=name)


@dataclass(frozen=True)
class Controls:
    """Rows of buttons and menus."""

    rows: Rows


@dataclass(frozen=True)
class File:
    name: str
    content: bytes


Words = Heading | Text | Note | Gap | Table
"""The blocks that are read as lines of text."""

Block = Words | Picture | Controls | File
