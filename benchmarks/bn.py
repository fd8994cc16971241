"""Making BN squares, and proving them again from the frame and words alone, in CPU time."""

from collections import Counter
from random import Random
from typing import Any

from benchmarks.timing import cpu_seconds, spread
from puzzles.skeleton.bn.key import find_key
from puzzles.skeleton.bn.proof import keyed_fills
from puzzles.skeleton.generator.bn_squares import BN_SIZES, make_square
from puzzles.skeleton.solver.search import fills

RUNS = 40
TARGETS = {12: 10, 30: 3}  # Median seconds to make one.


def make(size: int, seed: int, squares: list[Any]) -> None:
    squares.append(make_square(size, Random(seed)))


def main() -> None:
    for size in BN_SIZES:
        squares: list[Any] = []
        making = [cpu_seconds(make, size, seed, squares) for seed in range(RUNS)]
        prove = keyed_fills if size in TARGETS else fills
        proving = [cpu_seconds(prove, frame, words) for frame, words, _solution in squares]
        target = f" (target: median {TARGETS[size]} s)" if size in TARGETS else ""
        print(
            f"{size}x{size}, {RUNS} squares\n  Making: {spread(making)}{target}\n  Proving: {spread(proving)}"
        )
        keys = filter(None, (find_key(words) for _frame, words, _solution in squares))
        for (base, prime), times in sorted(Counter((key.base, key.prime) for key in keys).items()):
            print(f"  Base {base}, prime {prime}: {times}")


if __name__ == "__main__":
    main()
