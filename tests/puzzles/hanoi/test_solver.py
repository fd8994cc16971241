"""Par, hints and scrambles, against an independent breadth-first search."""

from itertools import product
from random import Random

import pytest

from puzzles.hanoi.generator import towers
from puzzles.hanoi.rules.tower import Tower, moved
from puzzles.hanoi.solver import shortest
from puzzles.hanoi.teach import hints
from tests import oracles

RULES = ["classic", "adjacent", "cyclic", "hub", "forbidden", "oneway"]


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize(("pegs", "disks"), [(3, 1), (3, 2), (3, 3), (3, 4), (4, 3), (5, 3)])
def test_par_for_all_pairs(pegs, disks, rule):
    positions = ["".join(letters) for letters in product("ABCDE"[:pegs], repeat=disks)]
    paths = {start: oracles.hanoi_paths(start, pegs, rule) for start in positions}
    for goal in positions:
        tower = Tower(positions[0], goal, pegs, rule)
        found = {start: shortest.distance(tower, start) for start in positions}
        assert found == {start: len(paths[start][goal]) for start in positions}


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize(("pegs", "disks"), [(3, 7), (4, 6), (5, 5)])
def test_solutions_and_sub_goals_on_samples(pegs, disks, rule):
    rng = Random(4)
    start = "".join(rng.choices("ABCDE"[:pegs], k=disks))
    paths = oracles.hanoi_paths(start, pegs, rule)
    for goal in rng.sample(sorted(paths.keys() - {start}), 12):
        tower = Tower(start, goal, pegs, rule)
        steps = list(shortest.solution(tower, start))
        position = start
        for step in steps:
            position = dict(oracles.hanoi_moves(position, pegs, rule))[step]
        assert (position, len(steps)) == (goal, len(paths[goal]))

        # The position just after the hint's sub-goal lies on a shortest path, and so does its first step.
        first, disk, key_step, *smaller = hints.find(tower, start).split()
        larger = start[int(disk) :]
        waypoint = "".join(smaller) + key_step[1] + larger
        assert len(paths[waypoint]) + shortest.distance(tower, waypoint) == len(steps)
        assert shortest.distance(tower, moved(start, first)) == len(steps) - 1


@pytest.mark.parametrize(
    ("start", "goal", "pegs", "rule", "par"),
    [
        ("CCA", "AAC", 3, "classic", 5),
        ("ABCA", "CAAC", 3, "classic", 12),
        ("A" * 10, "D" * 10, 4, "classic", 49),
        ("A" * 8, "E" * 8, 5, "classic", 23),
        ("A" * 8, "C" * 8, 3, "adjacent", 6560),
        ("A" * 8, "B" * 8, 3, "cyclic", 2447),
        ("A" * 8, "D" * 8, 4, "adjacent", 176),
    ],
)
def test_known_distances(start, goal, pegs, rule, par):
    assert shortest.distance(Tower(start, goal, pegs, rule), start) == par


@pytest.mark.parametrize(("level", "least", "most"), [("easy", 5, 7), ("medium", 8, 15), ("hard", 16, 23)])
def test_ranked_scrambles(level, least, most):
    made = [towers.at_level(level, Random(seed)) for seed in range(12)]
    assert len(set(made)) == 12
    for tower in made:
        paths = oracles.hanoi_paths(tower.start, tower.pegs, tower.rule, tower.goal)
        par = len(paths[tower.goal])
        assert shortest.distance(tower, tower.start) == par
        assert least <= par <= most
