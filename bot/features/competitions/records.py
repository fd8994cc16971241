"""What a competition is made of."""

from dataclasses import dataclass
from typing import ClassVar

from bot.host.times import MINUTE

PLANNED = "planned"
READY = "ready"  # Its puzzles are made.
OVER = "over"
CANCELLED = "cancelled"


@dataclass(frozen=True)
class Round:
    """What was asked for. The puzzle itself is made at the start, or shortly before."""

    puzzle: str
    level: str
    words: str = ""
    members_puzzle: int = 0
    left_out: bool = False  # Its plug-in was removed, or failed, when the puzzle was to be made.


@dataclass(frozen=True, kw_only=True)
class Competition:
    kind: ClassVar[str]
    """Also the name of its job, of its posts and of its games' mode."""

    id: int
    space: int
    channel: int
    request: str  # That made it.
    plan: tuple[Round, ...]
    minutes: int  # On an entrant's clock.
    starts_at: int
    ends_at: int
    state: str = PLANNED
    revision: int = 0  # Goes up at each edit.

    @property
    def is_finished(self) -> bool:
        return self.state in (OVER, CANCELLED)

    def deadline_from(self, now: int) -> int:
        """When a clock that starts now will stop."""
        return min(now + self.minutes * MINUTE, self.ends_at)


@dataclass(frozen=True)
class Entrant:
    player: int
    name: str
    entered_at: int
    deadline: int  # When their clock stops.
    gone: bool  # They left a race.
    gain: int | None  # In rating, if a race was rated for them.
    seen: bool  # They had seen a race's puzzle before, so they are neither ranked nor rated.

    def has_time(self, competition: Competition, now: int) -> bool:
        return competition.state == READY and now <= self.deadline and not self.gone
