"""What goes into the host, a `Request`, and what comes out, a `Reply`."""

import hashlib
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from bot.host.replies import control_ids, markdown
from bot.host.replies.blocks import Block, Controls, File, Picture, Words
from bot.host.replies.control_ids import Pin
from bot.runtime.task_queue import Owner
from bot.store.records import Game
from puzzles.controls import Button, Rows
from puzzles.i18n import supported

TERMINAL = 0
"""The terminal's space. A server's space is its id, and a player's DMs have the player's id."""


@dataclass(frozen=True)
class Audience:
    """Who sees a reply, and so its language. It is settled before any slow work, because a deferral fixes it."""

    private: bool = True
    language: str = "en"


class Membership:
    """A player's roles in a server. This one has none. The Discord front end supplies the real one."""

    def holds(self, role: int) -> bool:
        return False

    def may_make_roles(self) -> bool:
        return False

    def may_give(self, role: int) -> bool:
        """Whether the player could give this role to somebody by hand."""
        return False


@dataclass
class Request:
    """A front end makes one. A command gets a copy that the dispatcher has completed, and only reads it."""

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
    quiet: bool = False  # Every answer here is private.
    manager: bool = False
    pin: Pin | None = None
    progress: str = ""  # What to tell the player if the answer is slow.
    fetch: Callable[[str], Awaitable[list[bytes]]] | None = None  # Gets the files that a file option names.
    audience: Audience = Audience()
    game: Game | None = None  # The one that the request is about, if settling the audience found it.
    membership: Membership = field(default_factory=Membership, compare=False)

    def audience_for(self, private: bool) -> Audience:
        """A private answer is in the player's language, and a public one in the server's."""
        if private or self.quiet:
            return Audience(private=True, language=supported(self.locale or self.public_locale))
        return Audience(private=False, language=self.public_language)

    def settle(self, audience: Audience, progress: str) -> None:
        """The dispatcher calls this once, so that a front end that has to defer knows how."""
        self.audience = audience
        self.progress = progress

    @property
    def owner(self) -> Owner:
        """Who the workers are working for, when they work on this request."""
        return Owner(self.player, self.space)

    @property
    def public_language(self) -> str:
        return supported(self.public_locale or self.locale)

    @property
    def in_discord(self) -> bool:
        return self.space != TERMINAL

    @property
    def in_server(self) -> bool:
        return self.space not in (TERMINAL, self.player)

    @property
    def may_organise(self) -> bool:
        """Whoever is at the terminal owns its database."""
        return not self.in_discord or (self.manager and self.in_server)

    @property
    def can_tap(self) -> bool:
        """Whether the player will see a reply's buttons and menus."""
        return self.in_discord


Summary = Callable[[], dict[str, Any]]
"""Gives the `game` object of `chat --json`. It is a function because only the terminal needs it."""


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    text: str = ""
    long: bool = False
    required: bool = True
    example: str = ""  # It shows while the field is empty.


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
    aside_steps: Sequence[Button] = ()  # The buttons under `aside`.
    form: Form | None = None
    summary: Summary | None = None
    standings: list[dict[str, Any]] | None = None  # A leaderboard's rows, for `chat --json`.
    card: bool = False  # Its blocks keep their order. Otherwise the words come first.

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
