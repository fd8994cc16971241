"""Any number of fakes among too many coins to list the candidates, with at most three coins a pan.

A weighing limits how many of some coins can be fake. A SAT solver with such "at most" constraints can therefore
say which worlds fit. Hints follow the block plan.
"""

from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from puzzles.coins.rules.scale import Pans, Weighing, World
from puzzles.coins.solver.knowledge import Knowledge
from puzzles.coins.solver.many_fakes import clusters, plan_tracker
from puzzles.coins.solver.many_fakes.block_plan import Plan

MOST_COINS = 100

# How many conflicts (dead ends) a search may meet before the other one has its turn. Turns must grow, because
# the solver forgets much of what it learnt in between.
FIRST_TURN = 2000


@dataclass(frozen=True)
class Marathon(Knowledge):
    def worlds(self, most: int) -> list[World]:
        """There is a search for heavy fakes and one for light fakes, where the rules allow both.

        Ruling one weight out can be far harder than finding worlds with the other, so the searches take turns.
        """
        from pysat.solvers import Minicard  # type: ignore[import-untyped]

        coins = range(1, self.setup.coins + 1)
        found: list[World] = []
        turn = FIRST_TURN
        with ExitStack() as stack:
            searches = [
                (weight, self._constrain(stack.enter_context(Minicard()), weight))
                for weight in self.setup.weights
                if self._has_room_for(weight)
            ]
            while searches and len(found) < most:
                weight, solver = searches.pop(0)
                solver.conf_budget(turn)
                fits = solver.solve_limited()
                if fits is False:  # This weight has no more worlds.
                    continue
                if fits is None:  # The turn ran out.
                    turn *= 2
                else:
                    model = solver.get_model()
                    fakes = tuple(coin for coin in coins if model[coin - 1] > 0)
                    found.append(World(fakes, weight))
                    solver.add_clause([-model[coin - 1] for coin in coins])  # The next world must differ.
                searches.append((weight, solver))
        return found

    def is_possible(self) -> bool:
        """A marathon's worlds cannot always be counted, so this looks for one."""
        return bool(self.worlds(1))

    def count(self) -> int | None:
        setup = self.setup
        if self._known.waiting or (setup.spare and setup.kind == "mystery"):
            return None
        count = 0
        allowed = setup.fakes
        weights = setup.weights
        for heavier, ways in self._known.sizes.items():
            for weight in weights:
                fakes = heavier if weight == "heavy" else setup.coins - heavier
                if fakes in allowed:
                    count += ways
        return count

    def marks(self) -> dict[int, str]:
        return clusters.marks(self.setup, self._known.heavier, self._known.lighter)

    def can_finish(self, budget: int) -> bool | None:
        if self.setup.is_riddle or budget < 0:
            return False
        if self._plan.remaining <= budget or self._is_settled:
            return True
        if budget == 0 or (self.count() or 0) > 3**budget:
            return False
        return None

    def best(self, budget: int) -> Pans | None:
        return self._plan.pans if self.can_finish(budget) and not self._is_settled else None

    def needed(self) -> int | None:
        if self.setup.is_riddle:
            return None
        return 0 if self._is_settled else self._plan.remaining

    @cached_property
    def _known(self) -> clusters.Clusters:
        return clusters.infer(self.setup, self.history)

    @cached_property
    def _plan(self) -> Plan:
        return plan_tracker.plan_after(self.setup, self.history)

    @cached_property
    def _is_settled(self) -> bool:
        return len(self.worlds(2)) < 2

    def _has_room_for(self, weight: str) -> bool:
        """Whether the clusters allow a legal number of fakes of this weight.

        Adding up the fakes of each cluster is easy here, and can take a SAT solver for ever.
        """
        sizes = self._known.sizes
        fakes = (size if weight == "heavy" else self.setup.total - size for size in sizes)
        allowed = self.setup.fakes
        return any(count in allowed for count in fakes)

    def _constrain(self, solver: Any, weight: str) -> Any:
        """Tell a solver the rules and the weighings. Literal n says that coin n is fake, and -n that it is not."""
        coins = list(range(1, self.setup.coins + 1))
        solver.add_clause(coins)  # At least one is fake.
        if self.setup.majority:
            solver.add_atmost(coins, self.setup.most_fakes)
        if self.setup.spare:
            solver.add_clause([-self.setup.total])
        for weighing in self.history:
            _add_weighing(solver, weighing, weight)
        return solver


def _add_weighing(solver: Any, weighing: Weighing, weight: str) -> None:
    """Count the fakes on one pan together with the genuine coins on the other.

    That makes exactly a panful if the pans have equally many fakes, and less if the first pan has fewer.
    """
    left_sank = weighing.result == ">"
    left_has_more = left_sank if weight == "heavy" else not left_sank
    fewer, more = (weighing.right, weighing.left) if left_has_more else weighing.pans
    panful = len(more)
    counted = [*fewer, *(-coin for coin in more)]
    if weighing.result == "=":
        solver.add_atmost(counted, panful)
        solver.add_atmost([-literal for literal in counted], panful)  # So at least a panful are counted.
    else:
        solver.add_atmost(counted, panful - 1)
