"""A position as a picture. Shapes say all that the colours do.

Each mark bears its column's number, so that the eye need not follow a narrow column up to its heading.
"""

from collections.abc import Collection

from puzzles.canvas import WIDTH, Canvas, Colour
from puzzles.dance.rules.grid import Position

_LEFT = 36  # For the rows' letters.
_RIGHT = 4
_POINTERS = 16  # The height of the arrows above the columns.
_NUMBERS = 34  # The height of the columns' numbers.
_BOTTOM = 32  # For the columns' ticks and crosses.
_WIDEST_CELL = 76
_TALLEST_CELL = 48
_TALLEST_GRID = 560


def draw(position: Position, rows: Collection[int], columns: Collection[int]) -> bytes:
    """The grid, with those rows outlined and those columns pointed at."""
    return _Drawing(position, rows, columns).canvas.png()


class _Drawing:
    def __init__(self, position: Position, rows: Collection[int], columns: Collection[int]) -> None:
        self.position = position
        grid = self.position.grid
        self.cell_width = min(_WIDEST_CELL, (WIDTH - _LEFT - _RIGHT) // grid.width)
        self.cell_height = min(_TALLEST_CELL, _TALLEST_GRID // grid.height)
        self.type_size = min(34, 0.78 * self.cell_width, 0.9 * self.cell_height)
        self.left = _LEFT + (WIDTH - _LEFT - _RIGHT - self.cell_width * grid.width) // 2
        self.right = self.left + self.cell_width * grid.width
        self.top = _POINTERS + _NUMBERS
        self.bottom = self.top + self.cell_height * grid.height
        self.canvas = Canvas(self.bottom + _BOTTOM)

        for column in grid.columns:
            self._column(column)
        for row in range(grid.height):
            self._row(row)
        for column in grid.columns:
            for row in grid.rows_of[column]:
                self._mark(row, column)
        for row in rows:
            self._outline(row)
        for column in columns:
            x = self._x(column)
            self.canvas.polygon((x - 13, 1), (x + 13, 1), (x, _POINTERS - 1))

    def _x(self, column: int) -> float:
        return self.left + (column - 0.5) * self.cell_width

    def _y(self, row: int) -> float:
        return self.top + (row + 0.5) * self.cell_height

    def _column(self, column: int) -> None:
        """Its strip, with its number above and a tick or a cross below."""
        x = self._x(column)
        half = self.cell_width / 2
        ground = self._ground(column)
        self.canvas.box((x - half, _POINTERS, x + half, self.bottom), ground, edge=0)
        self.canvas.text(x, _POINTERS + _NUMBERS / 2, str(column), self.type_size, ground)
        if column in self.position.kept:
            self._tick(x, self.bottom + _BOTTOM / 2)
        elif column in self.position.dropped:
            self._cross(x, self.bottom + _BOTTOM / 2)

    def _ground(self, column: int) -> Colour:
        """Live columns are striped by turns, to tell neighbours apart."""
        if column in self.position.kept:
            return Colour.GOLD
        if column in self.position.live:
            return Colour.WHITE if column % 2 else Colour.BLUE
        return Colour.GREY

    def _row(self, row: int) -> None:
        """Its letter and guide line. A settled row has only a tick, and one with no mark left is ringed."""
        x, y = self.left - _LEFT / 2, self._y(row)
        if row in self.position.settled:
            self._tick(x, y)
            return
        self.canvas.line((self.left, y), (self.right, y), width=2, colour=Colour.SLATE)
        ground = Colour.PAPER
        if not self.position.options[row]:
            ground = Colour.ROSE
            self.canvas.circle(x, y, _LEFT / 2 - 1, ground, edge=2)
        self.canvas.text(x, y, self.position.grid.row_name(row), min(30, self.cell_height - 3), ground)

    def _mark(self, row: int, column: int) -> None:
        """A live mark is dark, a kept one is a hollow square, and the rest are small rings."""
        x, y = self._x(column), self._y(row)
        across, down = min(24, self.cell_width / 2 - 1), min(20, self.cell_height / 2 - 2)
        box = (x - across, y - down, x + across, y + down)
        if column in self.position.live:
            self.canvas.box(box, Colour.INK, radius=8, edge=0)
            self.canvas.text(x, y, str(column), self.type_size, Colour.INK)
        elif column in self.position.kept:
            self.canvas.box(box, Colour.GOLD, edge=2)
            self.canvas.text(x, y, str(column), self.type_size, Colour.GOLD)
        else:
            self.canvas.circle(x, y, 6, Colour.GREY, edge=1)

    def _outline(self, row: int) -> None:
        top, bottom = self._y(row) - self.cell_height / 2, self._y(row) + self.cell_height / 2
        left, right = self.left - _LEFT + 2, self.right + 1
        corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
        self.canvas.line(*corners, width=4)

    def _tick(self, x: float, y: float) -> None:
        self.canvas.line((x - 10, y), (x - 3, y + 8), (x + 10, y - 9), width=5)

    def _cross(self, x: float, y: float) -> None:
        self.canvas.line((x - 9, y - 9), (x + 9, y + 9), width=5)
        self.canvas.line((x - 9, y + 9), (x + 9, y - 9), width=5)
