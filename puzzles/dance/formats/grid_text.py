"""A grid as text, in a file or a paste. The plain form is a line for each row, with `o` and `.`."""

import re
from typing import NamedTuple

from puzzles.dance.rules.grid import BLANK, MARK, Grid
from puzzles.dance.rules.key import Key
from puzzles.errors import Ambiguous, Illegal, Unreadable
from puzzles.i18n import _
from puzzles.tables.cells import TOTALS, Row, delimiter_of, read_rows
from puzzles.tables.lines import Line, read_lines, without_rules
from puzzles.tables.notes import Notebook, Notes
from puzzles.text import quote

MOST_ROWS = 200
MOST_COLUMNS = 600
MOST_MARKS = 10_000

_MARKS = frozenset("ox1*●○◯〇×•✓✔")
_BLANKS = frozenset([*".0-_・·ー", ""])  # A spreadsheet's cell may be empty.
_SYMBOLS = _MARKS | _BLANKS

# `#` is no mark here, so a comment may hold anything. A spreadsheet's `#N/A` is a fault, and no comment.
_COMMENT = re.compile(r"(?:^|[\s,;])(?:#+(?![A-Z][A-Z/])(?=[^#]*\w)|// )")
_DECIMAL = re.compile(r"([01])(?:\.0+)?(?:e\+0+)?")  # As programs write 1 and 0.
_TICK_BOXES = {"true": "1", "false": "0"}
_LABEL = re.compile(r" *(\w[\w ]{0,30})[:)] *")
_KEY_LINE = re.compile(r"key ([0-9]{1,4}):((?: +[0-9]{1,4})+)")


class SuppliedGrid(NamedTuple):
    grid: Grid
    key: Key | None
    notes: Notes


def read(text: str) -> SuppliedGrid:
    """Strip away whatever surrounds the cells, noting each thing that is left out, and then check the cells."""
    notebook = Notebook()
    lines, key = _without_key(read_lines(text, notebook, _COMMENT))
    lines = without_rules(_split_single_line(lines), _is_mostly_symbols, notebook)
    delimiter = delimiter_of(lines)
    rows = [Row(line, _fields(line, delimiter)) for line in lines if line.text.strip(" ")]
    header, rows = _table(rows, notebook)
    _check_limit(len(rows), MOST_ROWS, _("rows"))
    rows = _without_labels(header, _without_empty_columns(header, rows, notebook), notebook)
    table = [Row(row.line, _cells(row.cells)) for row in rows]
    for number, row in enumerate(table, 1):
        _check_row(number, row, width=len(table[0].cells))
    _check_limit(len(table[0].cells), MOST_COLUMNS, _("columns"))
    _check_symbols({cell for row in table for cell in row.cells})
    drawn = ["".join(MARK if cell in _MARKS else BLANK for cell in row.cells) for row in table]
    _check_limit(sum(row.count(MARK) for row in drawn), MOST_MARKS, _("marks"))
    return SuppliedGrid(Grid.of(drawn), key, notebook.notes())


def write(grid: Grid, key: Key | None = None) -> str:
    """The plain form."""
    lines = grid.text_rows()
    if key:
        lines.append(f"key {key.prime}: {' '.join(map(str, key.weights))}")
    return "\n".join(lines)


def _without_key(lines: list[Line]) -> tuple[list[Line], Key | None]:
    """A line such as `key 31: 4 0 17` has the prime, and then each row's weight."""
    for line in lines:
        if found := _KEY_LINE.fullmatch(line.bare):
            key = Key(int(found[1]), tuple(map(int, found[2].split())))
            return [other for other in lines if other is not line], key
    return lines, None


def _split_single_line(lines: list[Line]) -> list[Line]:
    """A slash command's box holds only one line. There, rows are joined by `/`, or else by spaces or commas."""
    filled = [line for line in lines if line.bare]
    if len(filled) != 1:
        return lines
    number, text = filled[0]
    pieces = text.split("/") if "/" in text else re.sub("[,;]", " ", text).split()
    if "/" not in text and all(len(_cells([piece.strip('"')])) == 1 for piece in pieces):
        return lines  # Those are the cells of one row.
    _check_limit(sum(map(bool, pieces)), MOST_ROWS, _("rows"))
    return [Line(number, piece) for piece in pieces]


def _fields(line: Line, delimiter: str) -> list[str]:
    """What stands between a line's delimiters, or else between its spaces."""
    label = _LABEL.match(line.text)
    text = line.text[label.end() :] if label else line.text
    [row] = read_rows([Line(line.number, text)], delimiter if delimiter in text else "")
    fields = row.cells if len(row.cells) > 1 else " ".join(row.cells).split()
    return [label[0].strip(), *fields] if label else fields


