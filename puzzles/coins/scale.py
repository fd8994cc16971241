"""Coins, weighings, and the worlds that they tell apart."""

from collections.abc import Iterable
from dataclasses import dataclass

KINDS = ("heavy", "light", "either", "odd", "two", "many", "mystery")
RESULTS = "=><"
MAX_COINS = 1000

Coins = tuple[int, ...]
Pans = tuple[Coins, Coins]


@dataclass(frozen=True)
class Setup:
    """What the player is told before any weighing. Coins are numbered from 1."""

    kind: str
    coins: int
    spare: bool = False  # One more coin, numbered last, is known to be genuine.
    majority: bool = False  # In a mystery: the promise that more than half of the coins are genuine.

    @property
    def total(self) -> int:
        return self.coins + self.spare

    @property
    def weights(self) -> tuple[str, ...]:
        """The ways in which the fakes may differ."""
        if self.kind in ("either", "odd", "mystery"):
            return ("heavy", "light")
        return ("light",) if self.kind == "light" else ("heavy",)

    @property
    def fakes(self) -> range:
        """How many fakes there may be."""
        if self.kind in ("many", "mystery"):
            return range(1, (self.coins + 1) // 2 if self.majority else self.coins + 1)
        return range(2, 3) if self.kind == "two" else range(1, 2)

    @property
    def is_marathon(self) -> bool:
        return self.kind in ("many", "mystery") and self.coins > 12

    @property
    def pan_limit(self) -> int:
        """Larger pans in a marathon would make it too slow to check whether an answer is proved."""
        return 3 if self.is_marathon else self.total // 2

    @property
    def is_riddle(self) -> bool:
        """Heavy fakes in one set look exactly like light fakes in the rest, so nothing can be proved."""
        return self.kind == "mystery" and not self.majority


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
