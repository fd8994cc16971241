"""Coins, weighings and accusations as the bot writes them."""

from collections.abc import Iterable
from functools import lru_cache

from puzzles.coins.rules.scale import History, Pans, Setup, World
from puzzles.i18n import _, ngettext

IMPOSSIBLE = "impossible"


def write_coins(coins: Iterable[int]) -> str:
    """`1-4,7,8`: runs of three or more become ranges."""
    runs: list[list[int]] = []
    for coin in sorted(coins):
        if runs and coin == runs[-1][-1] + 1:
            runs[-1].append(coin)
        else:
            runs.append([coin])
    parts = []
    for run in runs:
        if len(run) >= 3:
            parts.append(f"{run[0]}-{run[-1]}")
        else:
            parts.extend(map(str, run))
    return ",".join(parts)


@lru_cache(maxsize=4096)  # A board writes its whole history again after every weighing.
def write_pans(pans: Pans, between: str = "vs") -> str:
    return f"{write_coins(pans[0])} {between} {write_coins(pans[1])}"


def write_world(setup: Setup, world: World) -> str:
    """A world as it follows `accuse`, such as `7 heavy`."""
    coins = write_coins(world.fakes)
    return coins if setup.kind == "odd" else f"{coins} {world.weight}"


def name_world(setup: Setup, world: World) -> str:
    """A world in words, such as `coin 7, heavy`."""
    coins = ngettext("coin {coins}", "coins {coins}", len(world.fakes), coins=write_coins(world.fakes))
    if setup.kind == "odd":
        return coins
    if world.weight == "heavy":
        return _("{coins}, heavy", coins=coins)
    return _("{coins}, light", coins=coins)


def sample_accusation(setup: Setup) -> str:
    """An accusation of the right form, to show as an example. It takes no account of the weighings."""
    coins = write_coins(range(1, setup.fewest_fakes + 1))
    return f"{coins} heavy" if setup.asks_weight else coins


def write_history(history: History) -> list[str]:
    """Each weighing with its result, such as `1-4 > 5-8`."""
    return [write_pans(weighing.pans, weighing.result) for weighing in history]
