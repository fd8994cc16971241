"""Coins, weighings, and the answers that they tell apart.

The *kind* of a puzzle is what the player is told about the fakes:

    heavy, light    One fake, of that weight.
    either          One fake. Find it, and whether it is heavy or light.
    odd             One fake, heavy or light. Only the coin is asked for.
    two             Two heavy fakes.
    many            Any number of heavy fakes.
    mystery         Any number of fakes, all heavy or all light.

A *world* is one possible truth: which coins are fake, and their weight. A *marathon* is a `many` or a `mystery` with
more than twelve coins. The *riddle* is a mystery with no promise that most coins are genuine, and it has no answer.
"""

from collections.abc import Iterable
from dataclasses import dataclass

KINDS = ("heavy", "light", "either", "odd", "two", "many", "mystery")
RESULTS = "=><"  # The pans balance, the left one sinks, the right one sinks.
MAX_COINS = 1000

Coins = tuple[int, ...]
Pans = tuple[Coins, Coins]

MIRRORED = {"=": "=", ">": "<", "<": ">"}  # Each result, if the pans change places.


@dataclass(frozen=True)
class Setup:
    """What the player is told before any weighing. Coins are numbered from 1."""

    kind: str
    coins: int
    spare: bool = False  # One more coin, numbered last, is known to be genuine.
    majority: bool = False  # In a mystery: the promise that more than half of the coins are genuine.

    @property
    def total(self) -> int:
        """How many coins there are with the spare. That is also the spare's number."""
        return self.coins + 1 if self.spare else self.coins

    @property
    def weights(self) -> tuple[str, ...]:
        """The ways in which the fakes may differ."""
        if self.kind in ("either", "odd", "mystery"):
            return ("heavy", "light")
        return ("light",) if self.kind == "light" else ("heavy",)

    @property
    def asks_weight(self) -> bool:
        """Whether an accusation must say if the fakes are heavy or light."""
        return self.kind in ("either", "mystery")

    @property
    def fakes(self) -> range:
        """How many fakes there may be."""
        if self.kind in ("many", "mystery"):
            most = (self.coins - 1) // 2 if self.majority else self.coins
            return range(1, most + 1)
        count = 2 if self.kind == "two" else 1
        return range(count, count + 1)

    @property
    def fewest_fakes(self) -> int:
        return self.fakes.start

    @property
    def most_fakes(self) -> int:
        return self.fakes[-1]

    @property
    def is_marathon(self) -> bool:
        """Whether there are too many possible sets of fakes to list them."""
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
        """The result of weighing these pans in this world."""
        on_left = sum(1 for coin in left if coin in self.fakes)
        on_right = sum(1 for coin in right if coin in self.fakes)
        if on_left == on_right:
            return "="
        if self.weight == "heavy":
            return ">" if on_left > on_right else "<"
        return "<" if on_left > on_right else ">"


@dataclass(frozen=True)
class Weighing:
    """`>` means that the left pan sank."""

    left: Coins
    right: Coins
    result: str

    @property
    def pans(self) -> Pans:
        return self.left, self.right


History = tuple[Weighing, ...]


def same_answer(setup: Setup, one: World, other: World) -> bool:
    """Whether accusing one of these worlds is the same as accusing the other."""
    if setup.kind == "odd":  # It asks only for the coin.
        return one.fakes == other.fakes
    return one == other


def twin(setup: Setup, world: World) -> World:
    """In the riddle, the world that no weighing can tell from this one."""
    rest = tuple(coin for coin in range(1, setup.coins + 1) if coin not in world.fakes)
    opposite = "light" if world.weight == "heavy" else "heavy"
    # If every coin is fake, the pans always balance, as they would if every coin had the opposite weight.
    return World(fakes=rest or world.fakes, weight=opposite)
