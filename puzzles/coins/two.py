"""Two equally heavy fakes.

The suspects are the vertices of a graph, and the pairs that may still be the fakes are its edges. A weighing
deals the edges into three heaps, and k weighings can only be enough if no heap exceeds 3^(k-1). That is not
known to be sufficient, so the search proves each claim by finding a weighing for every position further on.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple

from puzzles.coins.knowledge import Knowledge, thirds
from puzzles.coins.scale import RESULTS, Coins, Pans, World

MOST_COINS = 100
EXACT = 8  # With so few suspects, every weighing is tried before giving up.
ROUNDS = 40  # Attempts at an even weighing, in one position.
PATIENCE = 120  # Rounds that one position may spend, its descendants' included, on weighings that fail.

OFF, LEFT, RIGHT = range(3)  # Places for a coin. They also index RESULTS: balance, left sinks, right sinks.
_LEAN = (0, 1, -1)  # What a coin in each place adds to the left pan's excess.
Split = tuple[int, int]  # The suspects on the left and on the right, as bit masks.


def bits(mask: int) -> Iterator[int]:
    """The indices of the set bits, lowest first."""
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
        if result == OFF:
            other = (off, right, left)
        elif result == LEFT:
            other = (left, ~right, 0)
        else:
            other = (right, 0, ~left)
        # This is the search's inner loop. The index into `other` is the place of suspect i: 0, 1 or 2.
        masks = [mask & other[(left >> i & 1) + 2 * (right >> i & 1)] for i, mask in enumerate(self.partners)]

        # A suspect with no partner left is genuine. Renumber the others.
        kept = [i for i, mask in enumerate(masks) if mask]
        kept.sort(key=lambda i: (masks[i].bit_count(), masks[i]), reverse=True)
        new_bit = {old: 1 << new for new, old in enumerate(kept)}
        renumbered = {mask: sum([new_bit[i] for i in bits(mask)]) for mask in set(masks)}
        cleared = len(masks) - len(kept)
        padding = min(self.padding + cleared, len(kept))  # No weighing can use more.
        return Graph(tuple([renumbered[masks[i]] for i in kept]), padding), kept

    def twins(self) -> list[list[int]]:
        """Groups of interchangeable suspects: they have the same partners, apart from one another."""
        seen = Counter(self.partners)
        groups: dict[int, list[int]] = {}
        for i, mask in enumerate(self.partners):
            # Twins that are partners of each other have equal masks only once each is added to its own.
            key = mask if seen[mask] > 1 else mask | (1 << i)
            groups.setdefault(key, []).append(i)
        return list(groups.values())


class Trial:
    """A weighing under construction. `heaps` counts the pairs that would give each result."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.places = [OFF] * len(graph.partners)  # The place of each suspect.
        self.masks = [(1 << len(graph.partners)) - 1, 0, 0]  # The suspects in each place.
        self.heaps = (graph.pairs, 0, 0)
        self.lean = 0  # How many more suspects are on the left than on the right.

    def options(self, coin: int) -> tuple[tuple[int, int, int], ...]:
        """What the heaps would be with the coin in each place."""
        partners = self.graph.partners[coin]
        masks = self.masks
        off = (partners & masks[OFF]).bit_count()
        left = (partners & masks[LEFT]).bit_count()
        right = (partners & masks[RIGHT]).bit_count()

        # Take the coin's pairs out of the heaps...
        level, left_sinks, right_sinks = self.heaps
        place = self.places[coin]
        if place == OFF:
            level -= off
            left_sinks -= left
            right_sinks -= right
        elif place == LEFT:
            level -= right
            left_sinks -= left + off
        else:
            level -= left
            right_sinks -= right + off

        # ...and put them back, as they fall with the coin off the scale, on the left and on the right.
        return (
            (level + off, left_sinks + left, right_sinks + right),
            (level + right, left_sinks + left + off, right_sinks),
            (level + left, left_sinks, right_sinks + right + off),
        )

    def move(self, coin: int, place: int) -> None:
        self.heaps = self.options(coin)[place]
        self.masks[self.places[coin]] ^= 1 << coin
        self.masks[place] ^= 1 << coin
        self.places[coin] = place
        self.lean = self.masks[LEFT].bit_count() - self.masks[RIGHT].bit_count()

    def fits(self, limit: int) -> bool:
        """Whether no heap is over the limit, and genuine coins can make the pans equal."""
        return max(self.heaps) <= limit and abs(self.lean) <= self.graph.padding

    def improve(self, first: int) -> None:
        """Put each coin in turn where the heaps come out most even, then make the pans equal."""
        count = len(self.places)
        padding = self.graph.padding
        for coin in (*range(first, count), *range(first)):
            # The heaps have a fixed total, so the sum of their squares is least when they are most even.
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
        self._equalise_pans()

    def _equalise_pans(self) -> None:
        """Until padding can make up the short pan, make the move towards it that leaves the smallest heaps."""
        while abs(self.lean) > self.graph.padding:
            _largest_heap, place, coin = min(
                (max(heaps), place, coin)
                for coin in range(len(self.places))
                for place, heaps in enumerate(self.options(coin))
                if abs(self.lean_with(coin, place)) < abs(self.lean)
            )
            self.move(coin, place)

    def lean_with(self, coin: int, place: int) -> int:
        """What `lean` would be with the coin moved to that place."""
        return self.lean + _LEAN[place] - _LEAN[self.places[coin]]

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
    random = Random(0).random  # A fixed seed, so that a position always gets the same answer.
    for _round in range(ROUNDS):
        # Shake a few coins into random places, and improve from there.
        shaken = 2 + int(random() * count / 4)
        for _shake in range(shaken):
            trial.move(coin=int(random() * count), place=int(random() * 3))
        trial.improve(first=int(random() * count))
        yield trial
    if count <= EXACT:
        coins = [(coin, coin == group[0]) for group in graph.twins() for coin in group]
        yield from arrangements(trial, coins, previous=OFF)


