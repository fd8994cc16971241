"""The search's memory. `test_generator` checks its results against a brute force."""

import tracemalloc
from itertools import islice, product
from random import Random

from puzzles.skeleton.solver import search
from puzzles.skeleton.solver.search import fills
from tests import oracles


def test_a_wide_and_deep_search_takes_little_memory():
    """No slots cross and any word fits any, so there is a guess for each slot and a branch for each word."""
    frame = ("#".join(["..."] * 10), "#" * 39) * 20
    words = ["".join(letters) for letters in islice(product("ABCDEF", repeat=3), 200)]
    tracemalloc.start()
    try:
        assert len(fills(frame, words)) == 2
        _now, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 1_000_000


def test_forgetting_the_options_at_a_fork_changes_no_result(monkeypatch):
    frame = ("...#...", ".#.#.#.", "...#...")
    rng = Random(0)
    for _puzzle in range(20):
        grid = ["".join(rng.choice("AB") if mark == "." else mark for mark in row) for row in frame]
        words = ["".join(grid[row][column] for row, column in run) for run in oracles.runs(grid)]
        remembering = fills(frame, words, most=10**6)
        with monkeypatch.context() as patch:
            patch.setattr(search, "_FORKS_REMEMBERED", 1)
            assert fills(frame, words, most=10**6) == remembering
        assert sorted(remembering) == sorted(oracles.skeleton_fills(frame, words))
