"""The exhaustive search: its results against a brute force, its limit and its memory."""

import tracemalloc
from itertools import islice, product
from random import Random

import pytest

from puzzles.skeleton.solver import search
from puzzles.skeleton.solver.search import SearchLimitReached, fills
from tests import oracles


def tiny_puzzle(rng):
    """A tiny alphabet makes repeated words, several fills and given letters common."""
    grid = ["".join(rng.choice("AABC#") for _column in range(4)) for _row in range(4)]
    runs = oracles.runs(grid)
    words = ["".join(grid[row][column] for row, column in run) for run in runs]
    frame = [list(row) for row in grid]
    for row, column in sorted({cell for run in runs for cell in run}):
        if rng.random() < 0.93:
            frame[row][column] = "."
    if words and rng.random() < 0.3:  # This often leaves no fill.
        words[0] = words[0][::-1]
    return tuple("".join(row) for row in frame), words


def test_the_solver_counts_as_brute_force_does():
    rng = Random(1)
    counts = set()
    for _case in range(400):
        frame, words = tiny_puzzle(rng)
        found = fills(frame, words, most=10**6)
        assert sorted(found) == sorted(oracles.skeleton_fills(frame, words))
        counts.add(len(found))
    assert {0, 1, 2} <= counts


def test_a_search_that_is_cut_short_claims_nothing():
    frame = ("...", ".##", ".##")
    words = ["CAT", "COW"]
    assert len(fills(frame, words, most_guesses=2)) == 2
    with pytest.raises(SearchLimitReached):
        fills(frame, words, most_guesses=1)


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
