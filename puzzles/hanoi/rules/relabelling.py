"""One spelling for all the towers that differ only in what their pegs are called."""

from dataclasses import replace
from functools import cache
from itertools import permutations

from puzzles.hanoi.rules.tower import PEGS, RULES, Tower, allowed_steps

Renaming = dict[int, int]  # For `str.translate`.


def standard_form(tower: Tower) -> Tower:
    """Of all the ways to rename the tower's pegs, the one that comes first in the alphabet."""
    start, goal = min(
        (tower.start.translate(renaming), tower.goal.translate(renaming))
        for renaming in _renamings(tower.pegs, tower.rule)
    )
    return replace(tower, start=start, goal=goal, rule=_first_name(tower.pegs, tower.rule))


def _first_name(pegs: int, rule: str) -> str:
    """On three pegs, `hub` and `forbidden` are other names for `adjacent`."""
    return next(name for name in RULES if allowed_steps(pegs, name) == allowed_steps(pegs, rule))


@cache
def _renamings(pegs: int, rule: str) -> list[Renaming]:
    """Those that leave the rule as it is. A row of pegs can only be mirrored, and a ring only turned."""
    letters = PEGS[:pegs]
    allowed = set(allowed_steps(pegs, rule))
    every = [str.maketrans(letters, "".join(order)) for order in permutations(letters)]
    return [renaming for renaming in every if {step.translate(renaming) for step in allowed} == allowed]
