"""The solver's strategy from a position, with a branch for every result. It grows only where it is looked at."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from puzzles.coins.rules.scale import Pans, World
from puzzles.coins.solver import judge
from puzzles.coins.solver.knowledge import Knowledge

_LEFT_TO_RIGHT = ">=<"


@dataclass(frozen=True, eq=False)
class StrategyTree:
    known: Knowledge
    budget: int  # The solver must be able to finish within this.

    @cached_property
    def answer(self) -> World | None:
        """The answer, if it is proved by now."""
        return judge.proved(self.known)

    @cached_property
    def pans(self) -> Pans:
        """The weighing to make while there is no answer."""
        pans = self.known.best(self.budget)
        assert pans, "A solver that can finish from a position can finish from all that follow."
        return pans

    @cached_property
    def branches(self) -> dict[str, "StrategyTree"]:
        """The rest of the strategy, for each result that the weighing can have."""
        after = {} if self.answer else judge.branches(self.known, self.pans)
        return {
            result: StrategyTree(after[result], self.budget - 1)
            for result in _LEFT_TO_RIGHT
            if result in after
        }

    @cached_property
    def height(self) -> int:
        """The most weighings that it takes. This grows the whole tree."""
        return max((1 + branch.height for branch in self.branches.values()), default=0)

    def hardest_line(self) -> Iterator["StrategyTree"]:
        """The weighings that are made against the devious scale."""
        node = self
        while not node.answer:
            yield node
            node = node.branches[judge.devious_result(node.known, node.pans, node.budget - 1)]
