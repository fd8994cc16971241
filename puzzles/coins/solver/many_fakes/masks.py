"""A set of coins as the bits of one number, with coin 1 lowest."""

from collections.abc import Iterable

from puzzles.coins.rules.scale import Coins


def mask(coins: Iterable[int]) -> int:
    return sum(1 << (coin - 1) for coin in coins)


def members(coins: int) -> Coins:
    """The reverse of `mask`."""
    return tuple(place + 1 for place in range(coins.bit_length()) if (coins >> place) & 1)
