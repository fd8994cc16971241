"""Making grids: plant a solution, and add decoy columns while it stays the only one."""

from collections.abc import Sequence
from random import Random

from puzzles.dance.generator.ladder import LADDER, Layout, Recipe
from puzzles.dance.rules.grid import Grid, Position
from puzzles.dance.rules.relabelling import shape
from puzzles.dance.solver import ideas, reasoning, search
from puzzles.dance.solver.deductions import Rule
from puzzles.training import band

_DRAWS_PER_COLUMN = 20  # Before a grid counts as having no room for more decoys.
_RECENT_IDEAS = 2  # The ideas of this many of the nearest dailies are not used again.

Column = tuple[int, ...]  # The rows that it marks.


def at_level(level: str, rng: Random, recent: Sequence[Grid] = ()) -> Grid:
    """A grid with one solution. The `recent` ones come nearest first, and it is unlike them."""
    used = {ideas.of(grid) for grid in recent[:_RECENT_IDEAS]}
    recipes = [recipe for recipe in band(LADDER, level) if recipe.idea not in used]
    seen = set(map(shape, recent))
    while True:
        grid = _made(rng.choice(recipes), rng)
        if shape(grid) not in seen:
            return grid


def at_step(step: int, idea: str, rng: Random) -> Grid:
    return _made(rng.choice(LADDER[step - 1].recipes_for(idea)), rng)


def _made(recipe: Recipe, rng: Random) -> Grid:
    while True:
        grid = _draw(recipe.layout, rng)
        if grid and _suits(recipe, grid):
            return grid


def _suits(recipe: Recipe, grid: Grid) -> bool:
    has_twin_rows = len(set(grid.columns_of)) < grid.height
    if has_twin_rows:
        return False
    steps = reasoning.all_steps(Position(grid))
    drops = sum(step.rule is not Rule.LONE for step in steps)
    lookahead = max((len(step.chain) for step in steps), default=0)
    return (
        drops in recipe.drops and lookahead == recipe.lookahead and ideas.of_steps(grid, steps) == recipe.idea
    )


def _draw(layout: Layout, rng: Random) -> Grid | None:
    columns = _planted(layout, rng)
    while len(columns) < layout.columns:
        decoy = _decoy(layout, Grid(layout.rows, tuple(columns)), rng)
        if decoy is None:
            return None
        columns.append(decoy)
    rng.shuffle(columns)
    return Grid(layout.rows, tuple(columns))


def _planted(layout: Layout, rng: Random) -> list[Column]:
    """The rows, dealt out among the columns of the solution."""
    rows = rng.sample(range(layout.rows), layout.rows)
    return [tuple(sorted(rows.pop() for _mark in range(size))) for size in layout.sizes]


def _decoy(layout: Layout, grid: Grid, rng: Random) -> Column | None:
    """A new column that is in no solution. It favours rows with few marks, since those give the most away."""
    for _draw in range(_DRAWS_PER_COLUMN):
        crowding = [len(columns) + rng.uniform(0, layout.unevenness) for columns in grid.columns_of]
        emptiest_first = sorted(range(grid.height), key=crowding.__getitem__)
        decoy = tuple(sorted(emptiest_first[: rng.choice(layout.sizes)]))
        if decoy not in grid.marks and not search.solutions(grid, most=1, settled=decoy):
            return decoy
    return None
