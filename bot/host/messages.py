"""What goes into the host, and what comes out. Text is Discord's Markdown."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any, TypeVar

from puzzles.controls import Rows
from puzzles.i18n import language, supported

T = TypeVar("T")

TERMINAL = 0
"""The terminal's space. A server's is its id, and a player's DMs have the player's id."""


@dataclass(frozen=True)
class Pin:
    """The game that a control belongs to, and the version that was showing (None for any)."""

    game: int
    version: int | None = None


@dataclass
class Request:
    id: str
    space: int
    player: int
    name: str
    channel: int = 0
    parent: int = 0  # The channel above, in a thread.
    message: int = 0  # The one that was clicked.
    locale: str = ""  # The player's, where it is known.
    public_locale: str = ""  # The server's.
    exposed: bool = False  # Typed in a public channel, where no answer can be private.
    play_in: Sequence[str] = ()  # The channels for public play, if this is not one of them.
    quiet: bool = False  # In a channel where the server allows no public play.
    manager: bool = False
    pin: Pin | None = None
    private: bool = True  # Set by the host before slow work, for a front end that must defer.
    progress: str = ""  # Set by the host before work that is slow enough to need a word.
    fetch: Callable[[str], Awaitable[list[bytes]]] | None = None  # Gets the files that a file option names.

    def answer_in(self, private: bool) -> None:
        """From here on, speak the player's language in private and the server's in public."""
        mine = self.locale if private or self.quiet else ""
        language.set(supported(mine or self.public_locale or self.locale))

    @property
    def in_discord(self) -> bool:
        return self.space != TERMINAL

    @property
    def in_server(self) -> bool:
        return self.space not in (TERMINAL, self.player)


@dataclass(frozen=True)
class Picture:
    """Drawn on demand in another process, so `draw` must pickle. `diagram` stands in where pictures cannot be shown."""

    draw: Callable[[], bytes]
    alt: str
    diagram: Callable[[], str]
    name: str = "board.png"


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
    action: str
    fields: tuple[Field, ...]


@dataclass
class Reply:
    text: str
    ok: bool = True
    private: bool = False
    picture: Picture | None = None
    controls: Rows = ()
    pin: Pin | None = None  # What the controls act on.
    in_place: bool = False  # Replaces the message that was clicked.
    aside: str = ""  # For the player alone, beside a message that others may see.
    form: Form | None = None
    files: dict[str, bytes] = field(default_factory=dict)
    summary: Callable[[], dict[str, Any]] | None = None  # Only the terminal asks for it.

    @property
    def game(self) -> dict[str, Any] | None:
        return self.summary() if self.summary else None


def slip(text: str, summary: Callable[[], dict[str, Any]] | None = None) -> Reply:
    return Reply(text, ok=False, private=True, summary=summary)


async def reporting(request: Request, task: asyncio.Task[T], tell: Callable[[str], Awaitable[object]]) -> T:
    """Wait for a task, telling the player every few seconds how long its slow work has taken."""
    for seconds in count(1):
        if (await asyncio.wait([task], timeout=1))[0]:
            break
        if request.progress and seconds % 3 == 1:
            with suppress(Exception):  # A lost progress note must not lose the answer.
                await tell(f"{request.progress} {seconds} s")
    return task.result()
