"""Reading a grid from a file or a paste. The plain form is a line for each row, with `o` and `.`."""

import csv
import re
from string import ascii_lowercase

from puzzles.dance.grid import BLANK, MARK, Grid
from puzzles.dance.key import Key
from puzzles.errors import Ambiguous, Illegal, Unreadable
from puzzles.i18n import _
from puzzles.text import quote, tidy

MOST_ROWS = 200
MOST_COLUMNS = 600
MOST_MARKS = 10_000

_MARKS = frozenset("ox1*●○◯〇×•")
_BLANKS = frozenset([*".0-_・·ー", ""])  # A spreadsheet's cell may be empty.
_SYMBOLS = _MARKS | _BLANKS

_SEPARATOR = re.compile(r"[\t;]")  # Each is read as a comma.
_FENCE = re.compile(r"```(?:\w+(?=\r?\n))?|`")
_DECIMAL = re.compile(r"(?<!\S)([01])(?:\.0+)?(?:e\+0+)?(?!\S)")  # As programs write 1 and 0.
_KEY_LINE = re.compile(r"^key ([0-9]{1,4}):((?: +[0-9]{1,4})+) *\r?$", re.MULTILINE)

Cells = list[str]


def read_grid(text: str) -> Grid:
    lines = _lines(_KEY_LINE.sub("", text))
    rows = _without_headings([cells for cells in map(_cells, lines) if any(cells)])
    if not rows:
        raise Unreadable(
            _("I found no grid. Write a line for each row, with `o` for a mark and `.` for none.")
        )
    _check_limit(len(rows), MOST_ROWS, _("rows"))
    rows = _without_padding(_without_labels(rows))
    for number, cells in enumerate(rows, 1):
        _check_row(number, cells, width=len(rows[0]))
    _check_limit(len(rows[0]), MOST_COLUMNS, _("columns"))
    _check_symbols({cell for cells in rows for cell in cells})
    written = ["".join(MARK if cell in _MARKS else BLANK for cell in cells) for cells in rows]
    _check_limit(sum(row.count(MARK) for row in written), MOST_MARKS, _("marks"))
    return Grid.of(written)


def read_key(text: str) -> Key | None:
    """From a line such as `key 31: 4 0 17`, which has the prime and then each row's weight."""
    found = _KEY_LINE.search(text)
    return Key(int(found[1]), tuple(map(int, found[2].split()))) if found else None


def written(grid: Grid, key: Key | None = None) -> str:
    """The plain form."""
    lines = grid.text_rows()
    if key:
        lines.append(f"key {key.prime}: {' '.join(map(str, key.weights))}")
    return "\n".join(lines)


def _lines(text: str) -> list[str]:
    """A slash command's box holds only one line. There, rows are joined by `/`, or else by spaces or commas."""
    lines = tidy(_SEPARATOR.sub(",", _FENCE.sub("\n", text))).lower().splitlines()
    if len(lines) != 1:
        return lines
    [line] = lines
    if "/" in line:
        return line.split("/")
    pieces = line.replace(",", " ").split()
    return pieces if any(len(piece) > 1 for piece in pieces) else lines


def _cells(line: str) -> Cells:
    """Commas or spaces may separate the cells, or only group them, as in `o..o. ..oo.`."""
    try:
        fields = next(csv.reader([line.replace("|", " ").strip()], skipinitialspace=True), [])
    except csv.Error:  # It has a limit on the length of a field.
        fields = line.split(",")
    cells = []
    for field in fields:
        for word in _DECIMAL.sub(r"\1", field).split() or [""]:
            cells += list(word) if word and set(word) <= _SYMBOLS else [word]
    return cells


def _without_headings(rows: list[Cells]) -> list[Cells]:
    """Titles and column numbers may stand above the grid, and remarks below it."""
    of_the_grid = [number for number, cells in enumerate(rows) if _is_a_row(cells)]
    return rows[of_the_grid[0] : of_the_grid[-1] + 1] if of_the_grid else []


def _is_a_row(cells: Cells) -> bool:
    """A row with a slip in it still counts, so that it is refused rather than silently left out."""
    filled = [cell for cell in cells if cell]
    if filled[:3] == ["1", "2", "3"] or filled == ["1", "2"]:
        return False
    letters = "".join(filled)
    return 2 * sum(letter in _SYMBOLS for letter in letters) >= len(letters)


def _without_labels(rows: list[Cells]) -> list[Cells]:
    """Every row may begin with its letter or its number."""
    unlabelled = []
    for row, cells in enumerate(rows):
        label = _label_length(cells, row)
        if not label:
            return rows
        unlabelled.append(cells[label:])
    return unlabelled if len(rows) > 1 else rows


def _label_length(cells: Cells, row: int) -> int:
    """How many cells the row's label was read as: `10` looks like two. 0 if it has none."""
    labels = {str(row + 1), *ascii_lowercase[row : row + 1]}
    lengths = (length for length in (1, 2, 3) if "".join(cells[:length]).rstrip(":)") in labels)
    return next(lengths, 0)


def _without_padding(rows: list[Cells]) -> list[Cells]:
    """A spreadsheet may save empty columns on either side."""
    left = min(_empty_at_start(cells) for cells in rows)
    right = min(_empty_at_start(cells[::-1]) for cells in rows)
    return [cells[left : len(cells) - right] for cells in rows]


def _empty_at_start(cells: Cells) -> int:
    return next((count for count, cell in enumerate(cells) if cell), len(cells))


def _check_row(number: int, cells: Cells, width: int) -> None:
    if strange := [letter for letter in "".join(cells) if letter not in _SYMBOLS]:
        raise Unreadable(
            _(
                "Row {row} has {symbol}. Write `o` for a mark and `.` for none.",
                row=number,
                symbol=quote(strange[0]),
            )
        )
    if len(cells) != width:
        raise Unreadable(
            _(
                "Row {row} has a length of {length}, but row 1 has {width}. Give every row a cell for each column.",
                row=number,
                length=len(cells),
                width=width,
            )
        )


def _check_symbols(used: set[str]) -> None:
    """With `o` and `x` alone, or `●` and `○`, one of them must be meant as a blank."""
    if len(used) > 1 and used <= _MARKS:
        first, second, *_others = map(quote, sorted(used))
        raise Ambiguous(
            _(
                "Both {first} and {second} can mean a mark. Write `.` where there is none.",
                first=first,
                second=second,
            )
        )


def _check_limit(count: int, most: int, things: str) -> None:
    if count > most:
        raise Illegal(
            _(
                "That grid has {count:,} {things}, and the limit is {most:,}.",
                count=count,
                things=things,
                most=most,
            )
        )
