"""One fake coin: who is still suspected, and the best weighing, from counts of suspects alone.

Where the fake's weight is not told, each suspect could at first be heavy or light. The first tilt gives each a
direction: a coin on the pan that sank can only be heavy, and one on the pan that rose can only be light.
"""

from dataclasses import dataclass
from functools import cached_property

from puzzles.coins.rules.scale import Pans, World
from puzzles.coins.solver.knowledge import Knowledge, weighings_for


@dataclass(frozen=True)
class OneFake(Knowledge):
    @cached_property
    def suspects(self) -> tuple[frozenset[int], frozenset[int]]:
        """The coins that could be a heavy fake, and those that could be a light one."""
        everyone = frozenset(range(1, self.setup.coins + 1))
        heavy = everyone if "heavy" in self.setup.weights else frozenset()
        light = everyone if "light" in self.setup.weights else frozenset()
        for weighing in self.history:
            left, right = frozenset(weighing.left), frozenset(weighing.right)
            if weighing.result == "=":
                heavy = heavy - left - right
                light = light - left - right
            else:
                sank, rose = (left, right) if weighing.result == ">" else (right, left)
                heavy &= sank
                light &= rose
        return heavy, light

    @cached_property
    def _genuine(self) -> list[int]:
        return sorted(set(range(1, self.setup.total + 1)).difference(*self.suspects))

    def worlds(self, most: int) -> list[World]:
        heavy, light = self.suspects
        worlds = [World((coin,), "heavy") for coin in sorted(heavy)[:most]]
        worlds += [World((coin,), "light") for coin in sorted(light)[: most - len(worlds)]]
        return worlds

    def count(self) -> int:
        heavy, light = self.suspects
        return len(heavy | light) if self.setup.kind == "odd" else len(heavy) + len(light)

    def marks(self) -> dict[int, str]:
        heavy, light = self.suspects
        marks = dict.fromkeys(self._genuine, "genuine")
        if len(heavy | light) == 1:
            return marks | dict.fromkeys(heavy | light, "fake")
        return marks | dict.fromkeys(heavy - light, "heavy") | dict.fromkeys(light - heavy, "light")

    def needed(self) -> int | None:
        heavy, light = self.suspects
        suspects = len(heavy | light)
        if self.count() <= 1:
            return 0
        if heavy and light and suspects <= 2 and not self._genuine:
            # With no third coin to compare, one heavy coin looks just like the other being light.
            return None
        if heavy & light:
            return self._needed_before_a_tilt(suspects, has_genuine=bool(self._genuine))
        return weighings_for(suspects)

    def _needed_before_a_tilt(self, coins: int, has_genuine: bool) -> int:
        """k weighings serve (3^k - 1)/2 coins of unknown direction, given a genuine coin to pad a pan."""
        if not has_genuine:
            coins += 1  # They serve one coin fewer.
        if self.setup.kind == "odd":
            coins -= 1  # They serve one more: the direction is not asked, so one coin need never be weighed.
        return weighings_for(2 * coins + 1)

    def can_finish(self, budget: int) -> bool:
        needed = self.needed()
        return needed is not None and needed <= budget

    def best(self, budget: int) -> Pans | None:
        heavy, light = self.suspects
        if not self.needed() or not self.can_finish(budget):
            return None
        if heavy & light:
            return self._first_tilt(sorted(heavy))
        return self._into_thirds(sorted(heavy), sorted(light))

    def _into_thirds(self, heavy: list[int], light: list[int]) -> Pans:
        """Deal pairs of like suspects to the pans, one coin to each, until each pan holds a third of them all."""
        third = (self.count() + 1) // 3
        left: list[int] = []
        right: list[int] = []
        for alike in (heavy, light):
            pairs = min(third - len(left), len(alike) // 2)
            left += alike[:pairs]
            right += alike[pairs : 2 * pairs]
        if not left:  # There was no pair: one heavy suspect is left, and one light.
            return (heavy[0],), (self._genuine[0],)
        return tuple(sorted(left)), tuple(sorted(right))

    def _first_tilt(self, suspects: list[int]) -> Pans:
        """The best weighing while no suspect has a direction. All that matters is how many of them to weigh."""
        total = len(suspects)

        def cost(count: int) -> tuple[int, int, int]:
            """Fewest weighings first, then no need of padding, then nearest to two thirds of the suspects."""
            after_a_tilt = weighings_for(count)
            after_a_balance = self._needed_before_a_tilt(total - count, has_genuine=True)
            return max(after_a_tilt, after_a_balance), count % 2, abs(3 * count - 2 * total)

        # With no genuine coin to pad a pan, the count must be even, and must leave a suspect aside.
        counts = range(1, total + 1) if self._genuine else range(2, total, 2)
        weighed = suspects[: min(counts, key=cost)]
        if len(weighed) % 2 == 1:
            weighed.append(self._genuine[0])
        half = len(weighed) // 2
        return tuple(weighed[:half]), tuple(sorted(weighed[half:]))
