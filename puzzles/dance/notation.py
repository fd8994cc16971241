"""Moves and lists of columns, as players type them and as the bot writes them."""

from collections.abc import Iterable

from puzzles.contract import Move
from puzzles.dance.rules.grid import Columns, Position
from puzzles.dance.rules.moves import write_move
from puzzles.errors import Illegal, Unreadable
from puzzles.i18n import _, comma
from puzzles.text import quote
from puzzles.tokens import RANGE_SIGNS, Vocabulary, with_ranges, word_at, words

_VOCABULARY = Vocabulary(filler=words("column, columns, col, cols, c, /, 列, まで"), through=RANGE_SIGNS)


def read_columns(text: str, width: int) -> Columns:
    """Numbers and ranges, such as `3, 7 10-12`."""
    tokens = with_ranges(_VOCABULARY.read(text, _not_a_column))
    if not tokens:
        raise Unreadable(_("Say which columns, by number, as in `3 7` or `1-4`."))
    columns: set[int] = set()
    for token in tokens:
        if not token.numbers:
            raise _not_a_column(word_at(token, text))
        for column in (token.numbers[0], token.numbers[-1]):
            if not 1 <= column <= width:
                raise Illegal(
                    _("There is no column {column}. They run from 1 to {last}.", column=column, last=width)
                )
        columns.update(token.numbers)
    return frozenset(columns)


def _not_a_column(typed: str) -> Unreadable:
    return Unreadable(_("{item} is not a column. Give numbers, as in `3 7` or `1-4`.", item=quote(typed)))


def listed(columns: Iterable[int], most: int = 40) -> str:
    """Columns for a sentence."""
    numbers = [str(column) for column in sorted(columns)]
    shown = comma().join(numbers[:most])
    return f"{shown}, …" if len(numbers) > most else shown


def read_move(position: Position, verb: str, text: str) -> Move:
    """A typed move in its one spelling. Columns that it would not change are left out, and a clash is refused."""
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
    return write_move(verb, columns)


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
