"""The block plan, which sorts any number of coins into heavier and lighter with at most three a pan.

Cut the coins into blocks. A block's decision tree either sorts it, or shows with a weighing to spare that
its coins are all alike. The spare weighing later compares it with a sorted coin, or with another such block.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files

from puzzles.coins.scale import RESULTS, Coins, Pans

COSTS = {14: 9, 11: 7, 9: 6, 6: 4, 4: 3, 1: 1}  # By size of block. Other sizes do no better than sums.


@dataclass(frozen=True, eq=False)
class Tree:
    cost: int  # The worst case from here, counting the later comparison of a block that is all alike.
    places: tuple[int, ...] = ()  # Places in the block: the left pan, then the right. A leaf has none.
    branches: tuple["Tree", ...] = ()  # In the order of RESULTS.


SORTED, ALIKE = Tree(0), Tree(1)


@cache
def tree(size: int) -> Tree:
    """trees.json lists nodes in preorder: `abcd` weighs a and b against c and d, `.` is SORTED, `~` is ALIKE."""

    def read(words: Iterator[str]) -> Tree:
        word = next(words)
        if word in ".~":
            return SORTED if word == "." else ALIKE
        branches = (read(words), read(words), read(words))
        places = tuple(ord(letter) - ord("a") for letter in word)
        return Tree(1 + max(branch.cost for branch in branches), places, branches)

    if size == 1:
        return ALIKE
    trees = json.loads(files(__package__).joinpath("trees.json").read_bytes())
    return read(iter(trees[str(size)].split()))


@cache
def sizes(coins: int, largest_block: int = max(COSTS)) -> tuple[int, ...]:
    """The cheapest way to cut so many coins into blocks, largest first."""
    cuts: list[tuple[int, tuple[int, ...]]] = [(0, ())]
    for count in range(1, coins + 1):
        options = [
            (price + cuts[count - size][0], (size, *cuts[count - size][1]))
            for size, price in COSTS.items()
            if size <= min(count, largest_block)
        ]
        cuts.append(min(options))
    return tuple(sorted(cuts[coins][1], reverse=True))


@cache
def cost(coins: int, largest_block: int) -> int:
    """The plan's worst case with blocks no larger than that."""
    return Plan.start(tuple(range(1, coins + 1)), largest_block=largest_block).remaining


@dataclass(frozen=True, eq=False)
class Plan:
    """A point in the plan. Once it is over, every coin is sorted or all of them are known to be alike."""

    blocks: tuple[Coins, ...]  # Still to be sorted, the current one first.
    alike: Coins  # One coin of each block that was all alike and is still to be compared.
    anchor: int | None  # A coin that is sorted.
    node: Tree | None = None  # How far the current block has come, once it is begun.

    @staticmethod
    def start(coins: Coins, anchor: int | None = None, largest_block: int = max(COSTS)) -> "Plan":
        blocks = []
        for size in sizes(len(coins), largest_block):
            blocks.append(coins[:size])
            coins = coins[size:]
        singles = tuple(block[0] for block in blocks if len(block) == 1)
        return Plan(tuple(block for block in blocks if len(block) > 1), singles, anchor)

    @property
    def remaining(self) -> int:
        """The weighings that are sure to be enough. Each step lowers it."""
        if not self.blocks:
            return max(0, len(self.alike) - (self.anchor is None))
        current = self.node.cost if self.node else COSTS[len(self.blocks[0])]
        return current + sum(COSTS[len(block)] for block in self.blocks[1:]) + len(self.alike)

    @property
    def pans(self) -> Pans | None:
        """The next weighing, or None when the plan is over."""
        if self.blocks:
            coins = tuple(self.blocks[0][place] for place in self._node.places)
            return coins[: len(coins) // 2], coins[len(coins) // 2 :]
        if not self.remaining:
            return None
        return (self.alike[0] if self.anchor is None else self.anchor,), (self.alike[-1],)

    def after(self, result: str) -> "Plan":
        if not self.blocks:
            if self.anchor is None and result != "=":  # A tilt sorts both blocks.
                return Plan((), self.alike[1:-1], self.alike[0])
            return replace(self, alike=self.alike[:-1])
        node, coin = self._node.branches[RESULTS.index(result)], self.blocks[0][0]
        if node is SORTED:
            return Plan(self.blocks[1:], self.alike, coin)
        if node is ALIKE:
            return Plan(self.blocks[1:], (*self.alike, coin), self.anchor)
        return replace(self, node=node)

    @property
    def _node(self) -> Tree:
        return self.node or tree(len(self.blocks[0]))
