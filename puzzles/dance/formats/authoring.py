"""A member's own grid, to play or to set for others."""

from dataclasses import replace

from puzzles.authoring import Guide, Proved, texts_of
from puzzles.contract import Options
from puzzles.dance.formats import grid_text
from puzzles.dance.rules.grid import BOARD_COLUMNS, BOARD_ROWS, Grid, Position
from puzzles.dance.rules.state import Instance
from puzzles.dance.solver import reasoning
from puzzles.dance.solver.deductions import lone_marks
from puzzles.dance.solver.verdict import Finding, examine
from puzzles.errors import Illegal
from puzzles.i18n import N_, _, paragraph
from puzzles.tables.notes import fit_to_show, sentences, told_on_refusal

SEARCH_STEPS = 20_000
FEWEST_KEPT = 3

GUIDE = Guide(
    N_("Give the rows, with `o` for a mark and `.` for none. Put each on a line, or join them with `/`."),
    example="o..o../o...o./.o.o../.o...o/..o.oo/..oo.o",
)


def is_supplied(options: Options) -> bool:
    return "file" in options or "paste" in options


def supplied(options: Options) -> grid_text.SuppliedGrid:
    """The grid in the `file` or `paste` option. Its notes quote the member, so blocked words are taken out."""
    read = grid_text.read("\n".join(texts_of(options)))
    return read._replace(notes=fit_to_show(read.notes, options.get("avoid", ())))


def to_play(options: Options) -> Instance:
    """A grid for the member's own practice. It need only have one solution."""
    grid, key, notes = supplied(options)
    with told_on_refusal(notes):
        return replace(_instance(examine(grid, key, SEARCH_STEPS)), notes=notes)


def prove(options: Options) -> Proved[Instance]:
    """A grid to set for others. It must also fit a board, and not be trivial."""
    grid, key, notes = supplied(options)
    with told_on_refusal(notes):
        _check_fits_a_board(grid)
        finding = examine(grid, key, SEARCH_STEPS)
        instance = _instance(finding)
        _check_not_trivial(instance)
    level = reasoning.LEVEL_OF[reasoning.hardest_needed(grid)]
    return Proved(instance, level, paragraph(finding.verdict, *sentences(notes)))


def _check_fits_a_board(grid: Grid) -> None:
    if not grid.fits_a_board:
        raise Illegal(
            _(
                "A grid for ranked play has to fit a phone: at most {rows} rows and {columns} columns.",
                rows=BOARD_ROWS,
                columns=BOARD_COLUMNS,
            )
        )


def _instance(finding: Finding) -> Instance:
    if len(finding.solutions) != 1:
        raise Illegal(finding.verdict)
    return Instance(finding.grid, finding.solutions[0], finding.key)


def _check_not_trivial(instance: Instance) -> None:
    if len(instance.solution) < FEWEST_KEPT:
        raise Illegal(
            _("That is too easy. Add rows, so that the solution keeps {n} columns or more.", n=FEWEST_KEPT)
        )
    given_away = {column for lone in lone_marks(Position(instance.grid)) for column in lone.columns}
    if given_away == set(instance.solution):
        raise Illegal(
            _(
                "That is too easy: each right column has a row to itself. Add columns with marks in those rows."
            )
        )
