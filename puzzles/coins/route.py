"""Where a history leaves the block plan, whether or not the player kept to it.

A weighing off the plan does no harm: the plan can go on as if it had not happened. It may also have sorted
enough coins to make a fresh plan for the others shorter, and then that one takes over.
"""

from functools import cache, lru_cache

from puzzles.coins import clusters
from puzzles.coins.blocks import Plan
from puzzles.coins.clusters import Clusters, members
from puzzles.coins.scale import History, Setup, Weighing

MIRROR = {"=": "=", ">": "<", "<": ">"}


def follow(setup: Setup, history: History) -> Plan:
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
    weighed = tuple(sorted(weighing.left)), tuple(sorted(weighing.right))
    if pans := plan.pans:
        planned = tuple(sorted(pans[0])), tuple(sorted(pans[1]))
        if weighed == planned:
            plan = plan.after(weighing.result)
        elif weighed == planned[::-1]:
            plan = plan.after(MIRROR[weighing.result])
    plan = min(plan, _afresh(known, coins), key=lambda option: option.remaining)
    while (pans := plan.pans) and (result := known.forced(pans)):
        plan = plan.after(result)
    return plan


def _afresh(known: Clusters, coins: int) -> Plan:
    """A plan for the unsorted coins but the spare, in which one coin stands for all known to be like it."""
    leaders = sorted(coin for cluster in known.unsorted for coin in cluster.leaders if coin <= coins)
    return Plan.start(tuple(leaders), anchor=min(members(known.heavier | known.lighter), default=None))
