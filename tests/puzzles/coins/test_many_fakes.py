"""The solvers for any number of fakes, against brute force and against the best known budgets."""

import random
from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from puzzles.coins.rules.scale import RESULTS, Setup, Weighing, World
from puzzles.coins.solver.many_fakes import block_plan, clusters, plan_tracker, search
from puzzles.coins.solver.many_fakes.knowledge import ManyFakes, _fitting_sets
from puzzles.coins.solver.many_fakes.marathon import MOST_COINS, Marathon
from tests import oracles

# The best known budgets for 1, 2, 3... coins.
BUDGETS = """
    0 1 2 3 4 4 5 6 6 7 7 8 9 9 10 11 11 12 13 13 14 14 15 16 16 17 18 18 19 20 20 21 21 22 23 23 24 25
    25 26 27 27 28 28 29 30 30 31 32 32 33 34 34 35 35 36 37 37 38 39 39 40 41 41 42 42 43 44 44 45 46
    46 47 48 48 49 49 50 51 51 52 53 53 54 55 55 56 56 57 58 58 59 60 60 61 62 62 63 63 64
"""
MANY = dict(enumerate(map(int, BUDGETS.split()), start=1))
MYSTERY = {coins: budget for coins, budget in MANY.items() if coins >= 3} | {8: 5}


def setups(coins):
    for spare in (False, True):
        yield Setup("many", coins, spare)
        if coins >= 3:
            yield Setup("mystery", coins, spare, majority=True)


def know(setup, history=()):
    solver = Marathon if setup.is_marathon else ManyFakes
    return solver(setup, history)


def forget():
    for remembered in (clusters.learn, plan_tracker._step, search._cached_verdict, _fitting_sets):
        remembered.cache_clear()


@cache
def all_worlds(setup):
    coins = range(1, setup.coins + 1)
    return [
        World(fakes, weight)
        for weight in setup.weights
        for count in setup.fakes
        for fakes in combinations(coins, count)
    ]


def hide(setup, rng):
    """A random secret."""
    fakes = rng.sample(range(1, setup.coins + 1), rng.choice(setup.fakes))
    return World(tuple(sorted(fakes)), rng.choice(setup.weights))


def wander(setup, world, steps, rng):
    """A history of random weighings."""
    history = []
    for _ in range(steps):
        size = rng.randint(1, setup.pan_limit)
        coins = tuple(rng.sample(range(1, setup.total + 1), 2 * size))
        left, right = coins[:size], coins[size:]
        history.append(Weighing(left, right, world.tilt(left, right)))
    return tuple(history)


def fits(world, history):
    return all(world.tilt(weighing.left, weighing.right) == weighing.result for weighing in history)


@cache
def minimax(setup):
    """A function from a set of worlds to the fewest weighings that are sure to tell them apart."""
    worlds = all_worlds(setup)
    splits = [
        [frozenset(world for world in worlds if world.tilt(left, right) == result) for result in RESULTS]
        for left, right in oracles.all_weighings(setup.total)
    ]

    @cache
    def enough(candidates, budget):
        if len(candidates) <= 1:
            return True
        if len(candidates) > 3**budget:
            return False
        for split in splits:
            parts = [candidates & part for part in split]
            if max(map(len, parts)) <= 3 ** (budget - 1) and all(enough(part, budget - 1) for part in parts):
                return True
        return False

    def fewest(candidates):
        return next(budget for budget in range(20) if enough(frozenset(candidates), budget))

    return fewest


def assert_legal(setup, pans):
    left, right = pans
    assert 1 <= len(left) == len(right) <= setup.pan_limit
    assert len({*left, *right} & set(range(1, setup.total + 1))) == 2 * len(left)


def assert_marks_hold(marks, world):
    for coin, mark in marks.items():
        if coin in world.fakes:
            assert mark in ("fake", world.weight)
        else:
            assert mark != "fake"


def play(known, world, cold=False):
    """Follow the hints with a generous budget, and finish within the promised one."""
    budget = known.needed()
    while len(known.worlds(2)) > 1:
        assert known.can_finish(budget)
        pans = known.best(budget + 5)
        assert_legal(known.setup, pans)
        known = known.after(pans, world.tilt(*pans))
        budget -= 1
        if cold:
            forget()
        assert_marks_hold(known.marks(), world)
    assert budget >= 0
    assert known.worlds(2) == [world]
    assert (known.can_finish(0), known.needed(), known.best(3)) == (True, 0, None)


@pytest.mark.parametrize("size", block_plan.COSTS)
def test_each_tree_sorts_every_assignment(size):
    def walk(node, cases, depth):
        if node is block_plan.ALIKE:
            assert cases == [0, 2**size - 1]
            assert depth < block_plan.COSTS[size]
        elif node is block_plan.SORTED:
            assert len(cases) <= 1
            assert depth <= block_plan.COSTS[size]
        else:
            half = len(node.places) // 2
            assert len(set(node.places)) == 2 * half <= 6
            assert max(node.places) < size
            left = sum(1 << place for place in node.places[:half])
            right = sum(1 << place for place in node.places[half:])
            parts = {result: [] for result in RESULTS}
            for case in cases:
                excess = (case & left).bit_count() - (case & right).bit_count()
                if excess == 0:
                    parts["="].append(case)
                else:
                    parts[">" if excess > 0 else "<"].append(case)
            for result, branch in zip(RESULTS, node.branches):
                walk(branch, parts[result], depth + 1)

    walk(block_plan.tree(size), list(range(2**size)), 0)


