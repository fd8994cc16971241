"""A steady rate for each player, with room for a burst."""

from collections import OrderedDict
from collections.abc import Callable

_ROUNDING = 0.001  # Adding fifths of a second to a date is not exact.


class Throttle:
    def __init__(self, clock: Callable[[], float], per_second: float, burst: int) -> None:
        self._clock = clock
        self._per_second = per_second
        self._burst = burst
        self._clear_at = OrderedDict[int, float]()  # When each player's recent commands are paid off.

    def allows(self, player: int) -> bool:
        now = self._clock()
        while self._clear_at and next(iter(self._clear_at.values())) <= now:
            self._clear_at.popitem(last=False)
        owed = max(0, self._clear_at.get(player, now) - now)
        if owed * self._per_second > self._burst - 1 + _ROUNDING:
            return False
        self._clear_at[player] = now + owed + 1 / self._per_second
        self._clear_at.move_to_end(player)
        return True
