"""Making towers: whole ones, and *scrambles*, which have a random start and goal a chosen distance apart."""

from collections.abc import Sequence
from random import Random

from puzzles.contract import Options
from puzzles.hanoi.generator.ladder import LADDER, Recipe
from puzzles.hanoi.rules.relabelling import standard_form
from puzzles.hanoi.rules.tower import MOST_DISKS, PEGS, Tower, usual_pegs
from puzzles.hanoi.solver import ideas, shortest, usual_plan
from puzzles.training import band

_WHOLE_TOWER_DISKS = {"easy": 3, "medium": 5, "hard": 7}
_SCRAMBLE_DISKS = {"easy": 4, "medium": 5, "hard": 7}

_STARTS_PER_GOAL = 20  # One search serves every start, but some goals suit none.
_RECENT_IDEAS = 3  # The ideas of this many of the nearest dailies are not used again.
_TRIES_FOR_A_NEW_TOWER = 5  # The smallest recipes have only a few dozen towers.


def for_practice(options: Options, rng: Random) -> Tower:
    """The tower that a player asked for. The level fills in whatever the other options leave open."""
    level = options.get("level", "easy")
    customised = any(name in options for name in ("disks", "pegs", "rule"))
    is_classic = level == "easy" and (customised or options.get("first"))
    scrambled = options.get("scramble", not is_classic)
    if scrambled and not customised:
        return at_level(level, rng)

    usual_disks = _SCRAMBLE_DISKS if scrambled else _WHOLE_TOWER_DISKS
    disks = options.get("disks", usual_disks[level])
    rule = options.get("rule", "classic")
    pegs = options.get("pegs", usual_pegs(rule))
    shortest.check_size(disks, pegs, rule, classic_limit=MOST_DISKS)

    if scrambled:
        par = range(disks, 3**disks + 1)  # At least a move for each disk, and as many more as may be.
        return scramble(Recipe(idea="", pegs=pegs, rule=rule, disks=disks, par=par), rng)
    last_peg = PEGS[pegs - 1]
    return Tower(start="A" * disks, goal=last_peg * disks, pegs=pegs, rule=rule)


def at_level(level: str, rng: Random, recent: Sequence[Tower] = ()) -> Tower:
    """A tower for ranked play. The `recent` ones come nearest first, and it is unlike them."""
    used_ideas = {ideas.of(tower) for tower in recent[:_RECENT_IDEAS]}
    nearest_rule = recent[0].rule if recent else ""
    seen = {standard_form(tower) for tower in recent}
    for _try in range(_TRIES_FOR_A_NEW_TOWER):
        tower = scramble(_fresh_recipe(level, used_ideas, nearest_rule, rng), rng)
        if standard_form(tower) not in seen:
            break
    return tower


def _fresh_recipe(level: str, used_ideas: set[str], used_rule: str, rng: Random) -> Recipe:
    """A recipe for one unused idea, under another rule if that idea has one."""
    recipes = band(LADDER, level)
    idea = rng.choice(sorted({recipe.idea for recipe in recipes} - used_ideas))
    suitable = [recipe for recipe in recipes if recipe.idea == idea]
    under_other_rules = [recipe for recipe in suitable if recipe.rule != used_rule]
    return rng.choice(under_other_rules or suitable)


def at_step(step: int, idea: str, rng: Random) -> Tower:
    return scramble(rng.choice(LADDER[step - 1].recipes_for(idea)), rng)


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
    par = shortest.distance(tower, tower.start)
    if par not in recipe.par:
        return False
    if not recipe.idea:
        return True
    if ideas.of(tower) != recipe.idea:
        return False
    # Now and then the textbook recursion makes par where the usual plan does not, and so needs no idea.
    return recipe.idea == "recursion" or usual_plan.recursion_cost(tower) > par
