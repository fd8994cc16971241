"""Cutting lines into cells, as a spreadsheet or a Markdown table saved them."""

import csv
import re
from collections import Counter
from typing import NamedTuple

from puzzles.errors import Illegal, Unreadable
from puzzles.i18n import _
from puzzles.tables.lines import PADDING, Line

LONGEST_LINE = 50_000
TOTALS = ("total", "sum", "合計")  # What a spreadsheet's last row may be called.

_QUOTED = re.compile(r'"[^"]*"')
DELIMITER = re.compile(r"[\t;,|]")


class Row(NamedTuple):
    line: Line  # Its first. A quoted cell may run over several.
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def delimiter_of(lines: list[Line]) -> str:
    """The one that most often comes first on a line."""
    unquoted = (_QUOTED.sub("", _without_walls(line.text)) for line in lines)
    firsts = Counter(found[0] for found in map(DELIMITER.search, unquoted) if found)
    return max(firsts, key=firsts.__getitem__, default=",")


def read_rows(lines: list[Line], delimiter: str = "") -> list[Row]:
    _check_lengths(lines)
    texts = [_without_walls(line.text[:LONGEST_LINE]) + "\n" for line in lines]
    reader = csv.reader(texts, delimiter=delimiter or delimiter_of(lines), skipinitialspace=True)
    rows = []
    start = 0
    try:
        for cells in reader:
            if reader.line_num > start + 1:  # A quote that is never closed would swallow the lines below it.
                next(csv.reader(texts[start : reader.line_num], reader.dialect, strict=True))
            rows.append(Row(lines[start], [" ".join(cell.splitlines()).strip() for cell in cells]))
            start = reader.line_num
    except csv.Error:
        raise Unreadable(
            _("Line {line} has a quotation mark that is not closed.", line=lines[start].number)
        ) from None
    return rows


def _check_lengths(lines: list[Line]) -> None:
    for line in lines:
        if len(line.text.rstrip(PADDING)) > LONGEST_LINE:
            raise Illegal(
                _(
                    "Line {line} is over the limit. The limit is {most:,} characters.",
                    line=line.number,
                    most=LONGEST_LINE,
                )
            )


def _without_walls(text: str) -> str:
    return text.strip().removeprefix("|").removesuffix("|") if text.lstrip().startswith("|") else text
