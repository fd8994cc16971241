"""A member's own grid, to play or to set for others."""

from puzzles.authoring import Guide, Proved, texts_of
from puzzles.contract import Options
from puzzles.dance import ideas, reasoning
from puzzles.dance.deductions import lone_marks
from puzzles.dance.examine import Finding, examine
from puzzles.dance.grid import BOARD_COLUMNS, BOARD_ROWS, Grid, Position
from puzzles.dance.instance import Instance
from puzzles.dance.reader import read_grid
from puzzles.errors import Illegal
from puzzles.i18n import N_, _

SEARCH_STEPS = 20_000
FEWEST_KEPT = 3

GUIDE = Guide(
    N_("Give the rows, with `o` for a mark and `.` for none. Put each on a line, or join them with `/`."),
    example="o..o../o...o./.o.o../.o...o/..o.oo/..oo.o",
)


def is_supplied(options: Options) -> bool:
    return "file" in options or "paste" in options


def supplied_grid(options: Options) -> Grid:
    return read_grid(_text(options))


def to_play(options: Options) -> Instance:
    return _instance(examine(_text(options), SEARCH_STEPS))


def prove(options: Options) -> Proved[Instance]:
    if not supplied_grid(options).fits_a_board:
        raise Illegal(
            _(
                "A grid for ranked play has to fit a phone: at most {rows} rows and {columns} columns.",
                rows=BOARD_ROWS,
                columns=BOARD_COLUMNS,
            )
        )
    finding = examine(_text(options), SEARCH_STEPS)
    instance = _instance(finding)
    _check_not_trivial(instance)
    return Proved(instance, ideas.LEVEL_OF[reasoning.hardest_needed(instance.grid)], finding.verdict)


def _text(options: Options) -> str:
    return "\n".join(texts_of(options))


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
