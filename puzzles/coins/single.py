"""One fake coin: who is still suspected, and the best weighing, from counts of suspects alone."""

from dataclasses import dataclass
from functools import cached_property

from puzzles.coins.knowledge import Knowledge, thirds
from puzzles.coins.scale import Pans, World


@dataclass(frozen=True)
class Suspects(Knowledge):
    @cached_property
    def _suspects(self) -> tuple[frozenset[int], frozenset[int]]:
        """The coins that could be a heavy fake, and those that could be a light one."""
        everyone = frozenset(range(1, self.setup.coins + 1))
        heavy, light = (
            everyone if weight in self.setup.weights else frozenset() for weight in ("heavy", "light")
        )
        for weighing in self.history:
            left, right = frozenset(weighing.left), frozenset(weighing.right)
            if weighing.result == "=":
                heavy, light = heavy - left - right, light - left - right
            else:
                low, high = (left, right) if weighing.result == ">" else (right, left)
                heavy, light = heavy & low, light & high
        return heavy, light

    @cached_property
    def _genuine(self) -> list[int]:
        return sorted(set(range(1, self.setup.total + 1)).difference(*self._suspects))

    def worlds(self, most: int) -> list[World]:
        heavy, light = self._suspects
        return [
            World((coin,), weight)
            for weight, coins in (("heavy", heavy), ("light", light))
            for coin in sorted(coins)
        ][:most]

    def count(self) -> int:
        heavy, light = self._suspects
        return len(heavy | light) if self.setup.kind == "odd" else len(heavy) + len(light)

    def marks(self) -> dict[int, str]:
        heavy, light = self._suspects
        marks = dict.fromkeys(self._genuine, "genuine")
        if len(heavy | light) == 1:
            return marks | dict.fromkeys(heavy | light, "fake")
        return marks | dict.fromkeys(heavy - light, "heavy") | dict.fromkeys(light - heavy, "light")

    def needed(self) -> int | None:
        heavy, light = self._suspects
        suspects = len(heavy | light)
        if self.count() <= 1:
            return 0
        if heavy and light and suspects <= 2 and not self._genuine:
            return None
        return self._unsorted(suspects, bool(self._genuine)) if heavy & light else thirds(suspects)

    def _unsorted(self, coins: int, padded: bool) -> int:
        """For coins of unknown direction, k weighings serve (3^k - 1)/2.

        That is one fewer with no genuine coin to pad a pan, and one more if the direction is not asked.
        """
        return thirds(2 * (coins + (not padded) - (self.setup.kind == "odd")) + 1)

    def can_finish(self, budget: int) -> bool:
        needed = self.needed()
        return needed is not None and needed <= budget

    def best(self, budget: int) -> Pans | None:
        heavy, light = self._suspects
        if not self.needed() or not self.can_finish(budget):
            return None
        if heavy & light:
            return self._first_tilt(sorted(heavy))
        # Split pairs of like suspects between the pans, until each pan holds a third of them all.
        left: list[int] = []
        right: list[int] = []
        for alike in (sorted(heavy), sorted(light)):
            pairs = min((self.count() + 1) // 3 - len(left), len(alike) // 2)
            left += alike[:pairs]
            right += alike[pairs : 2 * pairs]
        return (tuple(sorted(left)), tuple(sorted(right))) if left else ((min(heavy),), (self._genuine[0],))

    def _first_tilt(self, unknown: list[int]) -> Pans:
        """A tilt leaves the weighed coins, each with a direction; a balance leaves the rest."""
        size = len(unknown)
        count = min(
            (n for n in range(1, size + 1) if self._genuine or (n % 2 == 0 and n < size)),
            key=lambda n: (max(thirds(n), self._unsorted(size - n, True)), n % 2, abs(3 * n - 2 * size)),
        )
        weighed = unknown[:count] + self._genuine[: count % 2]
        return tuple(weighed[: len(weighed) // 2]), tuple(sorted(weighed[len(weighed) // 2 :]))
