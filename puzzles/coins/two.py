"""Two equally heavy fakes.

The suspects are the vertices of a graph, and the pairs that may still be the fakes are its edges. A weighing
deals the edges into three heaps, and k weighings can only be enough if no heap exceeds 3^(k-1). That is not
known to be sufficient, so the search proves each claim by finding a weighing for every position further on.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from random import Random
from typing import NamedTuple

from puzzles.coins.knowledge import Knowledge, thirds
from puzzles.coins.scale import RESULTS, Pans, World

MOST_COINS = 100
EXACT = 8  # With so few suspects, every weighing is tried before giving up.
ROUNDS = 40  # Attempts at an even weighing, in one position.
PATIENCE = 120  # Rounds that one position may spend, its descendants' included, on weighings that fail.

OFF, LEFT, RIGHT = range(3)  # Places for a coin. They also index RESULTS: balance, left sinks, right sinks.
Split = tuple[int, int]  # The suspects on the left and on the right, as bit masks.


def bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


class Graph(NamedTuple):
    """A position without its coin numbers, so that positions of one shape tend to share a search."""

    partners: tuple[int, ...]  # For each suspect, the mask of those that may be fake along with it.
    padding: int  # Genuine coins that can make up a short pan.

    @property
    def pairs(self) -> int:
        return sum(map(int.bit_count, self.partners)) // 2

    def after(self, split: Split, result: int) -> tuple["Graph", list[int]]:
        """The graph that a result leaves, best connected suspects first, and their indices in this one."""
        left, right = split
        off = ~(left | right)
        # Where the other fake must be, if one is off the scale, on the left or on the right.
        other = ((off, right, left), (left, ~right, 0), (right, 0, ~left))[result]
        masks = [mask & other[(left >> i & 1) + 2 * (right >> i & 1)] for i, mask in enumerate(self.partners)]
        kept = [i for i, mask in enumerate(masks) if mask]
        kept.sort(key=lambda i: (masks[i].bit_count(), masks[i]), reverse=True)
        bit = {old: 1 << new for new, old in enumerate(kept)}
        renamed = {mask: sum([bit[i] for i in bits(mask)]) for mask in set(masks)}
        padding = min(self.padding + len(masks) - len(kept), len(kept))
        return Graph(tuple([renamed[masks[i]] for i in kept]), padding), kept

    def twins(self) -> list[list[int]]:
        """Groups of interchangeable suspects: they have the same partners, apart from one another."""
        seen = Counter(self.partners)
        groups: dict[int, list[int]] = {}
        for i, mask in enumerate(self.partners):
            groups.setdefault(mask if seen[mask] > 1 else mask | 1 << i, []).append(i)
        return list(groups.values())


class Trial:
    """A weighing under construction. `heaps` counts the pairs that would give each result."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.places = [OFF] * len(graph.partners)
        self.masks = [(1 << len(graph.partners)) - 1, 0, 0]
        self.heaps = (graph.pairs, 0, 0)
        self.lean = 0  # How many more suspects are on the left than on the right.

    def options(self, coin: int) -> tuple[tuple[int, int, int], ...]:
        """What the heaps would be with the coin in each place."""
        partners, masks, place = self.graph.partners[coin], self.masks, self.places[coin]
        off = (partners & masks[OFF]).bit_count()
        left = (partners & masks[LEFT]).bit_count()
        right = (partners & masks[RIGHT]).bit_count()
        a, b, c = self.heaps
        if place == OFF:
            a, b, c = a - off, b - left, c - right
        elif place == LEFT:
            a, b = a - right, b - left - off
        else:
            a, c = a - left, c - right - off
        return (a + off, b + left, c + right), (a + right, b + left + off, c), (a + left, b, c + right + off)

    def move(self, coin: int, place: int) -> None:
        self.heaps = self.options(coin)[place]
        self.masks[self.places[coin]] ^= 1 << coin
        self.masks[place] ^= 1 << coin
        self.places[coin] = place
        self.lean = self.masks[LEFT].bit_count() - self.masks[RIGHT].bit_count()

    def fits(self, limit: int) -> bool:
        return max(self.heaps) <= limit and abs(self.lean) <= self.graph.padding

    def improve(self, first: int) -> None:
        """Put each coin in turn where the heaps come out most even, then make the pans equal."""
        count, padding = len(self.places), self.graph.padding
        for coin in (*range(first, count), *range(first)):
            scores = [a * a + b * b + c * c for a, b, c in self.options(coin)]
            now = best = self.places[coin]
            for place in (OFF, LEFT, RIGHT):
                # One coin too many is allowed for a moment, or nothing could move without padding.
                if scores[place] < scores[best] and abs(self.lean_with(coin, place)) <= padding + 1:
                    best = place
            if best != now:
                self.move(coin, best)
                if max(self.heaps) - min(self.heaps) <= 1:
                    break
        while abs(self.lean) > padding:
            _, place, coin = min(
                (max(heaps), place, coin)
                for coin in range(count)
                for place, heaps in enumerate(self.options(coin))
                if abs(self.lean_with(coin, place)) < abs(self.lean)
            )
            self.move(coin, place)

    def lean_with(self, coin: int, place: int) -> int:
        return self.lean + (0, 1, -1)[place] - (0, 1, -1)[self.places[coin]]

    def tidy(self) -> Split:
        """The same weighing, taking twins in order: they are easier to type, and shapes repeat more."""
        masks = [0, 0, 0]
        for group in self.graph.twins():
            places = sorted([self.places[coin] for coin in group], key=(LEFT, RIGHT, OFF).index)
            for coin, place in zip(group, places):
                masks[place] |= 1 << coin
        return masks[LEFT], masks[RIGHT]


