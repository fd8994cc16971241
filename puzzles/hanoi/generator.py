"""Scrambles: a random start and goal, a chosen distance apart."""

from dataclasses import dataclass
from random import Random

from puzzles.hanoi import solver
from puzzles.hanoi.rules import PEGS, Tower

_STARTS_PER_GOAL = 200  # The solver searches once for each goal, so trying another start is cheap.


@dataclass(frozen=True)
class Recipe:
    """What a scramble must be like."""

    pegs: int
    rule: str
    disks: int
    par: range
    twice: bool = False  # Moving the largest disk straight to its goal must not be the shortest way.


# Everybody knows the recursion for a whole tower, so most recipes keep it from being the shortest way:
# the largest disk has to move twice, or there are more pegs, or the pegs form a one-way ring.
_RECIPES = {
    "easy": (
        Recipe(pegs=3, rule="classic", disks=4, par=range(8, 15), twice=True),
        Recipe(pegs=3, rule="classic", disks=5, par=range(8, 15)),
        Recipe(pegs=4, rule="classic", disks=6, par=range(9, 13)),
    ),
    "medium": (
        Recipe(pegs=3, rule="classic", disks=5, par=range(15, 23), twice=True),
        Recipe(pegs=4, rule="classic", disks=7, par=range(13, 19)),
        Recipe(pegs=3, rule="cyclic", disks=4, par=range(12, 21)),
        Recipe(pegs=5, rule="classic", disks=7, par=range(11, 16)),
    ),
    "hard": (
        Recipe(pegs=3, rule="classic", disks=5, par=range(23, 31), twice=True),
        Recipe(pegs=4, rule="classic", disks=8, par=range(19, 27)),
        Recipe(pegs=3, rule="cyclic", disks=4, par=range(21, 31)),
        Recipe(pegs=4, rule="adjacent", disks=5, par=range(19, 31)),
    ),
}


def at_level(level: str, rng: Random) -> Tower:
    return scramble(rng.choice(_RECIPES[level]), rng)


def scramble(recipe: Recipe, rng: Random) -> Tower:
    """Draw goals and starts at random, until a pair suits the recipe."""
    while True:
        goal = _random_position(recipe, rng)
        for _try in range(_STARTS_PER_GOAL):
            start = _random_position(recipe, rng)
            tower = Tower(start, goal, pegs=recipe.pegs, rule=recipe.rule)
            if _suits(recipe, tower):
                return tower


def _random_position(recipe: Recipe, rng: Random) -> str:
    """Any peg will do for any disk, because the disks on a peg always lie in order of size."""
    return "".join(rng.choices(PEGS[: recipe.pegs], k=recipe.disks))


def _suits(recipe: Recipe, tower: Tower) -> bool:
    largest_is_in_place = tower.start[-1] == tower.goal[-1]
    if largest_is_in_place:
        return False
    par = solver.distance(tower, tower.start)
    if par not in recipe.par:
        return False
    if recipe.twice:
        once, _twice = solver.once_or_twice(tower.start, tower.goal)
        return par < once
    return True
