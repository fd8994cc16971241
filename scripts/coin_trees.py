"""Build trees.json, the decision trees of the block plan: python scripts/coin_trees.py

A case is a bit mask of a block's heavier coins. No weighing tells "all heavy" from "all light", and the
plan needs a weighing left over for that case, so it is listed as three copies of 0: three leaves' worth.
The format is described in puzzles/coins/solver/many_fakes/block_plan.py.
"""

import json
from itertools import combinations
from pathlib import Path
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray

Masks = NDArray[np.uint16]

COSTS = {4: 3, 6: 4, 9: 6, 11: 7, 14: 9}
SAMPLES = (200, 2000, 40000)  # Weighings to look at: more of them whenever fewer have failed.
TRIES = 3
TARGET = Path(__file__).parent.parent / "puzzles/coins/solver/many_fakes/trees.json"


class Builder:
    def __init__(self, coins: int) -> None:
        self.names = [
            "".join(left + right)
            for size in (1, 2, 3)
            for left in combinations(ascii_lowercase[:coins], size)
            for right in combinations(ascii_lowercase[:coins], size)
            if left < right and not set(left) & set(right)
        ]
        self.left = np.array([mask(name[: len(name) // 2]) for name in self.names], np.uint16)
        self.right = np.array([mask(name[len(name) // 2 :]) for name in self.names], np.uint16)
        self.random = np.random.default_rng(coins)

    def tree(self, cases: Masks, budget: int) -> list[str] | None:
        """Sample weighings, take the most even, and backtrack if one of its results cannot be finished."""
        if len(cases) <= 1:
            return ["."]
        if not cases.any():
            return ["~"]
        for sample in SAMPLES:
            rows = self.random.choice(len(self.names), min(sample, len(self.names)), replace=False)
            rows.sort()  # Of equally even weighings, prefer the one with fewer coins.
            left = np.bitwise_count(self.left[rows, None] & cases)
            right = np.bitwise_count(self.right[rows, None] & cases)
            results = (left == right, left > right, left < right)
            largest = np.max([result.sum(axis=1) for result in results], axis=0)
            for row in np.argsort(largest, kind="stable")[:TRIES]:
                if largest[row] > 3 ** (budget - 1) or largest[row] == len(cases):
                    break
                words = [self.names[rows[row]]]
                for result in results:
                    branch = self.tree(cases[result[row]], budget - 1)
                    if branch is None:
                        break
                    words += branch
                else:
                    return words
        return None


def mask(letters: str) -> int:
    return sum(1 << ascii_lowercase.index(letter) for letter in letters)


def main() -> None:
    trees = {}
    for coins, cost in COSTS.items():
        words = Builder(coins).tree(np.array([0, 0, 0, *range(1, 2**coins - 1)], np.uint16), cost)
        if words is None:
            raise SystemExit(f"Found no tree for {coins} coins in {cost} weighings.")
        trees[coins] = " ".join(words)
        print(f"{coins} coins in {cost} weighings: {len(words)} nodes", flush=True)
    TARGET.write_text(json.dumps(trees, indent=0) + "\n", encoding="ascii")


if __name__ == "__main__":
    main()
