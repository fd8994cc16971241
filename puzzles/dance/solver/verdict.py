"""The verdict on somebody's grid: its solutions, its grade, and what is wrong with it."""

from dataclasses import dataclass

from puzzles.dance.notation import listed
from puzzles.dance.rules.grid import Grid, Position, Solution
from puzzles.dance.rules.key import Key, certifies
from puzzles.dance.solver import reasoning, search
from puzzles.dance.solver.deductions import Rule
from puzzles.errors import Illegal
from puzzles.i18n import N_, _, paragraph

# What it takes to solve a grid: deductions without a trial, trials, a search, or knowing its key.
_GRADES = (N_("logic"), N_("lookahead"), N_("search"), N_("esper"))
LOGIC, LOOKAHEAD, SEARCH, ESPER = _GRADES

_STEPS_FOR_ROWS = 500  # For checking whether a grid is on its side. That is only advice, so it is kept short.


@dataclass(frozen=True)
class Finding:
    grid: Grid
    solutions: list[Solution]  # The search stops at two, so two means "two or more".
    verdict: str
    grade: str | None = None  # None unless there is exactly one solution.
    key: Key | None = None


def grade(grid: Grid) -> str:
    """For a grid with one solution and no key."""
    return {None: SEARCH, Rule.TRIAL: LOOKAHEAD}.get(reasoning.hardest_needed(grid), LOGIC)


def examine(grid: Grid, given: Key | None = None, steps: int | None = None) -> Finding:
    """Solve a grid, by its key if one is `given`. With `steps`, a longer search than that is refused."""
    if given:
        return _proved_by(given, grid)
    try:
        found = search.solutions(grid, steps=steps)
    except search.GaveUp:
        raise Illegal(
            _(
                "I gave up on that grid after trying {steps:,} columns, so I cannot prove that it has one solution. "
                "Use fewer columns, or add its key if it has one.",
                steps=steps,
            )
        ) from None
    if not found:
        reasons = [
            _("No choice of columns leaves one mark in every row."),
            _why_none(grid),
            _cover_of_rows(grid),
        ]
        return Finding(grid, [], paragraph(*reasons))
    if len(found) > 1:
        return Finding(grid, found, _why_several(*found))
    if empty := [column for column, rows in grid.rows_of.items() if not rows]:
        verdict = _("Column {column} has no mark, so it can be kept or not. Remove it.", column=empty[0])
        return Finding(grid, [found[0], tuple(sorted([*found[0], empty[0]]))], verdict)
    return _unique(grid, found[0], grade(grid))


def _unique(grid: Grid, solution: Solution, graded: str, given: Key | None = None) -> Finding:
    return Finding(
        grid, [solution], _("Exactly one solution. Grade: {grade}.", grade=_(graded)), graded, given
    )


def _proved_by(given: Key, grid: Grid) -> Finding:
    if given.prime > 1 and len(given.weights) == grid.height:
        solution = tuple(column for column, rows in grid.rows_of.items() if given.sum_of(rows) == 0)
        if certifies(grid.text_rows(), solution, given):
            return _unique(grid, solution, ESPER, given)
    raise Illegal(_("That key does not fit the grid. Check both, or leave out the key's line."))


def _why_none(grid: Grid) -> str:
    start = Position(grid)
    if start.stuck_rows:
        return _("Row {row} has no mark.", row=start.stuck_rows[0] + 1)
    position = start
    while not position.stuck_rows and (found := reasoning.easiest(position, Rule.LONE)):
        position = found[0].applied_to(position)
    if position.stuck_rows:
        return _(
            "Rows with one mark force you to keep {columns}, and then row {row} has none left.",
            columns=listed(position.kept),
            row=position.stuck_rows[0] + 1,
        )
    return _("Start from columns that share no row and mark every row, and add the others to those.")


def _cover_of_rows(grid: Grid) -> str:
    """Most exact-cover files choose rows, so a grid with no solution may only be the other way round."""
    try:
        covers = search.solutions(grid.transposed(), most=1, steps=_STEPS_FOR_ROWS)
    except search.GaveUp:
        return ""
    if not covers:
        return ""
    return _(
        "However, rows {rows} mark every column once. If your file chooses rows, swap its rows and columns.",
        rows=listed(covers[0]),
    )


def _why_several(first: Solution, second: Solution) -> str:
    return _(
        "Several solutions: keeping {these} does the same as keeping {those}. Remove one of those columns.",
        these=listed(set(first) - set(second)),
        those=listed(set(second) - set(first)),
    )
