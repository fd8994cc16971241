"""The puzzle that was set, and the state of a game.

A *fixed* scale has a secret, which is chosen at the start. The *devious* scale has none: it gives whichever result
is worst for the player, as long as some world still fits them all.
"""

from dataclasses import dataclass

from puzzles.coins.rules.scale import History, Setup, World
from puzzles.contract import Hints, Status


@dataclass(frozen=True)
class Instance:
    setup: Setup
    par: int  # The weighings that the solver needs at worst.
    budget: int  # The weighings that the player may use.
    secret: World | None  # None under the devious scale.
    opening: History = ()  # Weighings that are on the board at the start. They count in par and budget.
    marked: bool = False  # Whether the picture marks what is known of each coin.

    @property
    def to_finish(self) -> int:
        """The weighings that the solver needs after the opening."""
        return self.par - len(self.opening)


def budget_for(par: int, level: str | None) -> int:
    """An easy game allows one weighing over par."""
    return par + 1 if level == "easy" else par


@dataclass(frozen=True)
class State:
    history: History = ()
    hints: Hints = Hints()
    status: Status = Status.OPEN
    accused: World | None = None  # None until the accusation, and also if that was `impossible`.
    rival: World | None = None  # Another world that fits the weighings, to show that nothing was proved.


def weighings_left(instance: Instance, state: State) -> int:
    return instance.budget - len(state.history)
