"""A rectangular grid of cells: their names, reading them from typing, and their controls and picture.

A cell is stored as its number, counted from 1 along each row in turn. Players know it by its name, such as `b3`,
which is the second column of the third row from the top.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from string import ascii_lowercase

from puzzles.canvas import WIDTH, Box, Canvas
from puzzles.contract import Draft
from puzzles.controls import MENU_SIZE, MOST_IN_A_ROW, MOST_PARTS, Button, Choice, Menu, Rows, in_rows
from puzzles.errors import Illegal, Unreadable
from puzzles.i18n import _
from puzzles.text import quote
from puzzles.tokens import NUMBER, Token, Vocabulary

Cell = int

_VOCABULARY = Vocabulary(patterns={"cell": "[A-Z] ?[0-9]{1,2}(?![0-9])"})
_MARGIN = 60  # Pixels on each side of the grid, for the letters and numbers.
_LARGEST_SIDE = 110


@dataclass(frozen=True)
class Grid:
    columns: int
    rows: int

    def __post_init__(self) -> None:
        if not (0 < self.columns <= MENU_SIZE and 0 < self.rows <= MENU_SIZE):
            raise ValueError(f"A grid has 1 to {MENU_SIZE} columns and rows, so that each fits a menu.")

    @property
    def cells(self) -> range:
        return range(1, self.columns * self.rows + 1)

    def position(self, cell: Cell) -> tuple[int, int]:
        """Its row and its column, each counted from 0."""
        return divmod(cell - 1, self.columns)

    def name(self, cell: Cell) -> str:
        row, column = self.position(cell)
        return f"{ascii_lowercase[column]}{row + 1}"

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The cells that share a side with it."""
        row, column = self.position(cell)
        beside = [(row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)]
        return [other for place in beside if (other := self._cell_at(*place))]

    def _cell_at(self, row: int, column: int) -> Cell:
        """0 if that is outside the grid."""
        is_inside = 0 <= row < self.rows and 0 <= column < self.columns
        return row * self.columns + column + 1 if is_inside else 0

    # Reading what a player typed

    def read(self, text: str) -> Cell:
        """The one cell that the text names. Anything else raises a `Refusal`."""
        cells, numbers = self.read_all(text)
        if len(cells) != 1 or numbers:
            raise Unreadable(_("Name one cell, from `a1` to `{last}`.", last=self.name(self.cells[-1])))
        return cells[0]

    def read_all(self, text: str) -> tuple[list[Cell], list[int]]:
        """The cells and the numbers in a text such as `b3 7`. Any other word but filler raises a `Refusal`."""
        tokens = _VOCABULARY.read(text, lambda word: Unreadable(self._not_a_cell(word)))
        cells = [self._cell_of(token) for token in tokens if token.kind != NUMBER]
        numbers = [number for token in tokens for number in token.numbers]
        return cells, numbers

    def _cell_of(self, token: Token) -> Cell:
        name = token.text.lower()
        if cell := self._cell_at(row=int(name[1:]) - 1, column=ascii_lowercase.index(name[0])):
            return cell
        raise Illegal(self._not_a_cell(name))

    def _not_a_cell(self, word: str) -> str:
        last = self.name(self.cells[-1])
        return _("{word} is not a cell. They run from `a1` to `{last}`.", word=quote(word), last=last)

    # Showing it

    def controls(
        self, verb: str, label: Callable[[Cell], str], draft: Draft, tools: Sequence[Button] = ()
    ) -> Rows:
        """Controls that run the verb on a cell, as in `press b3`, and then a last row of up to three `tools`.

        Each cell has a button if they all fit in a message, as 5 by 5 does with one tool. Otherwise one menu
        picks a row, which the draft remembers, and another picks a cell of that row.
        """
        parts = len(self.cells) + self.rows + 1 + len(tools)
        if self.columns <= MOST_IN_A_ROW and parts <= MOST_PARTS:
            buttons = [Button(label(cell), f"{verb} {self.name(cell)}") for cell in self.cells]
            return [*in_rows(buttons, self.columns), tools]

        rows = {str(number): row for number, row in enumerate(in_rows(self.cells, self.columns), 1)}
        picked = draft["row"] if draft.get("row") in rows else "1"
        row_choices = [Choice(_("Row {n}", n=number), number, number == picked) for number in rows]
        cell_choices = [Choice(label(cell), self.name(cell)) for cell in rows[picked]]
        return [
            [Menu(_("Pick a row"), "pick row", row_choices)],
            [Menu(_("Pick a cell"), verb, cell_choices)],
            tools,
        ]

    def diagram(self, mark: Callable[[Cell], str]) -> str:
        """The grid as monospaced text, with one character for each cell."""
        lines = ["   " + " ".join(ascii_lowercase[: self.columns])]
        for number, row in enumerate(in_rows(self.cells, self.columns), 1):
            lines.append(f"{number:>2} " + " ".join(map(mark, row)))
        return "\n".join(lines)

    @property
    def side(self) -> int:
        """The width of a cell in the picture, in pixels."""
        return min(_LARGEST_SIDE, (WIDTH - 2 * _MARGIN) // max(self.columns, self.rows))

    def canvas(self) -> Canvas:
        """A picture with the columns' letters and the rows' numbers. Draw each cell at its `box` or `centre`."""
        canvas = Canvas(height=self.rows * self.side + _MARGIN + _MARGIN // 3)
        left, top, _right, _bottom = self.box(1)
        size = min(36, self.side * 0.8)
        for column, letter in enumerate(ascii_lowercase[: self.columns]):
            canvas.text(left + (column + 0.5) * self.side, top - _MARGIN / 2, letter, size)
        for row in range(self.rows):
            canvas.text(left - _MARGIN / 2, top + (row + 0.5) * self.side, str(row + 1), size)
        return canvas

    def box(self, cell: Cell) -> Box:
        row, column = self.position(cell)
        left = (WIDTH - self.columns * self.side) // 2 + column * self.side
        top = _MARGIN + row * self.side
        return left, top, left + self.side, top + self.side

    def centre(self, cell: Cell) -> tuple[float, float]:
        left, top, right, bottom = self.box(cell)
        return (left + right) / 2, (top + bottom) / 2
