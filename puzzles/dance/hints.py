"""Hints: first the reason, then the move. A mistake on the board is dealt with before anything else.

A hint is stored as JSON, so that it reads the same whatever a later solver would find.
"""

from dataclasses import dataclass
from random import Random

from puzzles.contract import Outcome, dump, load
from puzzles.dance import reasoning, wording
from puzzles.dance.deductions import Deduction, Rule
from puzzles.dance.grid import Position
from puzzles.dance.notation import parts, spelt
from puzzles.dance.search import Solution
from puzzles.i18n import _


@dataclass(frozen=True)
class Hint:
    move: str  # What it leads to, such as `drop 4 9`.
    deduction: Deduction | None = None  # None if it comes from the solution.
    row: int | None = None  # With no deduction, the row to look at.

    @classmethod
    def of(cls, outcome: Outcome) -> "Hint":
        return load(cls, outcome)

    def rows(self, in_full: bool) -> list[int]:
        """The rows that its words name."""
        if self.deduction is None:
            return [] if self.row is None else [self.row]
        rows = self.deduction.rows
        return rows if in_full else [rows[0], rows[-1]]


def find(position: Position, solution: Solution) -> Outcome:
    """The hint for a position that is not yet solved, in its stored form."""
    return dump(_mending(position, solution) or _reasoned(position) or _told(position, solution))


def _mending(position: Position, solution: Solution) -> Hint | None:
    """It names one wrong column, since all of them together could be the whole solution.

    It is not the first, which would also say that every choice before it is right.
    """
    wrong = position.kept.difference(solution) or position.dropped.intersection(solution)
    if not wrong:
        return None
    column = Random(str(solution)).choice(sorted(wrong))
    return Hint(spelt("release", [column]))


def _reasoned(position: Position) -> Hint | None:
    way = reasoning.way_to_a_keep(position)
    if not way:
        return None
    step = way[0]
    return Hint(spelt("keep" if step.rule is Rule.LONE else "drop", step.columns), step)


def _told(position: Position, solution: Solution) -> Hint:
    row = min(position.options, key=lambda row: len(position.options[row]))
    return Hint(spelt("keep", position.options[row].intersection(solution)), row=row)


def explain(position: Position, hint: Hint, in_full: bool) -> str:
    """Only in full does it give the move away."""
    if hint.deduction:
        reason = (wording.argument if in_full else wording.clue)(position, hint.deduction)
    elif hint.row is not None:
        reason = _(
            "No short reasoning works here. Row {row} has the fewest live marks.",
            row=position.grid.row_name(hint.row),
        )
    else:
        reason = _mistakes(position, hint)
    return f"{reason} `/{hint.move}`" if in_full else reason


def _mistakes(position: Position, hint: Hint) -> str:
    _verb, columns = parts(hint.move)
    if columns <= position.kept:
        return _("At least one column that you kept is not in the solution.")
    return _("The solution needs at least one column that you dropped.")