def test_the_medals():
    assert [block_plan.cost(80, largest) for largest in (1, 4, 6, 14)] == [79, 60, 54, 51]


def test_budgets_match_the_best_known():
    for coins in range(1, MOST_COINS + 1):
        for setup in setups(coins):
            best_known = MANY if setup.kind == "many" else MYSTERY
            assert know(setup).needed() <= best_known[coins], setup


@pytest.mark.parametrize(
    "setup", [*setups(2), *setups(4), *setups(7), *setups(8), Setup("many", 11)], ids=str
)
def test_the_strategy_finds_every_hidden_case(setup):
    def walk(known, budget):
        assert known.can_finish(budget)
        if known.count() <= 1:
            return known.worlds(2)
        pans = known.best(budget)
        assert_legal(setup, pans)
        return [world for result in RESULTS for world in walk(known.after(pans, result), budget - 1)]

    found = walk(know(setup), know(setup).needed())
    assert len(found) == len(set(found))
    assert set(found) == set(all_worlds(setup))


@pytest.mark.parametrize("coins", range(2, 7))
def test_small_positions_agree_with_minimax(coins):
    rng = random.Random(coins)
    for setup in setups(coins):
        for steps in (0, 1, 1, 1, 2, 2, 2, 3):
            known = know(setup, wander(setup, hide(setup, rng), steps, rng))
            left = [world for world in all_worlds(setup) if fits(world, known.history)]
            least = minimax(setup)(left)
            assert set(known.worlds(99)) == set(left)
            assert (known.count(), known.needed()) == (len(left), least)
            for budget in range(7):
                assert known.can_finish(budget) is (budget >= least)

            marks = known.marks()
            for world in left:
                assert_marks_hold(marks, world)
            for coin in range(1, setup.total + 1):
                is_fake = [coin in world.fakes for world in left]
                assert (marks.get(coin) == "fake") == all(is_fake)
                assert (marks.get(coin) == "genuine") == (not any(is_fake))


@pytest.mark.parametrize("setup", [*setups(10), *setups(12), *setups(13)], ids=str)
def test_hints_stay_coherent_off_the_plan_with_empty_caches(setup):
    rng = random.Random(str(setup))
    for steps in (0, 1, 2, 4):
        world = hide(setup, rng)
        play(know(setup, wander(setup, world, steps, rng)), world, cold=True)


@pytest.mark.parametrize("setup", [*setups(80), Setup("many", MOST_COINS)], ids=str)
def test_marathons_finish_on_and_off_the_plan(setup):
    rng = random.Random(str(setup))
    for steps in (0, 10, 60):
        world = hide(setup, rng)
        play(know(setup, wander(setup, world, steps, rng)), world)


@pytest.mark.parametrize("fakes", [range(1, 81), range(1, 15), [80]])
def test_blocks_that_are_all_alike(fakes):
    play(Marathon(Setup("many", 80)), World(tuple(fakes), "heavy"))


@pytest.mark.parametrize("setup", [*setups(12), Setup("mystery", 12)], ids=str)
def test_the_sat_solver_agrees_with_the_list_even_on_contradictions(setup):
    rng = random.Random(str(setup))
    contradictions = 0
    marked = 0
    for attempt in range(15):
        # The last weighing comes from another secret, so it may contradict the others.
        history = wander(setup, hide(setup, rng), 5, rng) + wander(setup, hide(setup, rng), 1, rng)
        if attempt % 5 == 0:  # This one surely does.
            first = history[0]
            history += (Weighing(first.left, first.right, ">" if first.result == "=" else "="),)
        marathon = Marathon(setup, history)
        worlds = ManyFakes(setup, history).worlds(9999)
        assert Counter(marathon.worlds(9999)) == Counter(worlds)
        assert marathon.count() in (None, len(worlds))
        assert marathon.needed() is None or len(worlds) <= 3 ** marathon.needed()
        marks = marathon.marks()
        for world in worlds:
            assert_marks_hold(marks, world)
        if not worlds:
            contradictions += 1
        elif marks:
            marked += 1
    assert contradictions and marked


def test_weighings_that_all_balance_prove_that_every_coin_is_fake():
    rng = random.Random(80)
    draws = (tuple(rng.sample(range(1, 81), 6)) for _ in range(79))
    history = tuple(Weighing(coins[:3], coins[3:], "=") for coins in draws)
    assert Marathon(Setup("many", 80), history).worlds(2) == [World(tuple(range(1, 81)), "heavy")]


def test_a_forced_tie_breaks_the_majority_promise():
    pairs = (Weighing((1, 2), (coin, coin + 1), "=") for coin in range(3, 80, 2))
    history = (Weighing((1,), (2,), ">"), *pairs)
    assert Marathon(Setup("mystery", 80, majority=True), history).worlds(2) == []


@pytest.mark.parametrize("coins", [2, 6, 12, 80])
def test_a_mystery_without_the_promise_cannot_be_finished(coins):
    setup = Setup("mystery", coins)
    rng = random.Random(coins)
    known = know(setup, wander(setup, hide(setup, rng), 2 * coins, rng))
    assert len(known.worlds(2)) == 2
    assert (known.can_finish(99), known.needed(), known.best(99)) == (False, None, None)
