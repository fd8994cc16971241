"""The steps of training, by the deductions that they need. The levels are bands of them."""

from dataclasses import dataclass

from puzzles.i18n import N_
from puzzles.training import Rung


@dataclass(frozen=True)
class Layout:
    sizes: tuple[int, ...]  # The marks in each column of the solution. Decoys have the same sizes.
    columns: int
    unevenness: float  # How far a decoy may stray from the rows with the fewest marks.

    @property
    def rows(self) -> int:
        return sum(self.sizes)


@dataclass(frozen=True)
class Recipe:
    idea: str
    layout: Layout
    drops: range  # How many deductions rule columns out.
    lookahead: int  # How many columns the longest trial forces.


_TINY = Layout((2, 2), columns=4, unevenness=3)
_LITTLE = Layout((2, 2, 2), columns=6, unevenness=3)
_SMALL = Layout((2, 2, 2, 3), columns=9, unevenness=3)
_ELEVEN = Layout((2, 2, 3, 3), columns=11, unevenness=2)
_TWELVE = Layout((2, 2, 3, 3), columns=12, unevenness=1.4)
_LOOSE = Layout((2, 2, 3, 3, 3), columns=13, unevenness=3)
_FOURTEEN = Layout((2, 2, 3, 3, 3), columns=14, unevenness=1.2)
_FIFTEEN = Layout((2, 2, 3, 3, 3), columns=15, unevenness=1.4)
_LARGEST = Layout((2, 2, 3, 3, 3, 3), columns=20, unevenness=1.2)


def _rung(
    adds: str, level: str, ideas: str, layout: Layout, drops: tuple[int, int], lookahead: int = 0
) -> Rung[Recipe]:
    least, most = drops
    recipes = [Recipe(idea, layout, range(least, most + 1), lookahead) for idea in ideas.split(", ")]
    return Rung(adds, level, recipes)


LADDER = (
    _rung(N_("A lone mark"), "", "chain", _TINY, drops=(0, 0)),
    _rung(N_("One lone mark leads to another"), "", "chain", _LITTLE, drops=(0, 0)),
    _rung(N_("A longer chain"), "easy", "chain", _SMALL, drops=(0, 0)),
    _rung(N_("A nest: one row within another"), "easy", "nest", _SMALL, drops=(1, 1)),
    _rung(N_("A nest that shows up later"), "easy", "late nest", _SMALL, drops=(1, 1)),
    _rung(N_("Two nests"), "easy", "nest", _ELEVEN, drops=(2, 2)),
    _rung(N_("A blocker: it would empty a row"), "medium", "blocker", _LOOSE, drops=(1, 1)),
    _rung(N_("A blocker that shows up later"), "medium", "late blocker", _LOOSE, drops=(1, 2)),
    _rung(N_("Two deductions"), "medium", "blocker", _FOURTEEN, drops=(2, 2)),
    _rung(N_("A blocker for three marks"), "medium", "wide blocker", _TWELVE, drops=(2, 2)),
    _rung(N_("Three deductions or more"), "medium", "blocker, wide blocker", _FOURTEEN, drops=(3, 4)),
    _rung(N_("A trial: one forced column"), "hard", "either way", _FOURTEEN, drops=(1, 2), lookahead=1),
    _rung(N_("Clear the way for a trial"), "hard", "either way", _FOURTEEN, drops=(3, 4), lookahead=1),
    _rung(N_("A trial that clears the way"), "hard", "clearing", _FOURTEEN, drops=(3, 5), lookahead=1),
    _rung(N_("Two trials"), "hard", "two trials", _TWELVE, drops=(3, 6), lookahead=1),
    _rung(N_("Two forced columns"), "", "either way, clearing", _FOURTEEN, drops=(2, 4), lookahead=2),
    _rung(N_("Two longer trials"), "", "two trials", _FIFTEEN, drops=(3, 6), lookahead=2),
    _rung(N_("Many trials"), "", "two trials", _LARGEST, drops=(5, 12), lookahead=2),
    _rung(N_("Three forced columns"), "", "two trials", _LARGEST, drops=(5, 12), lookahead=3),
)
