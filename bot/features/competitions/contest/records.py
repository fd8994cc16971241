"""What a contest has beyond any competition: a name, a window of time, and perhaps a series to belong to."""

from dataclasses import dataclass

from bot.features.competitions.queries import Finder
from bot.features.competitions.records import READY, Competition
from bot.host.times import DAY, MINUTE

MOST_ROUNDS = 12
LONGEST_WINDOW = 14 * DAY
LONGEST_NAME = 50
MOST_UNFINISHED = 10
FURTHEST_START = 366 * DAY

NEVER = "never"
WEEKLY = "weekly"
MONTHLY = "monthly"


@dataclass(frozen=True, kw_only=True)
class Contest(Competition):
    kind = "contest"

    name: str
    zone: str
    repeats: str
    first_at: int  # The start that repeats are counted from, so that the 31st does not drift to the 28th.
    first_skipped: int = 0
    """How much later `first_at` is than was asked, because a clock change skipped that time."""

    @property
    def held_rounds(self) -> list[int]:
        return [number for number, planned in enumerate(self.plan, 1) if not planned.left_out]

    @property
    def window(self) -> int:
        return self.ends_at - self.starts_at

    def is_open(self, now: int) -> bool:
        return self.state == READY and self.starts_at <= now < self.ends_at

    def is_late_start(self, now: int) -> bool:
        return now + self.minutes * MINUTE > self.ends_at


CONTESTS = Finder(Contest)
