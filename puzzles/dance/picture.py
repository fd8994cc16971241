"""A position as a picture, as monospaced text and in words. Shapes say all that the colours do."""

from collections.abc import Collection
from dataclasses import dataclass

from puzzles.canvas import WIDTH, Canvas, Colour
from puzzles.dance.grid import BLANK, MARK, Position
from puzzles.dance.notation import listed
from puzzles.i18n import _

_LEFT = 38  # For the rows' letters.
_RIGHT = 34  # For their ticks.
_TOP = 58  # For the columns' numbers, and the pointers above those.
_BOTTOM = 40  # For their ticks and crosses.
_WIDEST_CELL = 64
_TALLEST_CELL = 44
_TALLEST_GRID = 560

_KEPT_MARK = "@"
_DIMMED_MARK = "-"


@dataclass(frozen=True)
class Scene:
    position: Position
    rows: Collection[int] = ()  # Outlined, because the words beside the picture name them.
    columns: Collection[int] = ()  # Pointed at, because they have just changed or are about to.

    def png(self) -> bytes:
        return _Drawing(self).canvas.png()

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
        """Enough to play by."""
        position = self.position
        grid = position.grid
        parts = [_("A grid of {rows} rows and {columns} columns.", rows=grid.height, columns=grid.width)]
        if position.kept:
            parts.append(_("Kept: {columns}.", columns=listed(position.kept)))
        if position.dropped:
            parts.append(_("Dropped: {columns}.", columns=listed(position.dropped)))
        if position.options:
            rows = [f"{grid.row_name(row)}: {listed(live) or '-'}" for row, live in position.options.items()]
            parts.append(_("The live columns of each row that is not settled: {rows}.", rows="; ".join(rows)))
        return " ".join(parts)


class _Drawing:
    def __init__(self, scene: Scene) -> None:
        self.position = scene.position
        grid = self.position.grid
        self.cell_width = min(_WIDEST_CELL, (WIDTH - _LEFT - _RIGHT) // grid.width)
        self.cell_height = min(_TALLEST_CELL, _TALLEST_GRID // grid.height)
        self.left = _LEFT + (WIDTH - _LEFT - _RIGHT - self.cell_width * grid.width) // 2
        self.right = self.left + self.cell_width * grid.width
        self.bottom = _TOP + self.cell_height * grid.height
        self.canvas = Canvas(self.bottom + _BOTTOM)

        for column in grid.columns:
            self._column(column)
        for row in range(grid.height):
            self._row(row)
        for column in grid.columns:
            self._marks(column)
        for row in scene.rows:
            self._outline(row)
        for column in scene.columns:
            x = self._x(column)
            self.canvas.polygon((x - 11, 3), (x + 11, 3), (x, 17))

    def _x(self, column: int) -> float:
        return self.left + (column - 0.5) * self.cell_width

    def _y(self, row: int) -> float:
        return _TOP + (row + 0.5) * self.cell_height

    def _column(self, column: int) -> None:
        """Its strip, with the number above and a tick or a cross below."""
        x = self._x(column)
        left, right = x - self.cell_width / 2 + 1, x + self.cell_width / 2 - 2
        is_kept = column in self.position.kept
        ground = Colour.WHITE if column in self.position.live else Colour.GOLD if is_kept else Colour.GREY
        self.canvas.box((left, _TOP - 38, right, self.bottom), ground, edge=0)
        heading = Colour.INK if is_kept else ground
        self.canvas.box((left, _TOP - 38, right, _TOP), heading, edge=0)
        self.canvas.text(x, _TOP - 19, str(column), min(30, self.cell_width * 0.7), heading)
        if is_kept:
            self._tick(x, self.bottom + _BOTTOM / 2)
        elif column in self.position.dropped:
            self._cross(x, self.bottom + _BOTTOM / 2)

    def _row(self, row: int) -> None:
        """Its guide line, with the letter before it. A settled row has a tick, and one with no mark left a `!`."""
        y = self._y(row)
        name = self.position.grid.row_name(row)
        self.canvas.text(self.left - 19, y, name, 26)
        if row in self.position.settled:
            self._tick(self.right + 17, y)
            return
        self.canvas.line((self.left, y), (self.right, y), width=2, colour=Colour.SLATE)
        if not self.position.options[row]:
            self.canvas.circle(self.right + 17, y, 14, Colour.ROSE, edge=2)
            self.canvas.text(self.right + 17, y, "!", 24, Colour.ROSE)

    def _marks(self, column: int) -> None:
        """Kept marks are squares and live ones are discs. The rest are small rings."""
        x = self._x(column)
        radius = 0.36 * min(self.cell_width, self.cell_height)
        for row in self.position.grid.rows_of[column]:
            y = self._y(row)
            if column in self.position.kept:
                self.canvas.box((x - radius, y - radius, x + radius, y + radius), Colour.INK, edge=0)
            elif column in self.position.live:
                self.canvas.circle(x, y, radius, Colour.INK, edge=0)
            else:
                self.canvas.circle(x, y, radius / 2, Colour.GREY, edge=1)

    def _outline(self, row: int) -> None:
        top, bottom = self._y(row) - self.cell_height / 2, self._y(row) + self.cell_height / 2
        left, right = self.left - 35, self.right + 1
        corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
        self.canvas.line(*corners, width=5, colour=Colour.ORANGE)

    def _tick(self, x: float, y: float) -> None:
        self.canvas.line((x - 10, y), (x - 3, y + 8), (x + 10, y - 9), width=5)

    def _cross(self, x: float, y: float) -> None:
        self.canvas.line((x - 9, y - 9), (x + 9, y + 9), width=5)
        self.canvas.line((x - 9, y + 9), (x + 9, y - 9), width=5)
