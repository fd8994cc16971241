"""Cheap, sound inferences about which coins are the heavier ones, however many coins there are.

Coins that have met on the scale form a cluster, which lists every way to sort them. A weighing that would
make too long a list waits until the lists have shrunk. Sets of coins are bit masks, with coin 1 lowest.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache, reduce
from math import prod
from operator import and_, or_

from puzzles.coins.scale import Coins, History, Pans, Setup, Weighing

LONGEST_LIST = 2048


def mask(coins: Iterable[int]) -> int:
    return sum(1 << coin - 1 for coin in coins)


def members(coins: int) -> Coins:
    return tuple(place + 1 for place in range(coins.bit_length()) if coins >> place & 1)


def tilts(ways: Iterable[int], pans: Pans) -> list[str]:
    left, right = map(mask, pans)
    excesses = ((way & left).bit_count() - (way & right).bit_count() for way in ways)
    return ["=" if excess == 0 else ">" if excess > 0 else "<" for excess in excesses]


def marks(setup: Setup, heavier: int, lighter: int) -> dict[int, str]:
    """What follows, for the player, from coins being known as the heavier or as the lighter kind."""
    spare = mask([setup.total]) if setup.spare else 0
    most = setup.fakes[-1]
    if setup.kind == "many" or lighter & spare or (setup.majority and lighter.bit_count() > most):
        names = "fake", "genuine"
    elif heavier & spare or (setup.majority and heavier.bit_count() > most):
        names = "genuine", "fake"
    else:
        names = "heavy", "light"
    found = dict.fromkeys(members(heavier), names[0]) | dict.fromkeys(members(lighter), names[1])
    return found | dict.fromkeys(members(spare), "genuine")


@dataclass(frozen=True, eq=False)
class Cluster:
    coins: int
    ways: tuple[int, ...]  # Each is a set of heavier coins.

    @cached_property
    def leaders(self) -> Coins:
        """The first coin of each set of coins that are known to be alike."""
        first: dict[tuple[int, ...], int] = {}
        for coin in members(self.coins):
            first.setdefault(tuple(way >> coin - 1 & 1 for way in self.ways), coin)
        return tuple(first.values())

    @cached_property
    def sizes(self) -> Counter[int]:
        return Counter(way.bit_count() for way in self.ways)


@dataclass(frozen=True, eq=False)
class Clusters:
    """Compared by identity, so that replaying a history finds each step in the cache at once."""

    unsorted: tuple[Cluster, ...]
    heavier: int = 0
    lighter: int = 0
    waiting: History = ()

    def forced(self, pans: Pans) -> str | None:
        """The result of a weighing, if it is a foregone conclusion."""
        joined = self._join(pans)
        results = set(tilts(joined.ways, pans)) if joined else set()
        return results.pop() if len(results) == 1 else None

    def sizes(self) -> Counter[int]:
        """The ways to sort all the coins, by how many are heavier. Waiting weighings rule none out."""
        total = Counter({self.heavier.bit_count(): 1})
        for cluster in self.unsorted:
            before, total = total, Counter()
            for size, ways in before.items():
                for more, factor in cluster.sizes.items():
                    total[size + more] += ways * factor
        return total

    def _join(self, pans: Pans) -> Cluster | None:
        weighed = mask(pans[0] + pans[1])
        touched = [cluster for cluster in self.unsorted if cluster.coins & weighed]
        if prod(len(cluster.ways) for cluster in touched) > LONGEST_LIST:
            return None
        ways = [self.heavier]
        for cluster in touched:
            ways = [way | other for way in ways for other in cluster.ways]
        return Cluster(sum(cluster.coins for cluster in touched), tuple(ways))

    def absorb(self, weighing: Weighing) -> "Clusters | None":
        """With the weighing taken into account, or None if it has to wait."""
        pans = weighing.left, weighing.right
        joined = self._join(pans)
        if joined is None:
            return None
        ways = [way for way, tilt in zip(joined.ways, tilts(joined.ways, pans)) if tilt == weighing.result]
        rest = tuple(cluster for cluster in self.unsorted if not cluster.coins & joined.coins)
        if not ways:  # A contradiction: a cluster that cannot be sorted at all.
            return replace(self, unsorted=(*rest, Cluster(joined.coins, ())))
        heavier, lighter = reduce(and_, ways), joined.coins & ~reduce(or_, ways)
        if unsorted := joined.coins & ~heavier & ~lighter:
            rest += (Cluster(unsorted, tuple(way & unsorted for way in ways)),)
        return Clusters(rest, heavier, self.lighter | lighter, self.waiting)


@cache
def start(setup: Setup) -> Clusters:
    """In `many` the spare is known to be lighter. In a mystery it has to be sorted like any other coin."""
    lighter = mask([setup.total]) if setup.spare and setup.kind == "many" else 0
    coins = [1 << place for place in range(setup.total - bool(lighter))]
    return Clusters(tuple(Cluster(coin, (0, coin)) for coin in coins), lighter=lighter)


@lru_cache(maxsize=512)
def learn(known: Clusters, weighing: Weighing) -> Clusters:
    absorbed = known.absorb(weighing)
    if absorbed is None:
        return replace(known, waiting=(*known.waiting, weighing))
    known, waiting = absorbed, []
    for earlier in known.waiting:
        if absorbed := known.absorb(earlier):
            known = absorbed
        else:
            waiting.append(earlier)
    return replace(known, waiting=tuple(waiting))


def infer(setup: Setup, history: History) -> Clusters:
    return reduce(learn, history, start(setup))
