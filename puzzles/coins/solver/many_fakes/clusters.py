"""Cheap, sound inferences about which coins are the heavier ones, however many coins there are.

To *sort* coins is to say which are of the heavier kind and which of the lighter. Coins that have met on the
scale form a *cluster*, which lists every *way* to sort them that fits the weighings. A weighing that would make
too long a list waits until the lists have shrunk.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache, reduce
from math import comb, prod
from operator import and_, or_

from puzzles.coins.rules.scale import Coins, History, Pans, Setup, Weighing
from puzzles.coins.solver.many_fakes.masks import mask, members

LONGEST_LIST = 2048


def tilts(ways: Iterable[int], pans: Pans) -> list[str]:
    """The result of a weighing, for each way to sort the coins."""
    left, right = map(mask, pans)
    results = []
    for way in ways:
        excess = (way & left).bit_count() - (way & right).bit_count()
        if excess == 0:
            results.append("=")
        elif excess > 0:
            results.append(">")
        else:
            results.append("<")
    return results


def marks(setup: Setup, heavier: int, lighter: int) -> dict[int, str]:
    """What follows, for the player, from coins being known as the heavier or as the lighter kind."""
    spare = mask([setup.total]) if setup.spare else 0

    def are_genuine(coins: int) -> bool:
        """Coins of one kind are genuine if the spare is among them, or if they are too many to be fakes."""
        return bool(coins & spare) or (setup.majority and coins.bit_count() > setup.most_fakes)

    if setup.kind == "many" or are_genuine(lighter):
        heavier_mark, lighter_mark = "fake", "genuine"
    elif are_genuine(heavier):
        heavier_mark, lighter_mark = "genuine", "fake"
    else:
        heavier_mark, lighter_mark = "heavy", "light"
    return (
        dict.fromkeys(members(heavier), heavier_mark)
        | dict.fromkeys(members(lighter), lighter_mark)
        | dict.fromkeys(members(spare), "genuine")
    )


@dataclass(frozen=True, eq=False)
class Cluster:
    coins: int
    ways: tuple[int, ...]  # Each is a set of heavier coins.

    @property
    def is_lone_coin(self) -> bool:
        return self.ways == (0, self.coins) and self.coins.bit_count() == 1

    @cached_property
    def leaders(self) -> Coins:
        """The first coin of each set of coins that are known to be alike."""
        first: dict[tuple[bool, ...], int] = {}
        for coin in members(self.coins):
            bit = 1 << (coin - 1)
            is_heavier = tuple([way & bit != 0 for way in self.ways])  # Alike coins agree in every way.
            first.setdefault(is_heavier, coin)
        return tuple(first.values())

    @cached_property
    def sizes(self) -> Counter[int]:
        """The number of ways, by how many coins are heavier."""
        return Counter(way.bit_count() for way in self.ways)


@dataclass(frozen=True, eq=False)
class Clusters:
    """All that has been inferred. It is compared by identity, which makes it a quick key for a cache."""

    unsorted: tuple[Cluster, ...]
    heavier: int = 0
    lighter: int = 0
    waiting: History = ()  # Weighings that are not yet taken into account.

    def forced(self, pans: Pans) -> str | None:
        """The result of a weighing, if it is a foregone conclusion."""
        joined = self._join(pans)
        if joined is None:
            return None
        results = set(tilts(joined.ways, pans))
        return results.pop() if len(results) == 1 else None

    @cached_property
    def sizes(self) -> dict[int, int]:
        """The ways to sort all the coins, by how many are heavier. Waiting weighings rule none out."""
        # A lone coin may be either kind, so there are as many ways as choices of the heavier ones.
        linked = [cluster for cluster in self.unsorted if not cluster.is_lone_coin]
        lone = len(self.unsorted) - len(linked)
        total = {self.heavier.bit_count(): 1}
        for sizes in [*(cluster.sizes for cluster in linked), _choices(lone)]:
            combined: defaultdict[int, int] = defaultdict(int)
            for size, ways in total.items():
                for more, more_ways in sizes.items():
                    combined[size + more] += ways * more_ways
            total = combined
        return dict(total)

    def _join(self, pans: Pans) -> Cluster | None:
        """The clusters that a weighing touches, as one. None if that would have too many ways to list."""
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
        pans = weighing.pans
        joined = self._join(pans)
        if joined is None:
            return None
        ways = [way for way, tilt in zip(joined.ways, tilts(joined.ways, pans)) if tilt == weighing.result]
        rest = tuple(cluster for cluster in self.unsorted if not cluster.coins & joined.coins)
        if not ways:  # A contradiction: a cluster that cannot be sorted at all.
            return replace(self, unsorted=(*rest, Cluster(joined.coins, ())))
        # A coin is sorted once all the ways agree on it. Each way includes the coins already known as heavier.
        heavier = reduce(and_, ways)
        lighter = joined.coins & ~reduce(or_, ways)
        unsorted = joined.coins & ~heavier & ~lighter
        if unsorted:
            rest += (Cluster(unsorted, ways=tuple(way & unsorted for way in ways)),)
        return Clusters(unsorted=rest, heavier=heavier, lighter=self.lighter | lighter, waiting=self.waiting)


@cache
def _choices(coins: int) -> dict[int, int]:
    """The ways to choose some of so many coins, by how many are chosen."""
    return {chosen: comb(coins, chosen) for chosen in range(coins + 1)}


@cache
def start(setup: Setup) -> Clusters:
    """In `many` the spare is known to be lighter. In a mystery it has to be sorted like any other coin."""
    unsorted = list(range(1, setup.total + 1))
    lighter = 0
    if setup.spare and setup.kind == "many":
        unsorted.remove(setup.total)
        lighter = mask([setup.total])
    # Each coin starts as a cluster of its own, with two ways: it is lighter, or it is heavier.
    singles = [mask([coin]) for coin in unsorted]
    return Clusters(unsorted=tuple(Cluster(single, ways=(0, single)) for single in singles), lighter=lighter)


@lru_cache(maxsize=512)
def learn(known: Clusters, weighing: Weighing) -> Clusters:
    """Take in a weighing, and then any waiting ones for which that has made room."""
    absorbed = known.absorb(weighing)
    if absorbed is None:
        return replace(known, waiting=(*known.waiting, weighing))
    known = absorbed
    waiting = []
    for earlier in known.waiting:
        absorbed = known.absorb(earlier)
        if absorbed:
            known = absorbed
        else:
            waiting.append(earlier)
    return replace(known, waiting=tuple(waiting))


def infer(setup: Setup, history: History) -> Clusters:
    """What a whole history shows."""
    return reduce(learn, history, start(setup))
