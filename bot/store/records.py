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
class Game:
    id: int
    space: int
    player: int
    puzzle: str
    mode: str
    level: str
    private: bool
    instance: int
    state: str
    status: str
    version: int
    started_at: int
    moved_at: int
    body: str  # The instance's JSON.
    name: str  # The player's name.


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
    last_games: int | None = None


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


@dataclass(frozen=True)
class Standing:
    rank: int
    player: int
    name: str
    points: int
    millis: int
    games: int
