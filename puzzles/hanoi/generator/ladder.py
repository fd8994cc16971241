"""The steps of training, in order of par. The levels are bands of them.

People make par on about a quarter of towers with a par of 8 to 15, and on 4% of those with 16 to 31.
So easy lies below the first range, medium is that range, and hard is the start of the second.
"""

from dataclasses import dataclass

from puzzles.i18n import N_
from puzzles.training import Rung


@dataclass(frozen=True)
class Recipe:
    """What a scramble must be like."""

    idea: str  # What it must turn on. If this is empty, anything will do.
    pegs: int
    rule: str
    disks: int
    par: range


def _rung(adds: str, level: str, par: tuple[int, int], *kinds: tuple[str, int, str, int]) -> Rung[Recipe]:
    """Each kind is an idea with pegs, a rule and disks on which it is common enough to be found quickly."""
    least, most = par
    return Rung(adds, level, [Recipe(*kind, par=range(least, most + 1)) for kind in kinds])


# The usual plan makes par with `recursion`, `spread` and `stages`, so those are not in medium or hard.
# fmt: off
LADDER = (
    _rung(N_("Two or three moves"), "", (2, 3),
          ("recursion", 3, "classic", 3)),
    _rung(N_("Clear the way first"), "", (4, 4),
          ("recursion", 3, "classic", 3)),
    _rung(N_("A plan within a plan"), "easy", (5, 7),
          ("recursion", 3, "classic", 3), ("recursion", 3, "classic", 4)),
    _rung(N_("A second spare peg"), "easy", (5, 7),
          ("spread", 4, "classic", 4), ("spread", 4, "classic", 5)),
    _rung(N_("Roads that are closed"), "easy", (6, 7),
          ("stages", 4, "hub", 3), ("stages", 4, "forbidden", 4), ("stages", 4, "adjacent", 3),
          ("recursion", 3, "oneway", 4), ("recursion", 3, "cyclic", 4)),
    _rung(N_("Think of the next disk too"), "easy", (6, 7),
          ("head start", 4, "classic", 4), ("head start", 4, "oneway", 4), ("head start", 4, "forbidden", 4)),
    _rung(N_("Two disks in one plan"), "medium", (8, 10),
          ("head start", 4, "classic", 5), ("head start", 4, "hub", 4), ("head start", 4, "oneway", 5)),
    _rung(N_("Do not bury a disk"), "medium", (8, 10),
          ("stay on top", 4, "cyclic", 3), ("stay on top", 4, "adjacent", 3), ("stay on top", 4, "oneway", 5)),
    _rung(N_("Where the small disks wait"), "medium", (8, 10),
          ("parking", 4, "classic", 5), ("parking", 4, "forbidden", 5), ("parking", 4, "adjacent", 4)),
    _rung(N_("A choice of roads"), "medium", (8, 13),
          ("other road", 4, "forbidden", 5)),
    _rung(N_("The long way round"), "medium", (9, 15),
          ("detour", 3, "classic", 4), ("detour", 4, "oneway", 5)),
    _rung(N_("One more disk to plan for"), "medium", (12, 15),
          ("head start", 4, "oneway", 6), ("parking", 4, "classic", 6), ("stay on top", 4, "cyclic", 4)),
    _rung(N_("A plan that lasts longer"), "hard", (16, 19),
          ("head start", 4, "hub", 5), ("head start", 4, "adjacent", 4), ("stay on top", 4, "cyclic", 4)),
    _rung(N_("Less room to park"), "hard", (16, 19),
          ("parking", 4, "classic", 7), ("parking", 4, "forbidden", 6), ("parking", 4, "adjacent", 5)),
    _rung(N_("A longer detour"), "hard", (16, 23),
          ("detour", 3, "oneway", 4), ("detour", 3, "classic", 5)),
    _rung(N_("Many disks in the way"), "hard", (20, 23),
          ("head start", 4, "adjacent", 5), ("parking", 4, "hub", 6), ("stay on top", 4, "cyclic", 4)),
    _rung(N_("A detour on a tall tower"), "", (24, 30),
          ("detour", 3, "classic", 5)),
    _rung(N_("A tall tower on narrow roads"), "", (24, 30),
          ("parking", 4, "adjacent", 5), ("head start", 4, "hub", 6), ("stay on top", 4, "cyclic", 4)),
    _rung(N_("A trap that comes late"), "", (31, 45),
          ("late detour", 3, "oneway", 5)),
    _rung(N_("Everything at once"), "", (36, 50),
          ("parking", 4, "cyclic", 5), ("head start", 4, "cyclic", 5), ("stay on top", 4, "cyclic", 5)),
)
# fmt: on
