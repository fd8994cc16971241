"""Hints: first the reason, then the move. A mistake on the board is dealt with before anything else.

A hint is stored as JSON, so that it reads the same whatever a later solver would find.
"""

from dataclasses import dataclass
from random import Random

from puzzles.contract import Outcome, dump, load
from puzzles.dance.notation import listed
from puzzles.dance.rules.grid import Columns, Position, Solution
from puzzles.dance.rules.moves import split_move, write_move
from puzzles.dance.solver import reasoning
from puzzles.dance.solver.deductions import Deduction, Rule
from puzzles.dance.teach import arguments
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
    return dump(
        _correction(position, solution) or _by_reasoning(position) or _from_the_solution(position, solution)
    )


def _correction(position: Position, solution: Solution) -> Hint | None:
    """A hint to release one wrong choice, if there is any. Naming them all could give the whole solution away.

    It is picked at random, since always naming the first would also say that every choice before it is right.
    """
    wrong = position.kept.difference(solution) or position.dropped.intersection(solution)
    if not wrong:
        return None
    column = Random(str(solution)).choice(sorted(wrong))
    return Hint(write_move("release", [column]))


def _by_reasoning(position: Position) -> Hint | None:
    way = reasoning.steps_to_next_keep(position)
    if not way:
        return None
    step = way[0]
    return Hint(write_move("keep" if step.rule is Rule.LONE else "drop", step.columns), step)


def _from_the_solution(position: Position, solution: Solution) -> Hint:
    """Where no rule finds anything: the right column for the row with the fewest live marks."""
    row = min(position.options, key=lambda row: len(position.options[row]))
    return Hint(write_move("keep", position.options[row].intersection(solution)), row=row)


def explain(position: Position, hint: Hint, in_full: bool) -> str:
    """A hint in words. Only in full does it give the move away."""
    reason = _reason(position, hint, in_full)
    return f"{reason} `/{hint.move}`" if in_full else reason


def _reason(position: Position, hint: Hint, in_full: bool) -> str:
    if hint.deduction:
        return (arguments.in_full if in_full else arguments.clue)(position, hint.deduction)
    _verb, columns = split_move(hint.move)
    if hint.row is None:
        return _mistake_in_words(position, columns, in_full)
    row = position.grid.row_name(hint.row)
    if in_full:
        return _("The solution settles row {row} with {column}.", row=row, column=listed(columns))
    return _("I see no forced column. Row {row} is among those with the fewest marks left.", row=row)


def _mistake_in_words(position: Position, columns: Columns, in_full: bool) -> str:
    was_kept = columns <= position.kept
    if in_full and was_kept:
        return _("Column {column} is not in the solution.", column=listed(columns))
    if in_full:
        return _("The solution needs column {column}.", column=listed(columns))
    if was_kept:
        return _("At least one column that you kept is not in the solution.")
    return _("The solution needs at least one column that you dropped.")
