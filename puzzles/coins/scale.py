"""Coins, weighings, and the worlds that they tell apart."""

from collections.abc import Iterable
from dataclasses import dataclass

MAX_COINS = 1000
KINDS = ("heavy", "light", "either")

Coins = tuple[int, ...]
Pans = tuple[Coins, Coins]


@dataclass(frozen=True)
class Setup:
    """What the player is told before any weighing. Coins are numbered from 1."""

    kind: str
    coins: int

    @property
    def weights(self) -> tuple[str, ...]:
        """The ways in which the fakes may differ."""
        return ("heavy", "light") if self.kind == "either" else (self.kind,)


@dataclass(frozen=True)
class World:
    """One way that things could be: which coins are fake, and whether they are heavy or light."""

    fakes: Coins
    weight: str

    def tilt(self, left: Iterable[int], right: Iterable[int]) -> str:
        excess = sum(coin in self.fakes for coin in left) - sum(coin in self.fakes for coin in right)
        if excess == 0:
            return "="
        return ">" if (excess > 0) == (self.weight == "heavy") else "<"


@dataclass(frozen=True)
class Weighing:
    """`>` means that the left pan sank."""

    left: Coins
    right: Coins
    result: str


History = tuple[Weighing, ...]