def _cells(fields: list[str]) -> list[str]:
    """A field may hold several cells, as in `o..o. ..oo.`. A word that is no run of symbols stays whole."""
    cells = []
    for field in fields:
        for word in field.lower().split() or [""]:
            decimal = _DECIMAL.fullmatch(word)
            word = decimal[1] if decimal else _TICK_BOXES.get(word, word)
            cells += list(word) if word and _SYMBOLS.issuperset(word) else [word]
    return cells


def _is_mostly_symbols(text: str) -> bool:
    letters = re.sub(r'[\s,;|"]', "", text.lower())
    return 2 * sum(letter in _SYMBOLS for letter in letters) >= len(letters) > 0


def _table(rows: list[Row], notebook: Notebook) -> tuple[list[str], list[Row]]:
    """The fields of the line above the grid, and the grid's rows. Titles may stand above it, and remarks below."""
    cells = [_cells(row.cells) for row in rows]
    width = max((sum(cell in _SYMBOLS for cell in row) for row in cells if any(row)), default=0)
    drawn = [n for n, row in enumerate(rows) if _is_a_row(row, cells[n], width)]
    if drawn and _numbers_the_columns(rows[drawn[0]].cells):
        drawn.pop(0)
    if not drawn:
        raise Unreadable(
            _("I found no grid. Write a line for each row, with `o` for a mark and `.` for none.")
        )
    above, grid, below = rows[: drawn[0]], rows[drawn[0] : drawn[-1] + 1], rows[drawn[-1] + 1 :]
    notebook.add("heading", *(row.line.bare for row in above))
    notebook.add("remark", *(row.line.bare for row in below))
    # Where blanks are written out, a row of empty cells is only a gap.
    if any(cell and cell in _BLANKS for n in drawn for cell in cells[n][1:]):
        grid = [row for row in grid if row.line.bare]
    else:
        notebook.add("empty rows", *(str(row.line.number) for row in above + below if not row.line.bare))
    return above[-1].cells if above else [], grid


def _is_a_row(row: Row, cells: list[str], width: int) -> bool:
    """A row with a slip in it still counts, so that it is refused rather than left out."""
    strange = sum(cell not in _SYMBOLS for cell in cells)
    filled = sum(cell in _SYMBOLS for cell in cells if cell)
    if row.cell(0).casefold() in TOTALS:
        return False
    if strange <= 1 and _is_mostly_symbols(row.line.text):
        return True
    is_full_width = len(cells) - strange >= width or (len(cells) >= width and filled >= max(2, strange))
    return filled > 2 * strange or (filled > 0 and is_full_width)


def _counts_up(fields: list[str]) -> bool:
    numbers = [field.rstrip(":).") for field in fields]
    return len(fields) > 1 and any(
        numbers == [str(first + n) for n in range(len(fields))] for first in (0, 1)
    )


def _numbers_the_columns(fields: list[str]) -> bool:
    """`0 1` could be a row, so it takes a 2, or the empty corner that pandas leaves."""
    numbers = [field for field in fields if field]
    if numbers and not numbers[0].isdigit():  # The heading of the rows' labels.
        numbers.pop(0)
    return fields == ["", "0", "1"] or ("2" in numbers and _counts_up(numbers))


def _without_empty_columns(header: list[str], rows: list[Row], notebook: Notebook) -> list[Row]:
    """A spreadsheet may save empty columns on either side. One that has a name is part of the grid."""
    width = max(len(row.cells) for row in rows)
    table = [row.cells for row in rows] + ([header] if len(header) == width else [])
    used = {n for fields in table for n, field in enumerate(fields) if field}
    start, stop = min(used), max(used) + 1
    notebook.add("empty columns", *(str(n + 1) for n in range(width) if not start <= n < stop))
    return [Row(row.line, row.cells[start:stop]) for row in rows]


def _without_labels(header: list[str], rows: list[Row], notebook: Notebook) -> list[Row]:
    """The rows may each begin with a name or a number."""
    labels = [row.cell(0) for row in rows]
    names = sum(_cells([label])[-1] not in _SYMBOLS for label in labels)
    has_a_corner = len(header) == len(rows[0].cells) and not header[0]
    are_numbers = _counts_up(labels) and (names or has_a_corner)
    if any(len(row.cells) < 2 for row in rows) or not (are_numbers or 2 * names > len(rows)):
        return rows
    notebook.add("label", *labels)
    return [Row(row.line, row.cells[1:]) for row in rows]


def _check_row(number: int, row: Row, width: int) -> None:
    if strange := [letter for letter in "".join(row.cells) if letter not in _SYMBOLS]:
        raise Unreadable(
            _(
                "Row {row} has {symbol}. On line {line}, write `o` for a mark and `.` for none, and put `# ` "
                "before any comment.",
                row=number,
                symbol=quote(strange[0]),
                line=row.line.number,
            )
        )
    if len(row.cells) != width:
        raise Unreadable(
            _(
                "Row {row} has a length of {length}, but row 1 has {width}. Give line {line} a cell for each column.",
                row=number,
                length=len(row.cells),
                width=width,
                line=row.line.number,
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
