"""Any number of fakes among too many coins to list the candidates, with at most three coins a pan.

A weighing is a cardinality constraint, so a SAT solver can say which worlds fit. Hints follow the block plan.
"""

from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from puzzles.coins import clusters, route
from puzzles.coins.blocks import Plan
from puzzles.coins.knowledge import Knowledge
from puzzles.coins.scale import Pans, World

MOST_COINS = 100
FIRST_TURN = 2000  # In conflicts. Turns must grow: the solver forgets much of what it learnt in between.


@dataclass(frozen=True)
class Marathon(Knowledge):
    def worlds(self, most: int) -> list[World]:
        """Ruling one direction out can be far harder than finding worlds in the other, so they take turns."""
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
                if fits:
                    model = solver.get_model()
                    found.append(World(tuple(coin for coin in coins if model[coin - 1] > 0), weight))
                    solver.add_clause([-model[coin - 1] for coin in coins])
                elif fits is None:
                    turn *= 2
                if fits is not False:
                    searches.append((weight, solver))
        return found

    def count(self) -> int | None:
        setup, known = self.setup, self._known
        if known.waiting or (setup.spare and setup.kind == "mystery"):
            return None
        return sum(
            ways
            for heavier, ways in known.sizes().items()
            for weight in setup.weights
            if (heavier if weight == "heavy" else setup.coins - heavier) in setup.fakes
        )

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
        return route.follow(self.setup, self.history)

    @cached_property
    def _is_settled(self) -> bool:
        return len(self.worlds(2)) < 2

    def _has_room_for(self, weight: str) -> bool:
        """Adding up the fewest fakes of each cluster is easy here, and can take a SAT solver for ever."""
        sizes = self._known.sizes()
        fakes = (size if weight == "heavy" else self.setup.total - size for size in sizes)
        return any(count in self.setup.fakes for count in fakes)

    def _constrain(self, solver: Any, weight: str) -> Any:
        """Variable n says that coin n is fake."""
        coins = list(range(1, self.setup.coins + 1))
        solver.add_clause(coins)
        if self.setup.majority:
            solver.add_atmost(coins, self.setup.fakes[-1])
        if self.setup.spare:
            solver.add_clause([-self.setup.total])
        for weighing in self.history:
            fewer, more = weighing.left, weighing.right
            if (weighing.result == ">") == (weight == "heavy"):
                fewer, more = more, fewer
            # The fakes on one pan and the genuine coins on the other: a panful if the two balance.
            literals = [*fewer, *(-coin for coin in more)]
            if weighing.result == "=":
                solver.add_atmost(literals, len(more))
                solver.add_atmost([-literal for literal in literals], len(more))
            else:
                solver.add_atmost(literals, len(more) - 1)
        return solver
