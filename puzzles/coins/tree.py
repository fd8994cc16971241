"""The solver's whole strategy from a position, with a branch for every result that can happen."""

from dataclasses import dataclass, field

from puzzles.coins import judge
from puzzles.coins.knowledge import Knowledge
from puzzles.coins.scale import Pans

_LEFT_TO_RIGHT = ">=<"


@dataclass(frozen=True, eq=False)
class Tree:
    known: Knowledge
    pans: Pans = ((), ())  # Empty once the answer is proved.
    branches: dict[str, "Tree"] = field(default_factory=dict)  # By result.

    @property
    def height(self) -> int:
        """The most weighings that it takes."""
        return max((1 + branch.height for branch in self.branches.values()), default=0)


def grow(known: Knowledge, budget: int) -> Tree:
    """The solver must be able to finish within the budget."""
    if judge.proved(known):
        return Tree(known)
    pans = known.best(budget)
    assert pans, "A solver that can finish from a position can finish from all that follow."
    after = judge.branches(known, pans)
    branches = {result: grow(after[result], budget - 1) for result in _LEFT_TO_RIGHT if result in after}
    return Tree(known, pans, branches)
