"""Five commands a second from one player, with room for a burst."""

from collections import OrderedDict
from collections.abc import Callable

PER_SECOND = 5
BURST = 20


class Throttle:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._clear_at: OrderedDict[int, float] = (
            OrderedDict()
        )  # When each player's recent commands are paid off.

    def allows(self, player: int) -> bool:
        now = self._clock()
        while self._clear_at and next(iter(self._clear_at.values())) <= now:
            self._clear_at.popitem(last=False)
        owed = max(0, self._clear_at.get(player, now) - now)
        if owed * PER_SECOND > BURST - 1:
            return False
        self._clear_at[player] = now + owed + 1 / PER_SECOND
        self._clear_at.move_to_end(player)
        return True
