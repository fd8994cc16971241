"""A steady rate for each player, with room for a burst."""

from collections import OrderedDict
from collections.abc import Callable


class Throttle:
    def __init__(self, clock: Callable[[], float], per_second: float, burst: int) -> None:
        self._clock, self._per_second, self._burst = clock, per_second, burst
        self._clear_at: OrderedDict[int, float] = (
            OrderedDict()
        )  # When each player's recent commands are paid off.

    def allows(self, player: int) -> bool:
        now = self._clock()
        while self._clear_at and next(iter(self._clear_at.values())) <= now:
            self._clear_at.popitem(last=False)
        owed = max(0, self._clear_at.get(player, now) - now)
        if owed * self._per_second > self._burst - 1:
            return False
        self._clear_at[player] = now + owed + 1 / self._per_second
        self._clear_at.move_to_end(player)
        return True
