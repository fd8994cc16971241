"""How many requests may be in progress at once: in all, for one player, and for one server.

Each request holds a place until it is answered.
"""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import takewhile

log = logging.getLogger(__name__)

STUCK_SECONDS = 10
"""An ordinary answer takes a fraction of a second. One that is this old may be waiting for something dead."""

HUNG_SECONDS = 45
"""A request that is this old is cancelled as soon as its place is needed."""

_CROWDED = 0.8


@dataclass(frozen=True)
class _Place:
    player: int
    space: int
    taken_at: float


class Capacity:
    """A quiet bot lets one server have most of the places. The last fifth are kept for the others."""

    def __init__(self, places: int, for_a_player: int) -> None:
        self._places = places
        self._for_a_player = for_a_player
        self.in_progress: dict[asyncio.Task[object], _Place] = {}  # Oldest first.
        self._of_player = Counter[int]()
        self._of_space = Counter[int]()

    def admits(self, player: int, space: int) -> bool:
        self.cancel_hung_requests(player, space)
        return self._has_room(player, space)

    @contextmanager
    def place(self, player: int, space: int) -> Iterator[None]:
        """Hold a place for the current task."""
        task = asyncio.current_task()
        assert task
        self.in_progress[task] = _Place(player, space, time.monotonic())
        self._of_player[player] += 1
        self._of_space[space] += 1
        try:
            yield
        finally:
            self._release(task)

    def is_stuck(self) -> bool:
        """Whether so many requests are stuck that others are being turned away, or soon will be."""
        return len(self._older_than(STUCK_SECONDS)) >= self._places * _CROWDED

    def _has_room(self, player: int, space: int) -> bool:
        if len(self.in_progress) >= self._places or self._of_player[player] >= self._for_a_player:
            return False
        is_crowded = len(self.in_progress) >= self._places * _CROWDED
        return not (is_crowded and self._of_space[space] >= self._places // 2)

    def _older_than(self, seconds: float) -> list[asyncio.Task[object]]:
        since = time.monotonic() - seconds
        return list(takewhile(lambda task: self.in_progress[task].taken_at <= since, self.in_progress))

    def cancel_hung_requests(self, player: int, space: int) -> None:
        """Make room for this player if there is none. Until then old requests run on, since a few take minutes."""
        if self._has_room(player, space):
            return
        hung = self._older_than(HUNG_SECONDS)
        if self._of_player[player] >= self._for_a_player:
            hung = [task for task in hung if self.in_progress[task].player == player]
        if hung:
            log.warning("Cancelling %d requests that have had no answer for %d s", len(hung), HUNG_SECONDS)
        for task in hung:
            task.cancel()
            self._release(task)

    def _release(self, task: asyncio.Task[object]) -> None:
        if place := self.in_progress.pop(task, None):
            count_down(self._of_player, place.player)
            count_down(self._of_space, place.space)


def count_down(counts: Counter[int], key: int) -> None:
    """A count that reaches zero is dropped, so that the counter does not grow for ever."""
    counts[key] -= 1
    if not counts[key]:
        del counts[key]
