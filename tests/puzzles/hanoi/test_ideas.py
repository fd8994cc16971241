"""The usual plan, the ideas and the explanations, against an independent brute force."""

import pickle
import re
from itertools import pairwise
from random import Random

import pytest

from puzzles.hanoi.rules.relabelling import standard_form
from puzzles.hanoi.rules.state import Instance
from puzzles.hanoi.rules.tower import RULES, Tower
from puzzles.hanoi.solver import usual_plan
from puzzles.registry import PUZZLES
from tests import oracles

HANOI = PUZZLES["hanoi"]
WEEK = ["easy", "easy", "medium", "medium", "medium", "hard", "hard"]


def distance(tower, start, goal=None):
    goal = goal or tower.goal
    return len(oracles.hanoi_paths(start, tower.pegs, tower.rule, goal)[goal])


def usual_cost(tower, position):
    return oracles.hanoi_greedy(position, tower.goal, tower.pegs, tower.rule)


def played(tower, position, text):
    """The position after the moves that a text lists, and how many they are. An illegal one fails."""
    moves = " ".join(re.findall("`(.*?)`", text)).split()
    for move in moves:
        position = dict(oracles.hanoi_moves(position, tower.pegs, tower.rule))[move]
    return position, len(moves)


def shown(tower, alt):
    """The positions that an alt text describes, in order."""
    positions = []
    for board in re.findall(r"A: [-\d ]+(?:, [B-E]: [-\d ]+)+", alt):
        pegs = {int(disk): pile[0] for pile in board.split(", ") for disk in re.findall(r"\d+", pile)}
        positions.append("".join(pegs[disk] for disk in sorted(pegs)))
    return positions


def random_towers(rule):
    rng = Random(rule)
    for pegs, disks in [(3, 1), (5, 3), *[(3, 4), (4, 4)] * 8]:
        start, goal = ("".join(rng.choices("ABCDE"[:pegs], k=disks)) for _end in range(2))
        if start != goal:
            yield Tower(start, goal, pegs, rule)


@pytest.fixture(scope="module")
def dailies():
    made = []
    for day, level in enumerate(WEEK * 3):
        recent = list(enumerate(reversed(made), 1))
        made.append(HANOI.ranked({"level": level, "recent": recent}, seed=day))
    return made


@pytest.mark.parametrize("rule", RULES)
def test_what_the_obvious_plans_cost(rule):
    for tower in random_towers(rule):
        assert usual_plan.usual_cost(tower, tower.start) == usual_cost(tower, tower.start)
        assert usual_plan.recursion_cost(tower) == oracles.hanoi_recursion(
            tower.start, tower.goal, tower.pegs, rule
        )


def test_no_idea_comes_on_two_days_running(dailies):
    names = [HANOI.idea(daily) for daily in dailies]
    assert all(first != second for first, second in pairwise(names))
    assert len(set(names)) >= 7 and "plain" not in names


def test_the_obvious_plans_fail_on_medium_and_hard_days(dailies):
    for level, daily in zip(WEEK * 3, dailies):
        tower = daily.tower
        if level != "easy":
            assert usual_cost(tower, tower.start) > daily.par
            assert oracles.hanoi_recursion(tower.start, tower.goal, tower.pegs, tower.rule) > daily.par


def test_a_tower_from_months_ago_is_not_set_again(dailies):
    lately = list(enumerate(dailies[:3], 1))
    first = HANOI.ranked({"level": "easy", "recent": lately}, seed=1)
    second = HANOI.ranked({"level": "easy", "recent": [*lately, (200, first)]}, seed=1)
    assert standard_form(first.tower) != standard_form(second.tower)


