"""Why a column cannot be kept, or cannot be dropped."""

from puzzles.contract import Move
from puzzles.dance.rules.grid import Position, Solution
from puzzles.dance.rules.moves import split_move
from puzzles.dance.solver import deductions
from puzzles.dance.solver.deductions import Rule
from puzzles.dance.teach import arguments
from puzzles.i18n import _


def objection(position: Position, solution: Solution, move: Move) -> str:
    """About one wrong column only, so that a long move does not give the solution away."""
    verb, columns = split_move(move)
    if verb == "drop" and (needed := columns.intersection(solution)):
        return _("No deduction rules out column {column}.", column=min(needed))
    if verb == "keep" and (wrong := columns.difference(solution)):
        return _why_not(position.releasing([min(wrong)]), min(wrong))
    return ""


def _why_not(position: Position, column: int) -> str:
    name = position.grid.row_name
    emptied = [row for row in position.keeping([column]).stuck_rows if row not in position.stuck_rows]
    if emptied:
        words = _("Keeping {column} would leave row {row} no mark.", column=column, row=name(emptied[0]))
        return arguments.named(Rule.BLOCKER, words)
    if trial := deductions.shortest_trial(position, column):
        words = _(
            "Keeping {column} would force {chain}, and leave row {row} no mark.",
            column=column,
            chain=arguments.forced_columns(position, trial),
            row=name(trial.row),
        )
        return arguments.named(Rule.TRIAL, words)
    return _("Nothing forces column {column}, and it leads to a dead end further on.", column=column)
