"""Making grids: plant a solution, and add decoy columns while it stays the only one."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from puzzles.dance.rules.grid import Grid
from puzzles.dance.rules.relabelling import shape
from puzzles.dance.solver import ideas, reasoning, search

_DRAWS_PER_COLUMN = 20  # Before a grid counts as having no room for more decoys.
_RECENT_IDEAS = 2  # The ideas of this many of the nearest dailies are not used again.

Column = tuple[int, ...]  # The rows that it marks.


@dataclass(frozen=True)
class Recipe:
    sizes: tuple[int, ...]  # The marks in each column of the solution. Decoys have the same sizes.
    columns: int
    unevenness: float  # How far a decoy may stray from the rows with the fewest marks.
    ideas: tuple[str, ...]

    @property
    def rows(self) -> int:
        return sum(self.sizes)


RECIPES = {
    "easy": Recipe((2, 2, 2, 3), columns=9, unevenness=3, ideas=("chain", "nest", "late nest")),
    "medium": Recipe(
        (2, 2, 3, 3, 3), columns=15, unevenness=3.5, ideas=("blocker", "late blocker", "wide blocker")
    ),
    "hard": Recipe(
        (2, 2, 3, 3, 3, 3), columns=20, unevenness=1.4, ideas=("either way", "clearing", "two trials")
    ),
}


def at_level(level: str, rng: Random, recent: Sequence[Grid] = ()) -> Grid:
    """A grid with one solution. The `recent` ones come nearest first, and it is unlike them."""
    recipe = RECIPES[level]
    used = {ideas.of(grid) for grid in recent[:_RECENT_IDEAS]}
    idea = rng.choice([idea for idea in recipe.ideas if idea not in used])
    seen = set(map(shape, recent))
    while True:
        grid = _draw(recipe, rng)
        if grid and _is_at(level, grid) and ideas.of(grid) == idea and shape(grid) not in seen:
            return grid


def _is_at(level: str, grid: Grid) -> bool:
    hardest = reasoning.hardest_needed(grid)
    has_twin_rows = len(set(grid.columns_of)) < grid.height
    return hardest is not None and reasoning.LEVEL_OF[hardest] == level and not has_twin_rows


def _draw(recipe: Recipe, rng: Random) -> Grid | None:
    columns = _planted(recipe, rng)
    while len(columns) < recipe.columns:
        decoy = _decoy(recipe, Grid(recipe.rows, tuple(columns)), rng)
        if decoy is None:
            return None
        columns.append(decoy)
    rng.shuffle(columns)
    return Grid(recipe.rows, tuple(columns))


def _planted(recipe: Recipe, rng: Random) -> list[Column]:
    """The rows, dealt out among the columns of the solution."""
    rows = rng.sample(range(recipe.rows), recipe.rows)
    return [tuple(sorted(rows.pop() for _mark in range(size))) for size in recipe.sizes]


def _decoy(recipe: Recipe, grid: Grid, rng: Random) -> Column | None:
    """A new column that is in no solution. It favours rows with few marks, since those give the most away."""
    for _draw in range(_DRAWS_PER_COLUMN):
        crowding = [len(columns) + rng.uniform(0, recipe.unevenness) for columns in grid.columns_of]
        emptiest_first = sorted(range(grid.height), key=crowding.__getitem__)
        decoy = tuple(sorted(emptiest_first[: rng.choice(recipe.sizes)]))
        if decoy not in grid.marks and not search.solutions(grid, most=1, settled=decoy):
            return decoy
    return None
