"""Lists of columns, as players type them and as the bot writes them."""

from collections.abc import Iterable

from puzzles.dance.grid import Columns
from puzzles.errors import Illegal, Unreadable
from puzzles.i18n import _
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


def spelt(verb: str, columns: Iterable[int]) -> str:
    """A move in its one spelling, such as `keep 3 7`."""
    return " ".join([verb, *map(str, sorted(columns))])


def parts(move: str) -> tuple[str, Columns]:
    """The reverse of `spelt`."""
    verb, _space, numbers = move.partition(" ")
    return verb, frozenset(map(int, numbers.split()))


def listed(columns: Iterable[int], most: int = 40) -> str:
    """Columns for a sentence."""
    numbers = [str(column) for column in sorted(columns)]
    shown = ", ".join(numbers[:most])
    return f"{shown}, …" if len(numbers) > most else shown
