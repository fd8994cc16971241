"""Two fakes in a game: its weighings become a graph, and the search's answers become coins again."""

from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, reduce
from itertools import islice

from puzzles.coins.rules.scale import RESULTS, Coins, Pans, Setup, Weighing, World
from puzzles.coins.solver.knowledge import Knowledge, weighings_for
from puzzles.coins.solver.two_fakes.graph import Graph, bits
from puzzles.coins.solver.two_fakes.search import Verdict, solve

MOST_COINS = 100


@cache
def _start(setup: Setup) -> tuple[Graph, Coins]:
    """At first any coin may go with any other."""
    everyone = (1 << setup.coins) - 1
    partners = tuple(everyone - (1 << i) for i in range(setup.coins))
    return Graph(partners, padding=1 if setup.spare else 0), tuple(range(1, setup.coins + 1))


@lru_cache(maxsize=512)  # Each position replays its history, and shares most of it with the last.
def _after(position: tuple[Graph, Coins], weighing: Weighing) -> tuple[Graph, Coins]:
    graph, coins = position
    split = _vertices(coins, weighing.left), _vertices(coins, weighing.right)
    graph, kept = graph.after(split, RESULTS.index(weighing.result))
    return graph, tuple([coins[i] for i in kept])


def _vertices(coins: Coins, pan: Coins) -> int:
    """The mask of the suspects that are on a pan, given the coin at each vertex."""
    on_pan = set(pan)
    return sum(1 << i for i, coin in enumerate(coins) if coin in on_pan)


@dataclass(frozen=True)
class TwoFakes(Knowledge):
    @cached_property
    def position(self) -> tuple[Graph, Coins]:
        """The graph, and the coin at each of its vertices.

        The history is replayed by the very step that the search takes. So a weighing from `best` leads to
        exactly the graph that was proved, vertex for vertex, and a later search finds that proof again.
        """
        return reduce(_after, self.history, _start(self.setup))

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
        for depth in range(weighings_for(graph.pairs), min(budget, graph.pairs) + 1):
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
