"""Given letters that settle a solved grid, against every fill and every set of cells."""

from itertools import combinations, count
from random import Random

import pytest

from puzzles.skeleton.rules.frame import emptied, with_letters
from puzzles.skeleton.solver.given_letters import _Search, letters_to_give
from puzzles.skeleton.solver.search import SearchLimitReached
from tests import oracles

SHAPES = [
    (["...."] * 4, "AAABBB##"),
    (["...."] * 4, "ABCD#"),
    (["..#..#.."] * 2, "ABCD"),
    (["..#..", "..#..", "#####", "..#.."], "ABCDE"),
]


def loose_grid(seed):
    """With few different letters, or in several pieces, most of these have many fills."""
    random = Random(seed)
    shape, marks = random.choice(SHAPES)
    solution = tuple("".join(random.choice(marks) if mark == "." else mark for mark in row) for row in shape)
    words = ["".join(solution[row][column] for row, column in run) for run in oracles.runs(solution)]
    return emptied(solution), words, solution


def fewest_by_brute_force(frame, words, solution):
    blank = [(r, c) for r, row in enumerate(frame) for c, mark in enumerate(row) if mark == "."]
    rivals = oracles.skeleton_fills(frame, words) - {solution}
    smallest_first = (cells for size in count() for cells in combinations(blank, size))
    return next(
        len(cells)
        for cells in smallest_first
        if all(any(rival[r][c] != solution[r][c] for r, c in cells) for rival in rivals)
    )


def test_no_fewer_letters_would_do():
    sizes = set()
    for seed in range(150):
        frame, words, solution = loose_grid(seed)
        if seed % 3 == 0:
            frame = with_letters(frame, {(1, 1): solution[1][1]})
        letters = letters_to_give(frame, words, solution)
        assert oracles.skeleton_fills(with_letters(frame, letters), words) == {solution}, seed
        assert len(letters) == fewest_by_brute_force(frame, words, solution), seed
        sizes.add(len(letters))
    assert sizes >= {0, 1, 2, 3, 4}


@pytest.mark.parametrize("effort", [0, 500, 2000, 8000])
def test_there_is_one_fill_whenever_the_work_runs_out(effort):
    for seed in range(60):
        frame, words, solution = loose_grid(seed)
        letters = letters_to_give(frame, words, solution, effort)
        assert oracles.skeleton_fills(with_letters(frame, letters), words) == {solution}, seed


def test_the_fallback_takes_back_every_letter_that_it_can(monkeypatch):
    def give_up(*_arguments):
        raise SearchLimitReached

    monkeypatch.setattr(_Search, "fewest", give_up)
    for seed in range(60):
        frame, words, solution = loose_grid(seed)
        letters = letters_to_give(frame, words, solution)
        settled = with_letters(frame, letters)
        for cell in letters:
            assert oracles.skeleton_fills(with_letters(settled, {cell: "."}), words) != {solution}, seed