def check_turning_point(tower, position, step):
    """Returns where the better plan leads."""
    disk, peg = re.search(r"Disk (\d+) must reach (.)", step.text).groups()
    disk = int(disk)
    assert position[disk - 1] != peg == tower.goal[disk - 1] and position[disk:] == tower.goal[disk:]
    figures = re.findall(r"(\d+) moves? now, and (\d+) more", step.text)
    (usual_now, usual_later), (best_now, best_later) = (map(int, pair) for pair in figures)
    _goal, usual_end, best_end = shown(tower, step.alt)

    soonest = oracles.hanoi_soonest(position, disk, peg, tower.pegs, tower.rule)
    to_go = distance(tower, position)
    assert all(moves + distance(tower, end) > to_go for end, moves in soonest.items())
    assert played(tower, position, step.text) == (usual_end, usual_now) == (usual_end, soonest[usual_end])
    assert usual_now + usual_later == usual_cost(tower, position)
    assert (best_now, best_later) == (distance(tower, position, best_end), distance(tower, best_end))
    assert best_now + best_later == to_go

    idea = HANOI.idea(Instance(tower, 0))
    usual_road, best_road = re.findall(r"takes it ([A-E→]+)", step.text)
    assert idea.endswith("detour") == (len(best_road) > len(usual_road)) or idea == "other road"
    if idea == "other road":
        assert best_road != usual_road
    if idea == "head start":
        assert best_end[disk - 2] == tower.goal[disk - 2] != usual_end[disk - 2]
    if idea == "stay on top":
        assert best_end[disk - 2] not in best_end[: disk - 2] and usual_end[disk - 2] in usual_end[: disk - 2]
    return best_end


def check_explanation(tower):
    par = distance(tower, tower.start)
    usual = usual_cost(tower, tower.start)
    first, *steps = HANOI.explain(Instance(tower, par)).steps
    assert f"A shortest solution takes {par} move" in first.text
    assert ("can make par" if usual == par else f"at least {usual} moves") in first.text

    position, moves, passed, promised = tower.start, 0, set(), set()
    for step in steps:
        if "turning point" in step.text:
            promised.add(check_turning_point(tower, position, step))
            continue
        position, count = played(tower, position, step.text)
        moves += count
        passed.add(position)
        assert shown(tower, step.alt) == [position, tower.goal]
        for disk in re.findall(r"Disk (\d+) goes home", step.text):
            assert position[int(disk) - 1 :] == tower.goal[int(disk) - 1 :]
        for disk, peg in re.findall(r"Disk (\d+) stops at (.)", step.text):
            assert position[int(disk) - 1] == peg
    assert (position, moves) == (tower.goal, par)
    assert len(promised) == (usual > par) and promised <= passed


@pytest.mark.parametrize("rule", RULES)
def test_every_step_is_true_of_any_tower(rule):
    for tower in random_towers(rule):
        check_explanation(tower)


def test_every_step_is_true_of_the_dailies(dailies):
    for daily in dailies:
        check_explanation(daily.tower)


@pytest.mark.parametrize(
    ("tower", "idea", "sentence"),
    [
        (Tower("A" * 7, "C" * 7), "recursion", "move disk 7"),
        (Tower("CCA", "AAC"), "detour", "disk 3 takes an extra step"),
        (Tower("AAAA", "DDDD", pegs=4), "spread", "share the smaller disks"),
        (Tower("AAA", "CCC", rule="adjacent"), "stages", "disk 3 cannot go straight home"),
        (Tower("A" * 7, "C" * 7, rule="adjacent"), "plain", "from the largest disk down"),
        (Tower("A" * 9, "D" * 9, pegs=4), "plain", "from the largest disk down"),
    ],
)
def test_known_ideas_in_screens_that_fit(tower, idea, sentence):
    instance = Instance(tower, par=0)
    explanation = HANOI.explain(instance)
    assert HANOI.idea(instance) == idea and sentence in explanation.idea
    assert len(explanation.steps) <= 12
    for step in explanation.steps:
        assert len(step.text) < 600
        assert pickle.loads(pickle.dumps(step.draw))().startswith(b"\x89PNG")
