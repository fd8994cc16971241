"""Two fakes: the strategy against every pair, and the verdicts against a plain minimax."""

from functools import cache
from itertools import combinations
from random import Random

import pytest

from puzzles.coins.rules.scale import RESULTS, Setup, World
from puzzles.coins.solver.two_fakes import search
from puzzles.coins.solver.two_fakes.knowledge import MOST_COINS, TwoFakes
from puzzles.coins.solver.two_fakes.search import solve
from tests import oracles

# The most coins that 0, 1, 2, ... weighings can handle.
REACH = (2, 3, 4, 7, 13, 22, 38, 66, 110)


def deal(pairs, left, right):
    """The pairs of heavy coins that would give each result."""
    pull = dict.fromkeys(left, 1) | dict.fromkeys(right, -1)
    heaps = {result: set() for result in RESULTS}
    for one, other in pairs:
        excess = pull.get(one, 0) + pull.get(other, 0)
        if excess == 0:
            heaps["="].add((one, other))
        else:
            heaps[">" if excess > 0 else "<"].add((one, other))
    return heaps


def all_pairs(coins):
    return frozenset(combinations(range(1, coins + 1), 2))


@cache
def partitions(total):
    """The pairs behind each result, for every legal weighing."""
    return [list(deal(all_pairs(total), *pans).values()) for pans in oracles.all_weighings(total)]


@cache
def minimax(pairs, total, budget):
    if len(pairs) <= 1:
        return True
    if len(pairs) > 3**budget:
        return False
    return any(
        all(len(pairs & heap) <= 3 ** (budget - 1) for heap in heaps)
        and all(minimax(pairs & heap, total, budget - 1) for heap in heaps)
        for heaps in partitions(total)
    )


def wander(random, setup, weighings):
    """What the solver knows after some random weighings, and the pairs that really survive them."""
    known = TwoFakes(setup)
    pairs = all_pairs(setup.coins)
    fakes = random.choice(sorted(pairs))
    for _ in range(weighings):
        size = random.randint(1, setup.total // 2)
        coins = random.sample(range(1, setup.total + 1), 2 * size)
        pans = tuple(coins[:size]), tuple(coins[size:])
        heaps = deal(pairs, *pans)
        [result] = [result for result, heap in heaps.items() if fakes in heap]
        known = known.after(pans, result)
        pairs = frozenset(heaps[result])
    return known, pairs


def walk(known, pairs, budget, forget=False):
    """Follow the strategy through every result, and count the pairs that it identifies."""
    if forget:
        solve.cache_clear()
    assert known.count() == len(pairs)
    assert known.can_finish(budget) is True
    if len(pairs) <= 1:
        assert [world.fakes for world in known.worlds(2)] == list(pairs)
        return len(pairs)
    left, right = pans = known.best(budget)
    assert len(set(left + right)) == 2 * len(left) == 2 * len(right) > 0
    assert all(1 <= coin <= known.setup.total for coin in left + right)
    heaps = deal(pairs, left, right)
    assert max(map(len, heaps.values())) < len(pairs)
    return sum(walk(known.after(pans, result), heap, budget - 1, forget) for result, heap in heaps.items())


def test_every_pair_of_eighty_coins_is_found_in_eight_weighings():
    assert walk(TwoFakes(Setup("two", 80)), all_pairs(80), 8) == 3160


@pytest.mark.parametrize("spare", [False, True])
def test_opening_budgets_are_optimal(spare):
    for coins in range(2, MOST_COINS + 1):
        expected = next(budget for budget, reach in enumerate(REACH) if coins <= reach)
        known = TwoFakes(Setup("two", coins, spare))
        assert known.needed() == expected, coins
        assert known.can_finish(expected - 1) is False


@pytest.fixture(params=["local search", "enumeration alone"])
def method(request, monkeypatch):
    """The local search is so rarely stuck that the enumeration behind it needs a run of its own."""
    if request.param == "enumeration alone":
        monkeypatch.setattr(search.TrialWeighing, "improve", lambda self, first: None)
        monkeypatch.setattr(search, "ROUNDS", 0)
    solve.cache_clear()
    yield
    solve.cache_clear()


def test_small_positions_agree_with_minimax(method):
    random = Random(1)
    for _ in range(300):
        setup = Setup("two", random.randint(3, 8), random.random() < 0.3)
        known, pairs = wander(random, setup, random.randint(0, 3))
        verdicts = [minimax(pairs, setup.total, budget) for budget in range(5)]
        assert [known.can_finish(budget) for budget in range(5)] == verdicts
        assert known.needed() == verdicts.index(True)
        walk(known, pairs, known.needed())


def test_the_strategy_follows_from_the_history_alone():
    random = Random(2)
    for _ in range(12):
        setup = Setup("two", random.choice([13, 22, 80]), random.random() < 0.5)
        known, pairs = wander(random, setup, 4 if setup.coins == 80 else 1)
        assert walk(known, pairs, known.needed(), forget=True) == len(pairs)


def test_a_generous_budget_wastes_no_weighings():
    known = TwoFakes(Setup("two", 20))
    assert known.best(1000) == known.best(5)
    assert known.best(4) is None
    assert walk(known, all_pairs(20), 1000) == 190


def test_the_opening_is_two_ranges():
    left, right = TwoFakes(Setup("two", 80)).best(8)
    assert left + right == tuple(range(1, 2 * len(left) + 1))


def test_worlds_and_marks_match_the_surviving_pairs():
    random = Random(3)
    for _ in range(100):
        setup = Setup("two", random.randint(2, 30), random.random() < 0.5)
        known, pairs = wander(random, setup, random.randint(0, 8))
        worlds = sorted(known.worlds(1000), key=lambda world: world.fakes)
        assert worlds == [World(pair, "heavy") for pair in sorted(pairs)]
        assert len(known.worlds(2)) == min(2, len(pairs))
        expected = {}
        for coin in range(1, setup.total + 1):
            is_fake = [coin in pair for pair in pairs]
            if all(is_fake):
                expected[coin] = "fake"
            elif not any(is_fake):
                expected[coin] = "genuine"
        assert known.marks() == expected


def test_a_contradiction_leaves_no_worlds():
    pans = (1,), (2,)
    known = TwoFakes(Setup("two", 6)).after(pans, ">").after(pans, "<")
    assert (known.worlds(1), known.count(), known.best(3)) == ([], 0, None)
