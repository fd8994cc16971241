"""The state of a game, and what each move does to it.

A move is `keep`, `drop` or `release` with its columns, or `undo`, or `hint`. None but a hint looks at the solution.
"""

from dataclasses import dataclass, replace

from puzzles.contract import Hints, Move, Outcome
from puzzles.dance.grid import Columns, Grid, Position
from puzzles.dance.notation import listed, parts, read_columns, spelt
from puzzles.errors import Illegal
from puzzles.i18n import _

UNDO_DEPTH = 32  # Bounded, so that a snapshot does not grow with its game.


@dataclass(frozen=True)
class Choices:
    kept: tuple[int, ...] = ()
    dropped: tuple[int, ...] = ()

    def on(self, grid: Grid) -> Position:
        return Position(grid, frozenset(self.kept), frozenset(self.dropped))


@dataclass(frozen=True)
class State:
    choices: Choices = Choices()
    trail: tuple[Choices, ...] = ()  # For undo: the choices before each of the latest moves.
    moves: int = 0  # One for each column that a move names.
    taken_back: int = 0  # Kept columns, however they were taken back.
    hints: Hints = Hints()
    noting: bool = False  # The player was last dropping columns, so the buttons go on doing that.

    @property
    def undo_takes_back(self) -> int:
        """How many kept columns an undo would take back."""
        return len(set(self.choices.kept) - set(self.trail[-1].kept)) if self.trail else 0


def read(position: Position, verb: str, text: str) -> Move:
    """Columns that are already as asked are left out. What the board shows to be impossible is refused."""
    named = read_columns(text, position.grid.width)
    unchanged = {
        "keep": position.kept,
        "drop": position.dropped,
        "release": named - position.kept - position.dropped,
    }
    columns = named - unchanged[verb]
    if not columns:
        raise Illegal(_nothing_to_do(verb, listed(named)))
    if verb == "keep":
        _check_no_clash(position, columns)
    return spelt(verb, columns)


def _nothing_to_do(verb: str, columns: str) -> str:
    if verb == "release":
        return _("You have not kept or dropped {columns}, so there is nothing to take back.", columns=columns)
    if verb == "keep":
        return _("You have kept {columns} already. To take a column back, use `/release`.", columns=columns)
    return _("You have dropped {columns} already. To take a column back, use `/release`.", columns=columns)


def _check_no_clash(position: Position, columns: Columns) -> None:
    grid = position.grid
    for row, marking in enumerate(grid.columns_of):
        wanted = sorted(marking & position.kept) + sorted(marking & columns)
        if len(wanted) > 1:
            raise Illegal(
                _(
                    "Columns {first} and {second} both mark row {row}, so you cannot keep both.",
                    first=wanted[0],
                    second=wanted[1],
                    row=grid.row_name(row),
                )
            )


def apply(grid: Grid, state: State, move: Move, outcome: Outcome) -> State:
    verb, columns = parts(move)
    if verb == "hint":
        return replace(state, hints=state.hints.given(outcome))
    if verb == "undo":
        return replace(_choosing(state, state.trail[-1]), trail=state.trail[:-1])
    before = state.choices.on(grid)
    change = {"keep": before.keeping, "drop": before.dropping, "release": before.releasing}[verb]
    after = change(columns)
    rubs_out_notes = verb == "release" and after.kept == before.kept
    return replace(
        _choosing(state, Choices(tuple(sorted(after.kept)), tuple(sorted(after.dropped)))),
        trail=(*state.trail, state.choices)[-UNDO_DEPTH:],
        moves=state.moves + len(columns),
        noting=verb == "drop" or rubs_out_notes,
    )


def _choosing(state: State, choices: Choices) -> State:
    taken_back = set(state.choices.kept) - set(choices.kept)
    return replace(
        state, choices=choices, taken_back=state.taken_back + len(taken_back), hints=state.hints.cleared()
    )
