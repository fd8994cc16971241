"""The block plan, which sorts any number of coins into heavier and lighter with at most three a pan.

Cut the coins into blocks. A block's decision tree either sorts it, or shows that its coins are all alike and
leaves one weighing over. That weighing later compares the block with a sorted coin, or with another such block.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files

from puzzles.coins.rules.scale import RESULTS, Coins, Pans

# The weighings that a block costs, by its size. Any other size does as well when cut into these.
COSTS = {14: 9, 11: 7, 9: 6, 6: 4, 4: 3, 1: 1}


@dataclass(frozen=True, eq=False)
class BlockTree:
    cost: int  # The worst case from here, counting the later comparison of a block that is all alike.
    places: tuple[int, ...] = ()  # Places in the block: the left pan, then the right. A leaf has none.
    branches: tuple["BlockTree", ...] = ()  # In the order of RESULTS.


# The two kinds of leaf.
SORTED = BlockTree(cost=0)
ALIKE = BlockTree(cost=1)


@cache
def tree(size: int) -> BlockTree:
    """trees.json lists nodes in preorder: `abcd` weighs a and b against c and d, `.` is SORTED, `~` is ALIKE."""

    def read(words: Iterator[str]) -> BlockTree:
        word = next(words)
        if word == ".":
            return SORTED
        if word == "~":
            return ALIKE
        branches = (read(words), read(words), read(words))
        places = tuple(ord(letter) - ord("a") for letter in word)
        worst = max(branch.cost for branch in branches)
        return BlockTree(cost=1 + worst, places=places, branches=branches)

    if size == 1:
        return ALIKE
    trees = json.loads(files(__package__).joinpath("trees.json").read_bytes())
    return read(iter(trees[str(size)].split()))


@cache
def sizes(coins: int, largest_block: int = max(COSTS)) -> tuple[int, ...]:
    """The cheapest way to cut so many coins into blocks, largest first."""
    # For 0, 1, 2... coins: the least cost, and the sizes that achieve it.
    cheapest: list[tuple[int, tuple[int, ...]]] = [(0, ())]
    for count in range(1, coins + 1):
        options = []
        for size, price in COSTS.items():
            if size <= count and size <= largest_block:
                rest_price, rest_sizes = cheapest[count - size]
                options.append((price + rest_price, (size, *rest_sizes)))
        cheapest.append(min(options))
    _price, best_sizes = cheapest[coins]
    return tuple(sorted(best_sizes, reverse=True))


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
    node: BlockTree | None = None  # How far the current block has come, once it is begun.

    @staticmethod
    def start(coins: Coins, anchor: int | None = None, largest_block: int = max(COSTS)) -> "Plan":
        blocks = []
        for size in sizes(len(coins), largest_block):
            blocks.append(coins[:size])
            coins = coins[size:]
        # A block of one coin is all alike from the start.
        return Plan(
            blocks=tuple(block for block in blocks if len(block) > 1),
            alike=tuple(block[0] for block in blocks if len(block) == 1),
            anchor=anchor,
        )

    @property
    def remaining(self) -> int:
        """The weighings that are sure to be enough. Each step lowers it."""
        comparisons = len(self.alike)
        if self.blocks:
            current = self.node.cost if self.node else COSTS[len(self.blocks[0])]
            later = sum(COSTS[len(block)] for block in self.blocks[1:])
            return current + later + comparisons
        if self.anchor is None:  # The first of the alike blocks stands in for the anchor.
            return max(0, comparisons - 1)
        return comparisons

    @property
    def pans(self) -> Pans | None:
        """The next weighing, or None when the plan is over."""
        if self.blocks:
            coins = tuple(self.blocks[0][place] for place in self._node.places)
            half = len(coins) // 2
            return coins[:half], coins[half:]
        if not self.remaining:
            return None
        reference = self.alike[0] if self.anchor is None else self.anchor
        return (reference,), (self.alike[-1],)

    def after(self, result: str) -> "Plan":
        """The point that a result of `pans` leads to."""
        if not self.blocks:
            if self.anchor is None and result != "=":  # A tilt sorts both blocks.
                return Plan(blocks=(), alike=self.alike[1:-1], anchor=self.alike[0])
            return replace(self, alike=self.alike[:-1])
        node = self._node.branches[RESULTS.index(result)]
        first_coin = self.blocks[0][0]
        if node is SORTED:
            return Plan(blocks=self.blocks[1:], alike=self.alike, anchor=first_coin)
        if node is ALIKE:
            return Plan(blocks=self.blocks[1:], alike=(*self.alike, first_coin), anchor=self.anchor)
        return replace(self, node=node)

    @property
    def _node(self) -> BlockTree:
        return self.node or tree(len(self.blocks[0]))