def arrangements(trial: Trial, coins: list[tuple[int, bool]], previous: int) -> Iterator[Trial]:
    """Every way to place the coins, up to swapping twins. The flag marks the first coin of each group."""
    if not coins:
        yield trial
        return
    coin, leads = coins[0]
    first_place = OFF if leads else previous  # Twins take their places in order.
    for place in range(first_place, 3):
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
        split = trial.tidy() if trial.fits(limit) else None
        if split is not None and split not in tried:
            tried.add(split)
            failure = _first_failure(trial, split, budget - 1)
            if failure is None:
                return Verdict(possible=True, split=split)
            waste += failure.waste
        waste += 1
        if waste > PATIENCE and not exact:
            break
    return Verdict(possible=False if exact else None, waste=waste)


def _first_failure(trial: Trial, split: Split, budget: int) -> Verdict | None:
    """The verdict on a result of this weighing that could not be finished, or None if they all can."""
    # The largest heap is the likeliest to fail, so it goes first.
    for result in sorted(range(3), key=lambda result: -trial.heaps[result]):
        if trial.heaps[result] <= 3:  # One weighing always tells three pairs apart.
            continue
        graph, _kept = trial.graph.after(split, result)
        verdict = solve(graph, budget)
        if not verdict.possible:
            return verdict
    return None


def _vertices(coins: list[int], pan: Coins) -> int:
    """The mask of the suspects that are on a pan, given the coin at each vertex."""
    on_pan = set(pan)
    return sum(1 << i for i, coin in enumerate(coins) if coin in on_pan)


@dataclass(frozen=True)
class Pairs(Knowledge):
    @cached_property
    def position(self) -> tuple[Graph, list[int]]:
        """The graph, and the coin at each of its vertices.

        The history is replayed by the very step that the search takes. So a weighing from `best` leads to
        exactly the graph that was proved, vertex for vertex, and a later search finds that proof again.
        """
        count = self.setup.coins
        everyone = (1 << count) - 1
        partners = tuple(everyone - (1 << i) for i in range(count))
        graph = Graph(partners, padding=1 if self.setup.spare else 0)
        coins = list(range(1, count + 1))
        for weighing in self.history:
            split = _vertices(coins, weighing.left), _vertices(coins, weighing.right)
            graph, kept = graph.after(split, RESULTS.index(weighing.result))
            coins = [coins[i] for i in kept]
        return graph, coins

    def worlds(self, most: int) -> list[World]:
        graph, coins = self.position
        pairs = (
            (coin, coins[i])
            for coin, partners in sorted(zip(coins, graph.partners))
            for i in bits(partners)
            if coin < coins[i]
        )
        return [World(pair, "heavy") for pair in islice(pairs, most)]

    def count(self) -> int:
        graph, _coins = self.position
        return graph.pairs

    def marks(self) -> dict[int, str]:
        graph, coins = self.position
        pairs = graph.pairs
        # A coin is surely fake if it is in every pair.
        fakes = {coin: "fake" for coin, mask in zip(coins, graph.partners) if mask.bit_count() == pairs}
        return dict.fromkeys(self.genuine(), "genuine") | fakes

    def genuine(self) -> list[int]:
        _graph, suspects = self.position
        return sorted(set(range(1, self.setup.total + 1)) - set(suspects))

    def plan(self, budget: int) -> tuple[int, Verdict]:
        """The shortest strategy found within the budget. More than one pair must remain."""
        graph, _coins = self.position
        verdict = Verdict(False)
        for depth in range(thirds(graph.pairs), min(budget, graph.pairs) + 1):
            verdict = solve(graph, depth)
            if verdict.possible:
                return depth, verdict
        return budget, verdict

    def can_finish(self, budget: int) -> bool | None:
        if self.count() <= 1:
            return budget >= 0
        _depth, verdict = self.plan(budget)
        return verdict.possible

    def best(self, budget: int) -> Pans | None:
        if self.count() <= 1:
            return None
        _depth, verdict = self.plan(budget)
        if verdict.split is None:
            return None
        _graph, coins = self.position
        left = [coins[i] for i in bits(verdict.split[0])]
        right = [coins[i] for i in bits(verdict.split[1])]
        padding = self.genuine()[: abs(len(left) - len(right))]
        if len(left) < len(right):
            left += padding
        else:
            right += padding
        return tuple(sorted(left)), tuple(sorted(right))

    def needed(self) -> int | None:
        if self.count() <= 1:
            return 0
        depth, verdict = self.plan(self.count())
        return depth if verdict.possible else None
