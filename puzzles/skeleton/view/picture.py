"""Grids as pictures and as text."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import groupby
from math import inf

from puzzles.canvas import WIDTH, Canvas, Colour
from puzzles.controls import in_rows
from puzzles.skeleton.rules.frame import BLOCK, OPEN, Cell, Frame, open_cells, slots_of
from puzzles.skeleton.view import lists
from puzzles.skeleton.view.phone import is_wide

_MARGIN = 14
# How far the cursor's two lines reach from the edge of its cells. Any more would hide the cells' numbers.
_OUTLINE = 3
_HALO = 6


def _numbers(frame: Frame) -> dict[Cell, str]:
    return {slot.cells[0]: str(slot.number) for slot in slots_of(frame).values()}


@lru_cache(maxsize=4096)
def _cell(side: int, colour: Colour, is_fresh: bool, number: str, letter: str) -> Canvas:
    """One cell as a tile. Boards repeat the same few tiles, and drawing text is slow, so they are cached."""
    tile = Canvas(side + 2, side + 2)
    tile.box((0, 0, side + 1, side + 1), colour, edge=2)
    if is_fresh:
        corner = side * 0.28
        tile.polygon((0, side), (0, side - corner), (corner, side))
    if number:
        size = side * (0.5 if letter == OPEN else 0.3)
        tile.text(5, 5 + size * 0.45, number, size, colour, "l")
    if letter != OPEN:
        shift = 0.08 if number else 0  # The letter moves aside, and shrinks, to clear the number.
        x = 1 + side * (0.5 + shift)
        y = 1 + side * (0.52 + shift)
        tile.text(x, y, letter, side * (0.66 - shift), colour)
    return tile


def draw(
    frame: Frame,
    grid: Frame,
    chosen: Collection[Cell] = (),
    ground: Colour = Colour.SLATE,
    *,
    fresh: Collection[Cell] = (),
    is_mistake: bool = False,
    crossed: Collection[Cell] = (),
    tallest: float = inf,
) -> Canvas:
    """`grid` is the frame with the player's letters.

    Chosen cells get a heavy outline, and the `fresh` cells of the last move get a dark corner, so that neither
    relies on its colour. The `crossed` cells get a cross if they are blank.
    A picture is shown at a fixed width, so wider sides keep its height within `tallest` times that.
    """
    rows, columns = len(frame), len(frame[0])
    side = max(36, min(96, (WIDTH - 2 * _MARGIN) // max(rows, columns)))
    height = rows * side + 2 * _MARGIN
    width = max(columns * side + 2 * _MARGIN, round(height / tallest))
    canvas = Canvas(height, width, ground)
    indent = (width - columns * side) // 2

    def corner_of(row: int, column: int) -> tuple[int, int]:
        return indent + column * side, _MARGIN + row * side

    colours = dict.fromkeys(chosen, Colour.GOLD)
    colours |= dict.fromkeys(fresh, Colour.ROSE if is_mistake else Colour.GREEN)
    numbers = _numbers(frame)
    for cell in open_cells(frame):
        row, column = cell
        colour = colours.get(cell, Colour.WHITE)
        tile = _cell(side, colour, cell in fresh, numbers.get(cell, ""), grid[row][column])
        x, y = corner_of(row, column)
        canvas.stamp(tile, x - 1, y - 1)
        if cell in crossed and grid[row][column] == OPEN and cell not in numbers:
            _cross(canvas, x, y, side)
    if chosen:
        last_row, last_column = max(chosen)
        _outline(canvas, corner_of(*min(chosen)), corner_of(last_row + 1, last_column + 1))
    return canvas


def _cross(canvas: Canvas, x: int, y: int, side: int) -> None:
    """From corner to corner of the cell at x and y, so that it is not taken for the letter X."""
    canvas.line((x, y), (x + side, y + side))
    canvas.line((x, y + side), (x + side, y))


def _outline(canvas: Canvas, top_left: tuple[int, int], bottom_right: tuple[int, int]) -> None:
    """A dark line inside a light one, which shows against both the cells and the ground."""
    for reach, colour in ((_HALO, Colour.GOLD), (_OUTLINE, Colour.INK)):
        left, top = (at - reach for at in top_left)
        right, bottom = (at + reach for at in bottom_right)
        width = reach + _OUTLINE
        edges = (
            (left, top, right, top + width),
            (left, bottom - width, right, bottom),
            (left, top, left + width, bottom),
            (right - width, top, right, bottom),
        )
        for edge in edges:
            canvas.box(edge, colour, edge=0)


def diagram(frame: Frame, grid: Frame) -> str:
    """Two columns a cell where the numbers allow it, so that 15 cells fit a phone."""
    numbers = _numbers(frame)
    width = max(map(len, ["00", *numbers.values()]))
    numbers_touch = any((row, column + 1) in numbers for row, column in numbers)
    has_room_to_spare = len(frame[0]) <= 11
    if numbers_touch or has_room_to_spare:
        width += 1

    def cell(row: int, column: int) -> str:
        text = grid[row][column]
        if text == BLOCK:
            text = " "
        elif text == OPEN:
            text = numbers.get((row, column), "·")
        elif is_wide(text):
            return text.rjust(width - 1)
        return text.rjust(width)

    return "\n".join("".join(cell(r, c) for c in range(len(row))).rstrip() for r, row in enumerate(frame))


def printable(frame: Frame, words: Sequence[str]) -> bytes:
    """The empty grid above its word list, in ink on white."""
    grid = draw(frame, frame, ground=Colour.GREY).image
    width = max(grid.width, WIDTH) + 80
    pitch = 30 + max(map(lists.columns, words)) * 20
    lines: list[tuple[str, list[str]]] = []
    for length, group in groupby(words, len):
        rows = in_rows(list(group), max(1, (width - 140) // pitch))
        lines += [("" if number else str(length), row) for number, row in enumerate(rows)]
    canvas = Canvas(grid.height + 110 + 42 * len(lines), width, Colour.WHITE)
    canvas.image.paste(grid, ((width - grid.width) // 2, 40))
    for number, (heading, row) in enumerate(lines):
        y = grid.height + 90 + 42 * number
        canvas.text(80, y, heading, 30, Colour.WHITE, "r")
        for index, word in enumerate(row):
            canvas.text(110 + index * pitch, y, word, 26, Colour.WHITE, "l")
    return canvas.png()
