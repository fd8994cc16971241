"""The queue of tasks that wait for a worker. Whoever has used the workers least lately goes first."""

import time
from collections import Counter, deque
from concurrent.futures import Future
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

from bot.runtime.process import Task

REMEMBERED_SECONDS = 60


@dataclass(frozen=True)
class Owner:
    """Who a task is for: a player or a background job, and the space that they are in."""

    who: object
    space: int | None = None


class Kind(IntEnum):
    """Among owners who have used the workers about equally, tasks are taken in this order."""

    MOVE = 0  # A player is in the middle of a game, perhaps on the clock.
    ORDINARY = 1
    LONG = 2  # It is expected, or has turned out, to need more than a moment.


@dataclass(eq=False)
class Ticket:
    """A task in the queue, and the future through which its caller gets the result."""

    owner: Owner
    task: Task
    kind: Kind
    answer: Future[Any] = field(default_factory=Future)


class TaskQueue:
    def __init__(self) -> None:
        self.waiting: list[Ticket] = []
        self._uses = deque[tuple[float, Owner, int]]()  # When each ended, for whom, and its milliseconds.
        self._used = Counter[object]()  # Their sums, for each player and each space.

    def take(self, only_short: bool) -> Ticket | None:
        """Of those with an equal claim, the first to come is taken."""
        self._forget_old_uses()
        eligible = [ticket for ticket in self.waiting if not (only_short and ticket.kind is Kind.LONG)]
        if not eligible:
            return None
        ticket = min(eligible, key=self._priority_of)
        self.waiting.remove(ticket)
        return ticket

    def _priority_of(self, ticket: Ticket) -> tuple[int, Kind]:
        whole_seconds_used = sum(self._used[key] // 1000 for key in _accounts(ticket.owner))
        return whole_seconds_used, ticket.kind

    def note_use(self, owner: Owner, seconds: float) -> None:
        millis = round(seconds * 1000)
        if millis:
            self._uses.append((time.monotonic(), owner, millis))
            for key in _accounts(owner):
                self._used[key] += millis

    def _forget_old_uses(self) -> None:
        while self._uses and self._uses[0][0] < time.monotonic() - REMEMBERED_SECONDS:
            _ended, owner, millis = self._uses.popleft()
            for key in _accounts(owner):
                self._used[key] -= millis
                if not self._used[key]:
                    del self._used[key]


def _accounts(owner: Owner) -> list[object]:
    """A space's use counts against all its members, so that a server gains nothing by its numbers."""
    return [("who", owner.who), ("space", owner.space)]
