"""The search for a ranked position: random opening weighings, until one leaves a puzzle worth setting."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from puzzles.coins.generator.freshness import AlreadyUsed, Recent
from puzzles.coins.generator.ladder import LADDER, Recipe
from puzzles.coins.rules.scale import Pans, Setup
from puzzles.coins.rules.state import Instance, budget_for
from puzzles.coins.solver import equal_thirds, ideas, judge
from puzzles.coins.solver.kinds import knowledge_of, known_at_start
from puzzles.coins.solver.knowledge import Knowledge
from puzzles.training import band

_OPENING_LENGTHS = (1, 2, 2)  # Two weighings are twice as likely as one.
_SPARE_CHANCE = 0.3
_OPENINGS = 600  # How many are drawn for one recipe, before the next is tried.
_SEARCHES = 12  # Of those, how many may go to the solver.


def at_level(level: str, rng: Random, recent: Sequence[tuple[int, Instance]] = ()) -> Instance:
    """A position in mid-game, like a chess problem. A fresh start could be rehearsed in practice.

    `recent` holds the dailies that it must not repeat, nearest first, each with how many days away it is.
    """
    known = _find_position(level, rng, [(days, known_at_start(daily)) for days, daily in recent])
    return _instance(known, level, marked=level == "easy")


def at_step(step: int, idea: str, rng: Random) -> Instance:
    """Its coins are always marked with what they can still be."""
    rung = LADDER[step - 1]
    may_be_obvious = not any(earlier.level == "medium" for earlier in LADDER[:step])
    while True:
        if known := _try_recipe(rng.choice(rung.recipes_for(idea)), rng, AlreadyUsed.by(()), may_be_obvious):
            return _instance(known, rung.level, marked=True)


def _instance(known: Knowledge, level: str, marked: bool) -> Instance:
    par = len(known.history) + (known.needed() or 0)
    return Instance(
        known.setup, par, budget_for(par, level), secret=None, opening=known.history, marked=marked
    )


def _find_position(level: str, rng: Random, recent: Recent = ()) -> Knowledge:
    """A position unlike the recent ones. If there is none, they are forgotten one by one, the farthest first."""
    while True:
        used = AlreadyUsed.by(recent)
        recipes = [recipe for recipe in band(LADDER, level) if recipe.idea not in used.ideas]
        rng.shuffle(recipes)
        for recipe in recipes:
            if known := _try_recipe(recipe, rng, used, may_be_obvious=level == "easy"):
                return known
        recent = recent[:-1]


def _try_recipe(recipe: Recipe, rng: Random, used: AlreadyUsed, may_be_obvious: bool) -> Knowledge | None:
    """A position that fits the recipe, if one turns up. Only those that pass the quick tests go to the solver."""
    # The length is drawn once. Otherwise the few positions after one weighing, which fit more often, would prevail.
    length = rng.choice(_OPENING_LENGTHS)
    openings = (_random_opening(recipe, length, rng) for _opening in range(_OPENINGS))
    promising = (known for known in openings if known.count() in recipe.answers and not used.repeats(known))
    for known in islice(promising, _SEARCHES):
        if _fits(known, recipe) and (may_be_obvious or not equal_thirds.wins(known, recipe.weighings)):
            return known
    return None


def _fits(known: Knowledge, recipe: Recipe) -> bool:
    if not known.can_finish(recipe.weighings):  # This spares `needed` a search of longer strategies.
        return False
    return known.needed() == recipe.weighings and ideas.of(known) == recipe.idea


def _random_opening(recipe: Recipe, length: int, rng: Random) -> Knowledge:
    """What is known after so many random weighings, each with any result that it could have."""
    kind = rng.choice(recipe.kinds)
    spare = rng.random() < _SPARE_CHANCE
    setup = Setup(kind, rng.choice(recipe.coins), spare=spare, majority=kind == "mystery")
    known = knowledge_of(setup)
    for _weighing in range(length):
        branches = judge.branches(known, _random_pans(setup, rng))
        known = rng.choice(list(branches.values()))
    return known


def _random_pans(setup: Setup, rng: Random) -> Pans:
    size = rng.randint(1, setup.pan_limit)
    coins = rng.sample(range(1, setup.total + 1), 2 * size)
    return tuple(sorted(coins[::2])), tuple(sorted(coins[1::2]))
