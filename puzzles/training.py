"""A puzzle's ladder for training: its steps, and the ideas that they teach."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Rung:
    """One step of training. The solver's measures define it, and it adds one thing to the step before."""

    adds: str = ""  # That thing, in a few words marked with `N_`.
    level: str = ""  # The level whose band of steps it is in, if any.
    ideas: tuple[str, ...] = ()  # Each of its puzzles turns on one of these.


def band(ladder: Sequence[Rung], level: str) -> list[int]:
    """The steps that make up a level, counted from 1."""
    return [step for step, rung in enumerate(ladder, 1) if rung.level == level]


def steps_with(ladder: Sequence[Rung], idea: str) -> list[int]:
    return [step for step, rung in enumerate(ladder, 1) if idea in rung.ideas]
