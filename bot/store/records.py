"""The rows that go in and out of the store. Times are milliseconds since 1970."""

import secrets
from dataclasses import dataclass

_last_id = 0


def new_id(now: int) -> int:
    """A 63-bit id that rises with time. Its random part keeps processes, and restored backups, apart."""
    global _last_id
    _last_id = max(_last_id + 1 + secrets.randbits(8), now << 20 | secrets.randbits(20))
    return _last_id


@dataclass(frozen=True)
class Instance:
    id: int
    puzzle: str
    body: str  # JSON
    fingerprint: str = ""
    sealed_until: int = 0
    code: str = ""


@dataclass(frozen=True)
class Game:
    instance: Instance
    id: int
    space: int
    player: int
    name: str  # The player's.
    mode: str  # practice, daily, archive (a past daily), race or shared
    level: str  # Empty for a custom game.
    private: bool
    day: str
    started_at: int
    moved_at: int = 0
    state: str = ""
    status: str = "open"
    version: int = 0
    channel: int = 0  # Of a shared game.

    @property
    def puzzle(self) -> str:
        return self.instance.puzzle

    @property
    def ranked(self) -> bool:
        return self.mode in ("daily", "race")


@dataclass(frozen=True)
class Event:
    request: str
    actor: int
    move: str
    outcome: str = ""


@dataclass(frozen=True)
class Board:
    """A leaderboard: which of a player's results add up to their row."""

    key: str
    mode: str
    puzzle: str = ""  # Empty for all puzzles together.
    days: tuple[str, str] = ("", "9999")  # The first and the last.
    last_games: int | None = None
    best_days: int | None = None


STREAK = Board("streak", "daily")
RATING = Board("rating", "race")


@dataclass(frozen=True)
class Result:
    points: int
    weight: int
    boards: tuple[Board, ...]


@dataclass(frozen=True)
class Change:
    """An event, the game as it leaves it, and the result if it ends the game."""

    game: Game
    event: Event
    result: Result | None = None
    actor_name: str = ""  # To remember, in a shared game.


@dataclass(frozen=True)
class Standing:
    rank: int
    player: int
    name: str
    points: int
    millis: int
    games: int
