"""The solver's strategy from a position, with a branch for every result. It grows only where it is looked at."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from puzzles.coins import judge
from puzzles.coins.knowledge import Knowledge
from puzzles.coins.scale import Pans, World

_LEFT_TO_RIGHT = ">=<"


@dataclass(frozen=True, eq=False)
class Tree:
    known: Knowledge
    budget: int  # The solver must be able to finish within this.

    @cached_property
    def answer(self) -> World | None:
        """The answer, at a leaf."""
        return judge.proved(self.known)

    @cached_property
    def pans(self) -> Pans:
        """The weighing, anywhere else."""
        pans = self.known.best(self.budget)
        assert pans, "A solver that can finish from a position can finish from all that follow."
        return pans

    @cached_property
    def branches(self) -> dict[str, "Tree"]:
        """By result."""
        after = {} if self.answer else judge.branches(self.known, self.pans)
        return {result: Tree(after[result], self.budget - 1) for result in _LEFT_TO_RIGHT if result in after}

    @cached_property
    def height(self) -> int:
        """The most weighings that it takes. This grows the whole tree."""
        return max((1 + branch.height for branch in self.branches.values()), default=0)

    def hardest_line(self) -> Iterator["Tree"]:
        """The weighings that are made against the devious scale."""
        node = self
        while not node.answer:
            yield node
            node = node.branches[judge.devious(node.known, node.pans, node.budget - 1)]
