"""What a contest is made of."""

from dataclasses import dataclass

from bot.host.times import DAY, MINUTE

MOST_ROUNDS = 12
LONGEST_WINDOW = 14 * DAY
LONGEST_NAME = 50
MOST_UNFINISHED = 10
FURTHEST_START = 366 * DAY

PLANNED = "planned"
READY = "ready"  # Its puzzles are made.
OVER = "over"
CANCELLED = "cancelled"

NEVER = "never"
WEEKLY = "weekly"
MONTHLY = "monthly"


@dataclass(frozen=True)
class Round:
    """What a manager asked for. The puzzle itself is made shortly before the start."""

    puzzle: str
    level: str
    words: str = ""
    members_puzzle: int = 0
    left_out: bool = False  # Its plug-in was removed, or failed, when the puzzle was to be made.


@dataclass(frozen=True)
class Contest:
    id: int
    space: int
    channel: int
    request: str
    name: str
    zone: str
    starts_at: int
    ends_at: int
    minutes: int
    plan: tuple[Round, ...]
    repeats: str
    first_at: int  # The start that repeats are counted from, so that the 31st does not drift to the 28th.
    state: str = PLANNED
    revision: int = 0
    first_skipped: int = 0
    """How much later `first_at` is than was asked, because a clock change skipped that time."""

    @property
    def held_rounds(self) -> list[int]:
        return [number for number, planned in enumerate(self.plan, 1) if not planned.left_out]

    @property
    def window(self) -> int:
        return self.ends_at - self.starts_at

    @property
    def is_finished(self) -> bool:
        return self.state in (OVER, CANCELLED)

    def is_open(self, now: int) -> bool:
        return self.state == READY and self.starts_at <= now < self.ends_at

    def deadline_from(self, now: int) -> int:
        """When a clock that starts now will stop."""
        return min(now + self.minutes * MINUTE, self.ends_at)

    def is_late_start(self, now: int) -> bool:
        return now + self.minutes * MINUTE > self.ends_at


@dataclass(frozen=True)
class Entry:
    """One member's clock."""

    started_at: int
    deadline: int
