"""The ways that are commonly taught for finding one heavy coin, as programs to run.

Each takes the coins and a balance, and returns the heavy coin.
"""

from collections.abc import Callable

from puzzles.coins.rules.scale import World

Balance = Callable[[list[int], list[int]], str]
Strategy = Callable[[list[int], Balance], int]


def one_against_each(coins: list[int], weigh: Balance) -> int:
    for other in coins[1:]:
        result = weigh([coins[0]], [other])
        if result != "=":
            return coins[0] if result == ">" else other
    return coins[0]


def pairs(coins: list[int], weigh: Balance) -> int:
    for one, other in zip(coins[::2], coins[1::2]):
        result = weigh([one], [other])
        if result != "=":
            return one if result == ">" else other
    return coins[-1]


def halves(coins: list[int], weigh: Balance) -> int:
    """An odd pile is topped up with a coin that has been cleared."""
    pile = coins
    while len(pile) > 1:
        half = (len(pile) + 1) // 2
        left, right = pile[:half], pile[half:]
        cleared = [coin for coin in coins if coin not in pile]
        padding = cleared[: len(left) - len(right)]
        pile = left if weigh(left, right + padding) == ">" else right
    return pile[0]


def thirds(coins: list[int], weigh: Balance) -> int:
    while len(coins) > 1:
        third = (len(coins) + 1) // 3
        left = coins[:third]
        right = coins[third : 2 * third]
        aside = coins[2 * third :]
        result = weigh(left, right)
        coins = {">": left, "<": right, "=": aside}[result]
    return coins[0]


def _weighings(strategy: Strategy, coins: int, fake: int) -> int:
    results: list[str] = []

    def weigh(left: list[int], right: list[int]) -> str:
        results.append(World((fake,), "heavy").tilt(left, right))
        return results[-1]

    found = strategy(list(range(1, coins + 1)), weigh)
    assert found == fake
    return len(results)


def worst_case(strategy: Strategy, coins: int) -> int:
    """Run a strategy against every possible fake, and count its longest run."""
    return max(_weighings(strategy, coins, fake) for fake in range(1, coins + 1))
