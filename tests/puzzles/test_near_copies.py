"""What counts as a near copy. The brute forces here try every relabelling, and share no code with the product."""

from collections import defaultdict
from dataclasses import replace
from itertools import permutations, product
from random import Random

import pytest

from puzzles.coins.rules import relabelling as coins
from puzzles.coins.rules.scale import Setup, Weighing
from puzzles.contract import is_near_copy
from puzzles.hanoi.rules import relabelling as hanoi
from puzzles.hanoi.rules.tower import Tower
from puzzles.registry import PUZZLES
from tests import oracles
from tests.toy import Count, Number


def classes(items, key):
    """The items, split into the groups that have equal keys."""
    groups = defaultdict(set)
    for item in items:
        groups[key(item)].add(item)
    return {frozenset(group) for group in groups.values()}


def renamed(pegs, renaming):
    return pegs.translate(renaming)


def renamings_that_keep_the_moves(letters, rule):
    """A lone disk can take every step that the rule allows."""
    steps = {
        peg + target
        for peg in letters
        for target, path in oracles.hanoi_paths(peg, len(letters), rule).items()
        if len(path) == 1
    }
    every = [str.maketrans(letters, "".join(order)) for order in permutations(letters)]
    return [renaming for renaming in every if {renamed(step, renaming) for step in steps} == steps]


@pytest.mark.parametrize("rule", ["classic", "adjacent", "cyclic", "hub", "forbidden", "oneway"])
@pytest.mark.parametrize(("letters", "disks"), [("ABC", 3), ("ABCD", 2), ("ABCDE", 2)])
def test_towers_match_exactly_when_their_pegs_can_be_renamed(letters, disks, rule):
    positions = ["".join(pegs) for pegs in product(letters, repeat=disks)]
    towers = [Tower(start, goal, len(letters), rule) for start, goal in product(positions, repeat=2)]
    renamings = renamings_that_keep_the_moves(letters, rule)

    def every_renaming(tower):
        return frozenset((renamed(tower.start, each), renamed(tower.goal, each)) for each in renamings)

    assert classes(towers, hanoi.standard_form) == classes(towers, every_renaming)


def test_rules_that_allow_the_same_moves_match():
    towers = [Tower("AB", "CC", rule=rule) for rule in ("adjacent", "hub", "forbidden")]
    assert len(classes(towers, hanoi.standard_form)) == 1


def test_towers_under_other_rules_or_with_more_pegs_differ():
    tower = Tower("AB", "CC")
    towers = [tower, replace(tower, rule="cyclic"), replace(tower, pegs=4)]
    assert len(classes(towers, hanoi.standard_form)) == 3


def facts(opening, numbers):
    """What the weighings showed, in no order and with no left or right, once the coins have these numbers."""
    shown = []
    for weighing in opening:
        left = frozenset(numbers[coin] for coin in weighing.left)
        right = frozenset(numbers[coin] for coin in weighing.right)
        sank = {">": left, "<": right, "=": None}[weighing.result]
        shown.append((frozenset({left, right}), sank))
    return frozenset((fact, shown.count(fact)) for fact in shown)


@pytest.mark.parametrize("setup", [Setup("either", 4), Setup("either", 4, spare=True), Setup("two", 5)])
def test_openings_match_exactly_when_their_coins_can_be_renumbered(setup):
    weighings = [
        Weighing(left, right, result)
        for pans in oracles.all_weighings(setup.total)
        for left, right in (pans, pans[::-1])
        for result in "<=>"
    ]
    pairs = Random(1).sample(list(product(weighings, repeat=2)), 400)
    openings = [(), *((weighing,) for weighing in weighings), *pairs]
    ordinary = range(1, setup.coins + 1)
    spare = {setup.total: setup.total} if setup.spare else {}
    renumberings = [dict(zip(ordinary, order)) | spare for order in permutations(ordinary)]

    orbits = {}

    def every_renumbering(opening):
        """Worked out once for all the openings that can be renumbered into each other."""
        as_numbered = facts(opening, renumberings[0])
        if as_numbered not in orbits:
            orbit = frozenset(facts(opening, numbers) for numbers in renumberings)
            orbits.update(dict.fromkeys(orbit, orbit))
        return orbits[as_numbered]

    found = classes(openings, lambda opening: coins.standard_form(setup, opening))
    assert found == classes(openings, every_renumbering)


def test_one_opening_in_other_set_ups_differs():
    opening = (Weighing((1,), (2,), "="),)
    setups = [Setup("odd", 9), Setup("odd", 10), Setup("either", 9), Setup("odd", 9, spare=True)]
    assert len({coins.standard_form(setup, opening) for setup in setups}) == 4


@pytest.mark.parametrize(
    ("traits", "is_near"),
    [("abcd", True), ("abc", True), ("abcuvwxyz", True), ("ab", False), ("abxy", False), ("", False)],
)
def test_a_near_copy_has_more_than_half_of_the_original(traits, is_near):
    assert is_near_copy(frozenset(traits), original=frozenset("abcd")) == is_near


def test_by_default_only_a_twin_is_a_near_copy():
    puzzle = Count()
    original = puzzle.traits(Number(2))
    assert is_near_copy(puzzle.traits(Number(2)), original)
    assert not is_near_copy(puzzle.traits(Number(3)), original)
    assert not is_near_copy(puzzle.supplied_traits({}), original)


def test_a_coin_position_is_the_same_under_either_scale():
    puzzle = PUZZLES["coins"]
    fixed, devious = puzzle.make({"level": "hard"}, 1), puzzle.ranked({"level": "hard"}, 1)
    assert fixed != devious and puzzle.traits(fixed) == puzzle.traits(devious)
