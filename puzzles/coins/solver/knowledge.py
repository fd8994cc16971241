"""What the weighings so far prove. Each solver is a subclass of `Knowledge`."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Self

from puzzles.coins.rules.scale import History, Pans, Setup, Weighing, World


def weighings_for(cases: int) -> int:
    """The weighings it takes to tell so many cases apart, when each can split them three ways."""
    weighings = 0
    while 3**weighings < cases:
        weighings += 1
    return weighings


@dataclass(frozen=True)
class Knowledge(ABC):
    """A set-up with its weighings so far, and the questions that every solver answers about it.

    A search is limited by a count of its work, not by the clock, so a question always gets the same answer.
    """

    setup: Setup
    history: History = ()

    def after(self, pans: Pans, result: str) -> Self:
        return type(self)(self.setup, (*self.history, Weighing(*pans, result)))

    def is_possible(self) -> bool:
        """Whether any world fits every weighing."""
        return self.count() != 0

    def undecided(self) -> list[int]:
        """The coins that may yet be fake and may yet be genuine."""
        marks = self.marks()
        return [coin for coin in range(1, self.setup.coins + 1) if marks.get(coin) not in ("genuine", "fake")]

    @abstractmethod
    def worlds(self, most: int) -> list[World]:
        """Up to `most` worlds that fit every weighing."""

    @abstractmethod
    def count(self) -> int | None:
        """How many answers are still possible, or None if counting them would take too long."""

    @abstractmethod
    def marks(self) -> dict[int, str]:
        """Coins known to be `genuine` or `fake`, or that can only be a `heavy` or a `light` fake. Quick."""

    @abstractmethod
    def can_finish(self, budget: int) -> bool | None:
        """Whether so many more weighings are sure to prove the answer. None if the search cannot tell."""

    @abstractmethod
    def best(self, budget: int) -> Pans | None:
        """A weighing after which `can_finish(budget - 1)` holds whatever its result, if one is known."""

    @abstractmethod
    def needed(self) -> int | None:
        """The least budget with which the bot can finish, or None if it knows of none."""
