"""A grid of marks, and a position on it. Columns are numbered from 1, as players see them, and rows from 0.

A player *keeps* a column as part of the solution, or *drops* it as a note that it is ruled out. Two columns *clash*
if they mark the same row. A column is *live* until it is kept, or dropped, or clashes with a kept one. A row is
*settled* once a kept column marks it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase

Solution = tuple[int, ...]  # Its columns, in order.

MARK = "o"
BLANK = "."

# The most that a phone can show as a picture with a button for each column.
BOARD_COLUMNS = 20
BOARD_ROWS = 20

Columns = frozenset[int]
LiveColumns = dict[int, Columns]  # For each row that is not settled.


@dataclass(frozen=True)
class Grid:
    height: int
    marks: tuple[tuple[int, ...], ...]  # For each column, the rows that it marks.

    @classmethod
    def of(cls, rows: Sequence[str]) -> "Grid":
        """From rows of equal length, in which `o` is a mark."""
        marks: list[list[int]] = [[] for _cell in rows[0]]
        for row, text in enumerate(rows):
            place = -1
            while (place := text.find(MARK, place + 1)) >= 0:
                marks[place].append(row)
        return cls(len(rows), tuple(map(tuple, marks)))

    @property
    def width(self) -> int:
        return len(self.marks)

    @property
    def columns(self) -> range:
        return range(1, self.width + 1)

    @property
    def fits_a_board(self) -> bool:
        return self.width <= BOARD_COLUMNS and self.height <= BOARD_ROWS

    @cached_property
    def rows_of(self) -> dict[int, frozenset[int]]:
        """The rows that each column marks."""
        return dict(zip(self.columns, map(frozenset, self.marks)))

    @cached_property
    def columns_of(self) -> list[Columns]:
        """The columns that mark each row."""
        found: list[set[int]] = [set() for _row in range(self.height)]
        for column, rows in self.rows_of.items():
            for row in rows:
                found[row].add(column)
        return list(map(frozenset, found))

    @cached_property
    def clashes(self) -> dict[int, Columns]:
        """For each column, the others that share a row with it."""
        return {column: self.marking(rows) - {column} for column, rows in self.rows_of.items()}

    def marking(self, rows: Iterable[int]) -> Columns:
        """The columns with a mark in any of these rows."""
        return frozenset().union(*[self.columns_of[row] for row in rows])

    def marked_by(self, columns: Iterable[int]) -> frozenset[int]:
        """The rows with a mark in any of these columns."""
        return frozenset().union(*[self.rows_of[column] for column in columns])

    def narrowed(self, options: LiveColumns, column: int) -> LiveColumns:
        """The live columns of each unsettled row, once this column is kept too."""
        rows, clashing = self.rows_of[column], self.clashes[column]
        return {row: columns - clashing for row, columns in options.items() if row not in rows}

    def row_name(self, row: int) -> str:
        """A board has letters, so that no row is taken for a column. A file has only its line numbers."""
        return ascii_uppercase[row] if self.fits_a_board else str(row + 1)

    def transposed(self) -> "Grid":
        return Grid(self.width, tuple(tuple(sorted(column - 1 for column in row)) for row in self.columns_of))

    def text_rows(self) -> list[str]:
        rows = []
        for marking in self.columns_of:
            cells = [BLANK] * self.width
            for column in marking:
                cells[column - 1] = MARK
            rows.append("".join(cells))
        return rows


@dataclass(frozen=True)
class Position:
    """The columns that are kept and dropped so far. No two kept columns clash, and none is also dropped."""

    grid: Grid
    kept: Columns = frozenset()
    dropped: Columns = frozenset()

    @cached_property
    def settled(self) -> frozenset[int]:
        """The rows that have their one mark."""
        return self.grid.marked_by(self.kept)

    @cached_property
    def clashing(self) -> Columns:
        """The columns that share a row with a kept one."""
        return self.grid.marking(self.settled) - self.kept

    @cached_property
    def live(self) -> Columns:
        """The columns that are still to be decided."""
        return frozenset(self.grid.columns) - self.kept - self.dropped - self.clashing

    @cached_property
    def options(self) -> LiveColumns:
        """The live columns of each row that is not settled."""
        rows = enumerate(self.grid.columns_of)
        return {row: columns & self.live for row, columns in rows if row not in self.settled}

    @property
    def stuck_rows(self) -> list[int]:
        """The rows that can no longer get a mark."""
        return [row for row, options in self.options.items() if not options]

    @property
    def is_solved(self) -> bool:
        return len(self.settled) == self.grid.height

    def keeping(self, columns: Iterable[int]) -> "Position":
        kept = self.kept.union(columns)
        return Position(self.grid, kept, self.dropped - kept)

    def dropping(self, columns: Iterable[int]) -> "Position":
        dropped = self.dropped.union(columns)
        return Position(self.grid, self.kept - dropped, dropped)

    def releasing(self, columns: Iterable[int]) -> "Position":
        released = frozenset(columns)
        return Position(self.grid, self.kept - released, self.dropped - released)
