"""A position as monospaced text, in words, and as a picture."""

from collections.abc import Collection
from dataclasses import dataclass

from puzzles.dance.notation import listed
from puzzles.dance.rules.grid import BLANK, BOARD_COLUMNS, MARK, Grid, Position
from puzzles.dance.view import picture
from puzzles.i18n import _, paragraph

_KEPT_MARK = "@"
_DIMMED_MARK = "-"
_ROWS_IN_A_CORNER = 4


@dataclass(frozen=True)
class Scene:
    position: Position
    rows: Collection[int] = ()  # Outlined, because the words beside the picture name them.
    columns: Collection[int] = ()  # Pointed at, because they have just changed or are about to.

    def png(self) -> bytes:
        return picture.draw(self.position, self.rows, self.columns)

    def diagram(self) -> str:
        """Column numbers read downwards. A line that ends in `ok` is settled, and one in `!` has no mark left."""
        position = self.position
        grid = position.grid
        tens = [str(column // 10 or " ") for column in grid.columns]
        units = [str(column % 10) for column in grid.columns]
        lines = [[" ", *tens]] if grid.width >= 10 else []
        lines.append([" ", *units])
        for row in range(grid.height):
            cells = [self._cell(row, column) for column in grid.columns]
            lines.append([grid.row_name(row), *cells, self._row_sign(row)])
        lines.append([" ", *map(self._column_sign, grid.columns)])
        return "\n".join(" ".join(line).rstrip() for line in lines).rstrip()

    def _cell(self, row: int, column: int) -> str:
        position = self.position
        if row not in position.grid.rows_of[column]:
            return BLANK
        if column in position.kept:
            return _KEPT_MARK
        return MARK if column in position.live else _DIMMED_MARK

    def _row_sign(self, row: int) -> str:
        if row in self.position.settled:
            return "ok"
        if not self.position.options[row]:
            return "!"
        return "<" if row in self.rows else ""

    def _column_sign(self, column: int) -> str:
        if column in self.position.kept:
            return _KEPT_MARK
        return "x" if column in self.position.dropped else " "

    def alt(self) -> str:
        """The position in words, with enough in them to play by."""
        position = self.position
        grid = position.grid
        parts = [_("A grid of {rows} rows and {columns} columns.", rows=grid.height, columns=grid.width)]
        parts += choices_in_words(position)
        if position.options:
            rows = [f"{grid.row_name(row)}: {listed(live) or '-'}" for row, live in position.options.items()]
            parts.append(_("The live columns of each row that is not settled: {rows}.", rows="; ".join(rows)))
        return paragraph(*parts)


def choices_in_words(position: Position) -> list[str]:
    sentences = []
    if position.kept:
        sentences.append(_("Kept: {columns}.", columns=listed(position.kept)))
    if position.dropped:
        sentences.append(_("Dropped: {columns}.", columns=listed(position.dropped)))
    return sentences


def corner(grid: Grid) -> str:
    """The top left of a grid that is too large to show."""
    rows = [row[:BOARD_COLUMNS] + "…" * (grid.width > BOARD_COLUMNS) for row in grid.text_rows()]
    return "\n".join([*rows[:_ROWS_IN_A_CORNER], "…"])
