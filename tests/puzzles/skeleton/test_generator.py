"""The generator, checked against oracles that share no code with it."""

from random import Random

import pytest

from puzzles.skeleton.generator.sheets import generate
from tests import oracles
from tests.puzzles.skeleton.sheets import generated

LEVELS = ["easy", "medium", "hard"]
SEEDS = {"en": range(8), "ja": range(3), "digits": range(3)}


def cells_linked_to_the_first(runs):
    reached = set(runs[0])
    for _round in runs:
        reached = reached.union(*(run for run in runs if reached.intersection(run)))
    return reached


@pytest.mark.parametrize("alphabet", SEEDS)
@pytest.mark.parametrize("level", LEVELS)
def test_generated_grids_have_one_fill_by_an_independent_count(level, alphabet):
    for seed in SEEDS[alphabet]:
        sheet = generated(level, alphabet, seed)
        assert oracles.skeleton_fills(sheet.frame, sheet.words) == {sheet.solution}
        assert list(sheet.words) == sorted(set(sheet.words), key=lambda word: (len(word), word))


@pytest.mark.parametrize("alphabet", SEEDS)
@pytest.mark.parametrize("level", LEVELS)
def test_levels_are_measured(level, alphabet):
    for seed in range(3):
        sheet = generated(level, alphabet, seed)
        assert oracles.logic_finishes(sheet.frame, sheet.words) == (level != "hard")

        half_turned = tuple(row[::-1] for row in reversed(sheet.frame))
        assert sheet.frame == half_turned

        runs = oracles.runs(sheet.frame)
        open_cells = "".join(sheet.frame).count(".")
        assert len(cells_linked_to_the_first(runs)) == open_cells

        crossings = sum(map(len, runs)) - open_cells
        assert crossings / len(runs) >= (1.0 if level == "easy" else 1.2)


@pytest.mark.parametrize("alphabet", SEEDS)
def test_the_obvious_plans_fail(alphabet):
    for seed in SEEDS[alphabet]:
        medium, hard = (generated(level, alphabet, seed) for level in ("medium", "hard"))
        assert not oracles.obvious_plan_finishes(medium.frame, medium.words)
        assert not oracles.obvious_plan_finishes(hard.frame, hard.words)
        assert oracles.elimination_finishes(medium.frame, medium.words)
        assert not oracles.elimination_finishes(hard.frame, hard.words)


@pytest.mark.parametrize("alphabet", SEEDS)
def test_hard_frames_differ_and_have_varied_lengths(alphabet):
    sheets = [generated("hard", alphabet, seed) for seed in SEEDS[alphabet]]
    assert len({sheet.frame for sheet in sheets}) == len(sheets)
    for sheet in sheets:
        lengths = set(map(len, sheet.words))
        assert len(lengths) >= 4 and {length % 2 for length in lengths} == {0, 1}


def test_blocked_words_are_never_used():
    blocked = frozenset(generated("easy", "en", 1).words[:3])
    sheet = generate("easy", "en", size=None, rng=Random(1), avoid=blocked)
    assert blocked.isdisjoint(sheet.words)
