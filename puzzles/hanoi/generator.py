"""Scrambles: a random start and goal, a chosen distance apart."""

from dataclasses import dataclass
from random import Random

from puzzles.hanoi import solver
from puzzles.hanoi.rules import PEGS, Tower


@dataclass(frozen=True)
class Recipe:
    pegs: int
    rule: str
    disks: int
    par: range
    twice: bool = False  # Moving the largest disk straight to its goal must not be the shortest way.


# With a fourth peg, or a one-way ring, the familiar recursion is seldom the shortest way either.
_RECIPES = {
    "easy": (
        Recipe(3, "classic", 4, range(8, 15), twice=True),
        Recipe(3, "classic", 5, range(8, 15)),
        Recipe(4, "classic", 6, range(9, 13)),
    ),
    "medium": (
        Recipe(3, "classic", 5, range(15, 23), twice=True),
        Recipe(4, "classic", 7, range(13, 19)),
        Recipe(3, "cyclic", 4, range(12, 21)),
        Recipe(5, "classic", 7, range(11, 16)),
    ),
    "hard": (
        Recipe(3, "classic", 5, range(23, 31), twice=True),
        Recipe(4, "classic", 8, range(19, 27)),
        Recipe(3, "cyclic", 4, range(21, 31)),
        Recipe(4, "adjacent", 5, range(19, 31)),
    ),
}


def at_level(level: str, rng: Random) -> Tower:
    return scramble(rng.choice(_RECIPES[level]), rng)


def scramble(recipe: Recipe, rng: Random) -> Tower:
    def position() -> str:
        return "".join(rng.choices(PEGS[: recipe.pegs], k=recipe.disks))

    while True:
        goal = position()
        for _try in range(200):  # One search from the goal serves all of these.
            tower = Tower(position(), goal, recipe.pegs, recipe.rule)
            par = solver.distance(tower, tower.start)
            if tower.start[-1] == goal[-1] or par not in recipe.par:
                continue
            if not recipe.twice or par < solver.once_or_twice(tower.start, goal)[0]:
                return tower
