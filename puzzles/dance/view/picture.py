"""A position as a picture. Shapes say all that the colours do."""

from collections.abc import Collection

from puzzles.canvas import WIDTH, Canvas, Colour
from puzzles.dance.rules.grid import Position

_LEFT = 38  # For the rows' letters.
_RIGHT = 34  # For their ticks.
_POINTERS = 20  # The height of the arrows above the columns.
_NUMBERS = 40  # The height of a line of the columns' numbers.
_NUMBER_WIDTH = 48  # Narrower columns have their numbers on two lines by turns.
_BOTTOM = 40  # For the columns' ticks and crosses.
_WIDEST_CELL = 64
_TALLEST_CELL = 44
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
        self.left = _LEFT + (WIDTH - _LEFT - _RIGHT - self.cell_width * grid.width) // 2
        self.right = self.left + self.cell_width * grid.width
        self.number_lines = 1 if self.cell_width >= _NUMBER_WIDTH else 2
        self.top = _POINTERS + _NUMBERS * self.number_lines
        self.bottom = self.top + self.cell_height * grid.height
        self.canvas = Canvas(self.bottom + _BOTTOM)

        for column in grid.columns:
            self._column(column)
        for row in range(grid.height):
            self._row(row)
        for column in grid.columns:
            self._number(column)
            self._marks(column)
        for row in rows:
            self._outline(row)
        for column in columns:
            x = self._x(column)
            self.canvas.polygon((x - 11, 3), (x + 11, 3), (x, 17))

    def _x(self, column: int) -> float:
        return self.left + (column - 0.5) * self.cell_width

    def _y(self, row: int) -> float:
        return self.top + (row + 0.5) * self.cell_height

    def _column(self, column: int) -> None:
        """Its strip, with a tick or a cross below. A live one has a line for the eye to follow."""
        x = self._x(column)
        half = self.cell_width / 2
        self.canvas.box((x - half, self.top, x + half, self.bottom), self._ground(column), edge=0)
        if column in self.position.live:
            self.canvas.line((x, self._number_y(column)), (x, self.bottom), width=3, colour=Colour.BLUE)
        if column in self.position.kept:
            self._tick(x, self.bottom + _BOTTOM / 2)
        elif column in self.position.dropped:
            self._cross(x, self.bottom + _BOTTOM / 2)

    def _ground(self, column: int) -> Colour:
        if column in self.position.kept:
            return Colour.GOLD
        return Colour.WHITE if column in self.position.live else Colour.GREY

    def _number_y(self, column: int) -> float:
        return _POINTERS + _NUMBERS * ((column - 1) % self.number_lines + 0.5)

    def _number(self, column: int) -> None:
        x, y = self._x(column), self._number_y(column)
        ground = Colour.INK if column in self.position.kept else self._ground(column)
        across, down = _NUMBER_WIDTH / 2 - 1, _NUMBERS / 2 - 2
        self.canvas.box((x - across, y - down, x + across, y + down), ground, radius=6, edge=0)
        self.canvas.text(x, y, str(column), 33, ground)

    def _row(self, row: int) -> None:
        """Its guide line, with the letter before it. A settled row has a tick, and one with no mark left a `!`."""
        y = self._y(row)
        name = self.position.grid.row_name(row)
        self.canvas.text(self.left - 19, y, name, 30)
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
