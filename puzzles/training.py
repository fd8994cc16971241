"""A puzzle's ladder for training: its steps, and the ideas that they teach."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar


class HasIdea(Protocol):
    @property
    def idea(self) -> str: ...


Recipe = TypeVar("Recipe", bound=HasIdea)
"""A puzzle's own description of what to make, in the solver's measures."""


@dataclass(frozen=True)
class Rung(Generic[Recipe]):
    """One step of training. It adds one thing to the step before."""

    adds: str = ""  # That thing, in a few words marked with `N_`.
    level: str = ""  # The level whose band of steps it is in, if any.
    recipes: Sequence[Recipe] = ()

    def recipes_for(self, idea: str) -> list[Recipe]:
        """All of them, if no idea is asked for."""
        return [recipe for recipe in self.recipes if idea in ("", recipe.idea)]


def band(ladder: Sequence[Rung[Recipe]], level: str) -> list[Recipe]:
    """The recipes of the steps that make up a level."""
    return [recipe for rung in ladder if rung.level == level for recipe in rung.recipes]


def steps_with(ladder: Sequence[Rung[Any]], idea: str) -> list[int]:
    """The steps at which an idea can be drilled, counted from 1."""
    return [step for step, rung in enumerate(ladder, 1) if idea and rung.recipes_for(idea)]
