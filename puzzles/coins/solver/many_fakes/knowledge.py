"""Any number of fakes among at most twelve coins, where every candidate can be listed.

The block plan is sure to finish from any position. A search over the candidates looks for something shorter.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from puzzles.coins.rules.scale import MIRRORED, RESULTS, History, Pans, Setup, World
from puzzles.coins.solver.knowledge import Knowledge, weighings_for
from puzzles.coins.solver.many_fakes import plan_tracker, search
from puzzles.coins.solver.many_fakes.block_plan import Plan
from puzzles.coins.solver.many_fakes.masks import mask, members
from puzzles.coins.solver.many_fakes.search import Masks

# For each result, how the left pan's count of heavy fakes compares with the right's.
_FAKES_ON_THE_LEFT = {"=": np.equal, ">": np.greater, "<": np.less}


@dataclass(frozen=True)
class ManyFakes(Knowledge):
    def worlds(self, most: int) -> list[World]:
        found = [
            World(members(int(fakes)), weight)
            for weight, sets in self._fakes.items()
            for fakes in sets[:most]
        ]
        return found[:most]

    def count(self) -> int:
        return len(self._cases)

    def marks(self) -> dict[int, str]:
        if not self.count():
            return {}
        # The coins that are fake in some candidate of each weight, and those that are fake in every candidate.
        suspects = {weight: int(np.bitwise_or.reduce(sets)) for weight, sets in self._fakes.items()}
        candidates = np.concatenate(list(self._fakes.values()))
        certain = int(np.bitwise_and.reduce(candidates))
        found = {}
        for coin in range(1, self.setup.total + 1):
            weights = [weight for weight, coins in suspects.items() if coins & mask([coin])]
            if not weights:
                found[coin] = "genuine"
            elif certain & mask([coin]):
                found[coin] = "fake"
            elif len(weights) == 1 and self.setup.kind == "mystery":
                found[coin] = weights[0]
        return found

    def can_finish(self, budget: int) -> bool | None:
        if self.setup.is_riddle or budget < weighings_for(self.count()):
            return False
        if self._plan.remaining <= budget:
            return True
        possible = self._solve(budget)
        if possible is None and self._shortest_below(budget) is not None:
            return True  # A bounded search can fail with a large budget and yet succeed with a smaller one.
        return possible

    def best(self, budget: int) -> Pans | None:
        """The first weighing of the shortest strategy known, however generous the budget."""
        needed = self.needed()
        if not needed or needed > budget:
            return None
        if needed == self._plan.remaining and self._splits(self._plan.pans):
            return self._plan.pans
        if self._solve(needed):
            return search.first_weighing(self.setup.total, self._cases, needed)
        return self._plan.pans

    def needed(self) -> int | None:
        if self.setup.is_riddle:
            return None
        planned = self._plan.remaining
        searched = self._shortest_below(planned)
        return planned if searched is None else searched

    def _shortest_below(self, limit: int) -> int | None:
        """The least budget under `limit` for which the search finds a strategy."""
        for budget in range(weighings_for(self.count()), limit):
            if self._solve(budget):
                return budget
        return None

    @cached_property
    def _fakes(self) -> dict[str, Masks]:
        """For each weight, the sets of fakes that fit every weighing."""
        return _fitting_sets(self.setup, self.history)

    @cached_property
    def _cases(self) -> Masks:
        """Each candidate as its heavier coins, which is all that the scale can see."""
        everything = np.uint16((1 << self.setup.total) - 1)
        return np.concatenate(
            [sets if weight == "heavy" else sets ^ everything for weight, sets in self._fakes.items()]
        )

    @cached_property
    def _plan(self) -> Plan:
        return plan_tracker.plan_after(self.setup, self.history)

    def _solve(self, budget: int) -> bool | None:
        return search.solve(self.setup.total, self._cases, budget)

    def _splits(self, pans: Pans | None) -> bool:
        """Whether every result would rule a candidate out.

        The plan knows nothing of the majority, so it may ask for a weighing whose result is known.
        """
        return pans is not None and all(self.after(pans, result).count() < self.count() for result in RESULTS)


@lru_cache(maxsize=256)
def _fitting_sets(setup: Setup, history: History) -> dict[str, Masks]:
    """Those that fitted before the last weighing, less those that it rules out."""
    if not history:
        sets = np.arange(1, 1 << setup.coins, dtype=np.uint16)
        most = max(setup.fakes, default=0)
        return dict.fromkeys(setup.weights, sets[np.bitwise_count(sets) <= most])
    last = history[-1]
    left, right = mask(last.left), mask(last.right)
    fitting = {}
    for weight, sets in _fitting_sets(setup, history[:-1]).items():
        # Light fakes tilt the scale the other way.
        result = last.result if weight == "heavy" else MIRRORED[last.result]
        compare = _FAKES_ON_THE_LEFT[result]
        fitting[weight] = sets[compare(np.bitwise_count(sets & left), np.bitwise_count(sets & right))]
    return fitting
