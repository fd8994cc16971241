"""The search for a strategy that finds two fakes.

A weighing deals the possible pairs into three *heaps*, one for each result, and k weighings can only be enough if no
heap exceeds 3^(k-1). That is not known to be sufficient, so the search proves each claim by finding a weighing for
every position further on.
"""

from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple

from puzzles.coins.solver.two_fakes.graph import LEFT, OFF, RIGHT, Graph, Split

EXHAUSTIVE_SUSPECTS = 8  # With so few suspects, every weighing is tried before giving up.
ROUNDS = 40  # Attempts at an even weighing, in one position.
MOST_WASTED_ROUNDS = 120  # On weighings that fail, in one position and all that follow from it.
_LEAN = (0, 1, -1)  # What a coin in each place adds to the left pan's excess.


class TrialWeighing:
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


def trials(graph: Graph) -> Iterator[TrialWeighing]:
    """Promising weighings, then all of them if the graph is small. Each is valid until the next is drawn."""
    count = len(graph.partners)
    trial = TrialWeighing(graph)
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
    if count <= EXHAUSTIVE_SUSPECTS:
        coins = [(coin, coin == group[0]) for group in graph.twins() for coin in group]
        yield from arrangements(trial, coins, previous=OFF)


def arrangements(
    trial: TrialWeighing, coins: list[tuple[int, bool]], previous: int
) -> Iterator[TrialWeighing]:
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
    possible: bool | None  # None if the search could not tell.
    split: Split | None = None  # The weighing to begin with.
    waste: int = 0  # Rounds that led nowhere, counted as if nothing were cached.


@lru_cache(maxsize=20_000)
def solve(graph: Graph, budget: int) -> Verdict:
    """Search a graph of 2 to 3^budget pairs. The cache only saves time: it never changes a verdict."""
    limit = min(3 ** (budget - 1), graph.pairs - 1)
    exact = len(graph.partners) <= EXHAUSTIVE_SUSPECTS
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
        if waste > MOST_WASTED_ROUNDS and not exact:
            break
    return Verdict(possible=False if exact else None, waste=waste)


def _first_failure(trial: TrialWeighing, split: Split, budget: int) -> Verdict | None:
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
