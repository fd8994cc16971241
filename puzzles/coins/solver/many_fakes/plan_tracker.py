"""Finding the player's place in the block plan, whether or not they have kept to it.

A weighing off the plan does no harm: the plan can go on as if it had not happened. It may also have sorted
enough coins to make a fresh plan for the others shorter, and then that one takes over.
"""

from functools import cache, lru_cache

from puzzles.coins.rules.scale import MIRRORED, History, Pans, Setup, Weighing
from puzzles.coins.solver.many_fakes import clusters
from puzzles.coins.solver.many_fakes.block_plan import Plan
from puzzles.coins.solver.many_fakes.clusters import Clusters
from puzzles.coins.solver.many_fakes.masks import members


def plan_after(setup: Setup, history: History) -> Plan:
    """Making the returned plan's weighing always leads to a plan with less `remaining`."""
    known = clusters.start(setup)
    plan = _start(setup.coins)
    for weighing in history:
        known = clusters.learn(known, weighing)
        plan = _step(plan, weighing, known, setup.coins)
    return plan


@cache
def _start(coins: int) -> Plan:
    return Plan.start(tuple(range(1, coins + 1)))


@lru_cache(maxsize=512)
def _step(plan: Plan, weighing: Weighing, known: Clusters, coins: int) -> Plan:
    """The plan after one more weighing. `known` already takes that weighing into account."""
    plan = _advance(plan, weighing)
    fresh = _plan_for_the_unsorted(known, coins)
    if fresh.remaining < plan.remaining:
        plan = fresh
    return _skip_known_results(plan, known)


def _advance(plan: Plan, weighing: Weighing) -> Plan:
    """Move on if this was the planned weighing, with the pans either way round."""
    planned = plan.pans
    if planned is None:
        return plan
    left, right = _in_order(planned)
    weighed = _in_order(weighing.pans)
    if weighed == (left, right):
        return plan.after(weighing.result)
    if weighed == (right, left):
        return plan.after(MIRRORED[weighing.result])
    return plan


def _in_order(pans: Pans) -> Pans:
    left, right = pans
    return tuple(sorted(left)), tuple(sorted(right))


def _skip_known_results(plan: Plan, known: Clusters) -> Plan:
    """Pass over planned weighings whose results are known already."""
    while pans := plan.pans:
        result = known.forced(pans)
        if result is None:
            break
        plan = plan.after(result)
    return plan


def _plan_for_the_unsorted(known: Clusters, coins: int) -> Plan:
    """A new plan for the unsorted coins, without the spare. One coin stands for all that are known to be like it."""
    leaders = sorted(coin for cluster in known.unsorted for coin in cluster.leaders if coin <= coins)
    sorted_coins = members(known.heavier | known.lighter)
    return Plan.start(tuple(leaders), anchor=min(sorted_coins, default=None))
