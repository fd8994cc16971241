"""The steps of training, by the weighings needed and the room for a slip. The levels are bands of them."""

from dataclasses import dataclass

from puzzles.i18n import N_
from puzzles.training import Rung


@dataclass(frozen=True)
class Recipe:
    """Where to look for a position with an idea."""

    idea: str
    kinds: tuple[str, ...]
    coins: range  # At most 25, which is all that a menu holds.
    answers: range  # How many are still possible. The nearer to 3^weighings, the less room for a slip.
    weighings: int  # How many it takes to finish.


def _rung(
    adds: str, level: str, weighings: int, *kinds: tuple[str, str, tuple[int, int], tuple[int, int]]
) -> Rung[Recipe]:
    """Each kind is an idea, the kinds of fake, the least and most coins, and the least and most answers."""
    recipes = [
        Recipe(idea, tuple(fakes.split()), _from_to(*coins), _from_to(*answers), weighings)
        for idea, fakes, coins, answers in kinds
    ]
    return Rung(adds, level, recipes)


def _from_to(least: int, most: int) -> range:
    return range(least, most + 1)


# fmt: off
LADDER = (
    _rung(N_("One weighing, three results"), "", 1,
          ("thirds", "heavy light", (5, 10), (2, 3))),
    _rung(N_("Heavy suspects and light ones"), "", 1,
          ("match", "either", (5, 10), (3, 3))),
    _rung(N_("Two weighings"), "easy", 2,
          ("thirds", "heavy light", (10, 20), (5, 6))),
    _rung(N_("Exact thirds"), "easy", 2,
          ("thirds", "heavy light", (12, 25), (7, 9))),
    _rung(N_("The same mix on both pans"), "easy", 2,
          ("match", "either", (9, 16), (6, 9)), ("match", "odd", (9, 16), (6, 9))),
    _rung(N_("Heavy or light? Find out"), "easy", 2,
          ("direction", "either", (9, 16), (6, 6))),
    _rung(N_("Use a genuine coin"), "easy", 2,
          ("borrow", "either", (9, 16), (8, 8)), ("unweighed", "odd", (9, 16), (5, 5))),
    _rung(N_("Three weighings"), "easy", 3,
          ("thirds", "heavy light", (16, 25), (12, 19))),
    _rung(N_("Two fakes: count the pairs"), "medium", 3,
          ("pairs", "two", (8, 13), (14, 18)), ("camps", "two", (8, 12), (14, 18))),
    _rung(N_("Plan for the first tilt"), "medium", 3,
          ("direction", "either", (14, 25), (20, 24)), ("direction", "odd", (14, 25), (10, 13))),
    _rung(N_("Little room for a slip"), "medium", 3,
          ("match", "either", (22, 25), (22, 25)), ("match", "odd", (22, 25), (22, 25))),
    _rung(N_("Every result must count"), "medium", 3,
          ("borrow", "either", (15, 25), (26, 26)), ("unweighed", "odd", (16, 25), (14, 14))),
    _rung(N_("More pairs"), "hard", 3,
          ("pairs", "two", (10, 18), (21, 24)), ("camps", "two", (9, 18), (21, 24))),
    _rung(N_("One fake in each group"), "hard", 3,
          ("groups", "two", (10, 13), (24, 27))),
    _rung(N_("Pairs, with little room"), "hard", 3,
          ("pairs", "two", (11, 18), (25, 27)), ("camps", "two", (10, 18), (25, 27))),
    _rung(N_("Any number of fakes"), "hard", 3,
          ("sets", "many", (6, 9), (24, 27)), ("yardstick", "many", (6, 9), (22, 27))),
    _rung(N_("Many fakes, heavy or light"), "", 3,
          ("majority", "mystery", (7, 9), (24, 27))),
    _rung(N_("Four weighings"), "", 4,
          ("pairs", "two", (18, 25), (66, 81)), ("camps", "two", (16, 25), (66, 81))),
    _rung(N_("Four weighings, many fakes"), "", 4,
          ("sets", "many", (7, 8), (70, 81)), ("majority", "mystery", (7, 9), (70, 81))),
)
# fmt: on