def trials(graph: Graph) -> Iterator[Trial]:
    """Promising weighings, then all of them if the graph is small. Each is valid until the next is drawn."""
    count = len(graph.partners)
    trial = Trial(graph)
    trial.improve(0)
    yield trial
    random = Random(0).random
    for _ in range(ROUNDS):
        for _ in range(2 + int(random() * count / 4)):
            trial.move(int(random() * count), int(random() * 3))
        trial.improve(int(random() * count))
        yield trial
    if count <= EXACT:
        yield from arrangements(trial, [(coin, coin == g[0]) for g in graph.twins() for coin in g], OFF)


def arrangements(trial: Trial, coins: list[tuple[int, bool]], previous: int) -> Iterator[Trial]:
    """Every way to place the coins, up to swapping twins. The flag marks the first coin of each group."""
    if not coins:
        yield trial
        return
    coin, leads = coins[0]
    for place in range(OFF if leads else previous, 3):
        trial.move(coin, place)
        yield from arrangements(trial, coins[1:], place)


class Verdict(NamedTuple):
    possible: bool | None
    split: Split | None = None
    waste: int = 0  # Rounds that led nowhere, counted as if nothing were cached.


@lru_cache(maxsize=20_000)
def solve(graph: Graph, budget: int) -> Verdict:
    """Search a graph of 2 to 3^budget pairs. The cache only saves time: it never changes a verdict."""
    limit = min(3 ** (budget - 1), graph.pairs - 1)
    exact = len(graph.partners) <= EXACT
    tried: set[Split] = set()
    waste = 0
    for trial in trials(graph):
        if trial.fits(limit) and (split := trial.tidy()) not in tried:
            tried.add(split)
            # The largest heap is the likeliest to fail. One weighing always tells three pairs apart.
            for result in sorted(range(3), key=lambda r: -trial.heaps[r]):
                if trial.heaps[result] > 3:
                    verdict = solve(graph.after(split, result)[0], budget - 1)
                    if not verdict.possible:
                        waste += verdict.waste
                        break
            else:
                return Verdict(True, split)
        waste += 1
        if waste > PATIENCE and not exact:
            break
    return Verdict(False if exact else None, None, waste)


@dataclass(frozen=True)
class Pairs(Knowledge):
    @cached_property
    def position(self) -> tuple[Graph, list[int]]:
        """The graph, and the coin at each of its vertices.

        The history is replayed by the very step that the search takes. So a weighing from `best` leads to
        exactly the graph that was proved, vertex for vertex, and a later search finds that proof again.
        """
        count = self.setup.coins
        graph = Graph(tuple((1 << count) - 1 - (1 << i) for i in range(count)), int(self.setup.spare))
        coins = list(range(1, count + 1))
        for weighing in self.history:
            left, right = (
                sum(1 << i for i, coin in enumerate(coins) if coin in pan)
                for pan in (set(weighing.left), set(weighing.right))
            )
            graph, kept = graph.after((left, right), RESULTS.index(weighing.result))
            coins = [coins[i] for i in kept]
        return graph, coins

    def worlds(self, most: int) -> list[World]:
        graph, coins = self.position
        pairs = ((a, coins[i]) for a, mask in sorted(zip(coins, graph.partners)) for i in bits(mask))
        ordered = (pair for pair in pairs if pair[0] < pair[1])
        return [World(pair, "heavy") for _, pair in zip(range(most), ordered)]

    def count(self) -> int:
        return self.position[0].pairs

    def marks(self) -> dict[int, str]:
        graph, coins = self.position
        pairs = graph.pairs
        fakes = {coin: "fake" for coin, mask in zip(coins, graph.partners) if mask.bit_count() == pairs}
        return dict.fromkeys(self.genuine(), "genuine") | fakes

    def genuine(self) -> list[int]:
        return sorted(set(range(1, self.setup.total + 1)) - set(self.position[1]))

    def plan(self, budget: int) -> tuple[int, Verdict]:
        """The shortest strategy found within the budget. More than one pair must remain."""
        graph = self.position[0]
        verdict = Verdict(False)
        for depth in range(thirds(graph.pairs), min(budget, graph.pairs) + 1):
            verdict = solve(graph, depth)
            if verdict.possible:
                return depth, verdict
        return budget, verdict

    def can_finish(self, budget: int) -> bool | None:
        return budget >= 0 if self.count() <= 1 else self.plan(budget)[1].possible

    def best(self, budget: int) -> Pans | None:
        if self.count() <= 1 or (split := self.plan(budget)[1].split) is None:
            return None
        left, right = ([self.position[1][i] for i in bits(mask)] for mask in split)
        short, full = sorted((left, right), key=len)
        short += self.genuine()[: len(full) - len(short)]
        return tuple(sorted(left)), tuple(sorted(right))

    def needed(self) -> int | None:
        if self.count() <= 1:
            return 0
        depth, verdict = self.plan(self.count())
        return depth if verdict.possible else None
