"""Grids that several files of tests look at. Each is made once."""

from functools import cache

from tests.puzzles.dance.strategies import DANCE


@cache
def dailies(level):
    """Twelve dailies running."""
    made = []
    for day in range(12):
        made.append(DANCE.ranked({"level": level, "recent": list(enumerate(reversed(made), 1))}, day))
    return made


@cache
def habanero():
    return DANCE.make({"level": "habanero"}, 0)
