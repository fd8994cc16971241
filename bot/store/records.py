"""The rows that go in and out of the store. Times are milliseconds since 1970."""

import secrets
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from bot.store.database import Sql

Write = Callable[[Sql], Awaitable[None]]
"""Something more to write, in the same commit as an event."""

_last_id = 0


def new_id(now: int) -> int:
    """A 63-bit id that rises with time. Its random part keeps processes, and restored backups, apart."""
    global _last_id
    by_the_clock = now << 20 | secrets.randbits(20)
    after_the_last = _last_id + 1 + secrets.randbits(8)
    _last_id = max(by_the_clock, after_the_last)
    return _last_id


@dataclass(frozen=True)
class Instance:
    """One particular puzzle, such as one grid with its words."""

    id: int
    puzzle: str
    body: str  # JSON
    fingerprint: str = ""  # The same for two instances of which one would give the other away.
    sealed_until: int = 0  # When ranked play on it ends, or 0 if it has none.
    code: str = ""
    submission: int = 0  # Set if a member set it.
    held_until: int = 0
    """Set if the clock jumped ahead while it was sealed. The seal lasts at least this long."""


@dataclass(frozen=True)
class Game:
    instance: Instance
    id: int
    space: int
    player: int
    name: str  # The player's.
    mode: str  # The name of a `Mode`.
    level: str  # Empty for free play.
    private: bool
    day: str  # Empty unless the instance is some day's puzzle.
    started_at: int
    moved_at: int = 0
    state: str = ""  # JSON: the snapshot after the last event.
    status: str = "open"
    version: int = 0  # The number of events.
    channel: int = 0  # Set if the game belongs to a channel.
    choices: str = ""  # JSON: the options that it was asked for with, besides its level.
    deadline: int = 0  # Set if it stops counting before its instance is unsealed.
    seen: bool = False  # It is on a member's puzzle that its player had seen before, so it earns no rank.
    supplied: bool = False  # Its player chose the instance: by a paste, a file, a code or position options.

    @property
    def puzzle(self) -> str:
        return self.instance.puzzle

    @property
    def is_open(self) -> bool:
        return self.status == "open"

    @property
    def is_untouched(self) -> bool:
        """Whether its start is its only event."""
        return self.version == 1

    @property
    def millis(self) -> int:
        """How long it had been played for at its last move."""
        return self.moved_at - self.started_at


@dataclass(frozen=True)
class Event:
    """One entry in a game's log."""

    request: str
    actor: int
    move: str
    outcome: str = ""


@dataclass(frozen=True)
class Change:
    """An event, and the game as the event leaves it."""

    game: Game
    event: Event
    also: Sequence[Write] = ()

    @property
    def is_start(self) -> bool:
        return self.game.version == 1
