"""Scrambles: a random start and goal, a chosen distance apart."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from puzzles.hanoi import ideas, plans, solver
from puzzles.hanoi.rules import PEGS, Tower

_STARTS_PER_GOAL = 20  # Another start needs no new search, but some goals suit no start at all.
_RECENT_IDEAS = 3  # So many of the nearest dailies have their ideas left out.


@dataclass(frozen=True)
class Recipe:
    """What a scramble must be like."""

    pegs: int
    rule: str
    disks: int
    par: range
    twice: bool = False  # Moving the largest disk straight to its goal must not be the shortest way.
    ideas: tuple[str, ...] = ()  # If any are named, it must turn on one of them.


# A recipe names only the ideas that are common enough in it to be found quickly. The usual plan makes par
# with `recursion`, `spread` and `stages`, so those are for easy days.
_RECIPES = {
    "easy": (
        Recipe(3, "classic", disks=4, par=range(8, 15), twice=True, ideas=("detour",)),
        Recipe(3, "classic", disks=5, par=range(8, 15), ideas=("recursion",)),
        Recipe(3, "oneway", disks=4, par=range(8, 15), ideas=("recursion", "stages")),
        Recipe(4, "classic", disks=5, par=range(8, 13), ideas=("spread", "head start")),
        Recipe(4, "hub", disks=4, par=range(8, 15), ideas=("spread", "stages", "head start")),
        Recipe(4, "forbidden", disks=5, par=range(8, 13), ideas=("spread", "stages", "detour")),
    ),
    "medium": (
        Recipe(3, "classic", disks=5, par=range(15, 23), twice=True, ideas=("detour",)),
        Recipe(3, "oneway", disks=4, par=range(13, 21), ideas=("detour", "late detour")),
        Recipe(4, "classic", disks=7, par=range(13, 19), ideas=("head start", "parking")),
        Recipe(4, "hub", disks=5, par=range(13, 21), ideas=("head start", "parking")),
        Recipe(4, "forbidden", disks=6, par=range(13, 21), ideas=("other road", "stay on top", "detour")),
        Recipe(4, "adjacent", disks=4, par=range(13, 21), ideas=("head start", "stay on top")),
        Recipe(4, "cyclic", disks=4, par=range(13, 21), ideas=("stay on top", "parking")),
        Recipe(5, "hub", disks=5, par=range(13, 21), ideas=("parking",)),
    ),
    "hard": (
        Recipe(3, "classic", disks=5, par=range(23, 31), twice=True, ideas=("detour",)),
        Recipe(3, "oneway", disks=5, par=range(21, 31), ideas=("late detour",)),
        Recipe(4, "classic", disks=8, par=range(19, 27), ideas=("parking",)),
        Recipe(4, "hub", disks=5, par=range(21, 31), ideas=("head start", "stay on top")),
        Recipe(4, "forbidden", disks=7, par=range(19, 27), ideas=("other road", "detour")),
        Recipe(4, "adjacent", disks=5, par=range(21, 31), ideas=("head start", "parking")),
        Recipe(4, "cyclic", disks=4, par=range(21, 31), ideas=("stay on top", "head start")),
        Recipe(5, "hub", disks=6, par=range(19, 27), ideas=("head start",)),
    ),
}


def at_level(level: str, rng: Random, recent: Sequence[Tower] = ()) -> Tower:
    """A tower with another idea than the `recent` ones, nearest first. If it can, it has another rule too."""
    recipes = _RECIPES[level]
    on_offer = {idea for recipe in recipes for idea in recipe.ideas}
    used = {ideas.name(tower) for tower in recent[:_RECENT_IDEAS]}
    idea = rng.choice(sorted(on_offer - used))

    suitable = [recipe for recipe in recipes if idea in recipe.ideas]
    nearest_rules = [tower.rule for tower in recent[:1]]
    fresh = [recipe for recipe in suitable if recipe.rule not in nearest_rules]
    return scramble(replace(rng.choice(fresh or suitable), ideas=(idea,)), rng)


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
        if once == par:
            return False
    return not recipe.ideas or _turns_on(recipe.ideas, tower, par)


def _turns_on(wanted: tuple[str, ...], tower: Tower, par: int) -> bool:
    idea = ideas.name(tower)
    if idea not in wanted:
        return False
    # Now and then the textbook recursion makes par where the usual plan does not, and so needs no idea.
    return idea == "recursion" or plans.recursion_cost(tower) > par
