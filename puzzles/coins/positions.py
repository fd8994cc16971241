"""The search for a ranked position: random opening weighings, until one leaves a puzzle worth setting."""

from itertools import islice
from random import Random

from puzzles.coins import equal_thirds, ideas, judge
from puzzles.coins.freshness import Recent, Used
from puzzles.coins.knowledge import Knowledge
from puzzles.coins.recipes import RECIPES, Recipe
from puzzles.coins.scale import Pans, Setup

_OPENING_LENGTHS = (1, 2, 2)  # Two weighings are twice as likely as one.
_SPARE_CHANCE = 0.3
_OPENINGS = 600  # Those that are drawn for one recipe, before the next has its turn.
_SEARCHES = 12  # Of those, how many may go to the solver.


def find(level: str, rng: Random, recent: Recent = ()) -> Knowledge:
    """Should the recent dailies leave nothing new, the farthest are forgotten first."""
    while True:
        used = Used.by(recent)
        recipes = [recipe for recipe in RECIPES[level] if recipe.idea not in used.ideas]
        rng.shuffle(recipes)
        for recipe in recipes:
            if known := _follow(recipe, rng, used, may_be_obvious=level == "easy"):
                return known
        recent = recent[:-1]


def _follow(recipe: Recipe, rng: Random, used: Used, may_be_obvious: bool) -> Knowledge | None:
    """The quick tests come first, and the solver last."""
    openings = (_random_opening(recipe, rng) for _opening in range(_OPENINGS))
    promising = (known for known in openings if known.count() in recipe.answers and not used.repeats(known))
    for known in islice(promising, _SEARCHES):
        if _fits(known, recipe) and (may_be_obvious or not equal_thirds.wins(known, recipe.weighings)):
            return known
    return None


def _fits(known: Knowledge, recipe: Recipe) -> bool:
    if not known.can_finish(recipe.weighings):  # This spares `needed` a search of longer strategies.
        return False
    return known.needed() == recipe.weighings and ideas.of(known) == recipe.idea


def _random_opening(recipe: Recipe, rng: Random) -> Knowledge:
    """What is known after a random weighing or two, each with any result that it could have."""
    kind = rng.choice(recipe.kinds)
    spare = rng.random() < _SPARE_CHANCE
    setup = Setup(kind, rng.choice(recipe.coins), spare=spare, majority=kind == "mystery")
    known = judge.knowledge(setup)
    for _weighing in range(rng.choice(_OPENING_LENGTHS)):
        branches = judge.branches(known, _random_pans(setup, rng))
        known = rng.choice(list(branches.values()))
    return known


def _random_pans(setup: Setup, rng: Random) -> Pans:
    size = rng.randint(1, setup.pan_limit)
    coins = rng.sample(range(1, setup.total + 1), 2 * size)
    return tuple(sorted(coins[::2])), tuple(sorted(coins[1::2]))
