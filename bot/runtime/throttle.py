"""A steady rate for each player, with room for a burst."""

from collections import OrderedDict
from collections.abc import Callable

_ROUNDING = 0.001  # Allows for floating-point error in sums of times.


class Throttle:
    """Each command puts its player in debt, and the debt is paid off at a steady rate."""

    def __init__(self, clock: Callable[[], float], per_second: float, burst: int) -> None:
        self._clock = clock
        self._per_second = per_second
        self._burst = burst
        self._clear_at = OrderedDict[int, float]()  # When each player's debt is paid off.
        self._last_look = clock()

    def allows(self, player: int) -> bool:
        """Whether the player may give one more command. If so, it is charged."""
        if self._debt(player) + 1 > self._burst + _ROUNDING:
            return False
        self.charge(player, commands=1)
        return True

    def charge(self, player: int, commands: float) -> None:
        """Heavy work can be charged as several commands. Nobody is held back for more than a burst's worth."""
        debt = min(self._debt(player) + commands, 2 * self._burst)
        self._clear_at[player] = self._last_look + debt / self._per_second
        self._clear_at.move_to_end(player)

    def _debt(self, player: int) -> float:
        now = self._clock()
        if now < self._last_look:  # The clock has been set back, which would multiply every debt.
            self._clear_at.clear()
        self._last_look = now
        while self._clear_at and next(iter(self._clear_at.values())) <= now:
            self._clear_at.popitem(last=False)
        return max(0, self._clear_at.get(player, now) - now) * self._per_second
