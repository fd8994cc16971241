"""Grids as pictures and as text."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import groupby
from unicodedata import east_asian_width

from puzzles.canvas import WIDTH, Canvas, Colour
from puzzles.controls import in_rows
from puzzles.skeleton.frame import Cell, Frame, open_cells, slots_of
from puzzles.skeleton.letters import BLOCK, OPEN

_MARGIN = 14


def _numbers(frame: Frame) -> dict[Cell, str]:
    return {slot.cells[0]: str(slot.number) for slot in slots_of(frame).values()}


@lru_cache(maxsize=4096)
def _cell(side: int, chosen: bool, number: str, letter: str) -> Canvas:
    """One cell as a tile. Boards repeat the same few tiles, and drawing text is slow, so they are cached."""
    tile = Canvas(side + 2, side + 2)
    colour = Colour.GOLD if chosen else Colour.WHITE
    tile.box((0, 0, side + 1, side + 1), colour, edge=2)
    if number:
        size = side * (0.5 if letter == OPEN else 0.3)
        tile.text(5, 5 + size * 0.45, number, size, colour, "l")
    if letter != OPEN:
        shift = 0.08 if number else 0  # The letter moves aside, and shrinks, to clear the number.
        x = 1 + side * (0.5 + shift)
        y = 1 + side * (0.52 + shift)
        tile.text(x, y, letter, side * (0.66 - shift), colour)
    return tile


def draw(frame: Frame, grid: Frame, chosen: Collection[Cell] = (), ground: Colour = Colour.SLATE) -> Canvas:
    """`grid` is the frame with the player's letters. Chosen cells get a colour and a heavy outline."""
    rows, columns = len(frame), len(frame[0])
    side = max(36, min(96, (WIDTH - 2 * _MARGIN) // max(rows, columns)))
    canvas = Canvas(rows * side + 2 * _MARGIN, columns * side + 2 * _MARGIN, ground)
    numbers = _numbers(frame)
    for row, column in open_cells(frame):
        tile = _cell(side, (row, column) in chosen, numbers.get((row, column), ""), grid[row][column])
        canvas.stamp(tile, _MARGIN + column * side - 1, _MARGIN + row * side - 1)
    if chosen:
        top, left = min(chosen)
        bottom, right = max(chosen)
        x0, y0, x1, y1 = (_MARGIN + side * at for at in (left, top, right + 1, bottom + 1))
        canvas.line((x0, y0), (x1, y0), (x1, y1), (x0, y1), (x0, y0), width=6)
    return canvas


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
        elif _is_wide(text):
            return text.rjust(width - 1)
        return text.rjust(width)

    return "\n".join("".join(cell(r, c) for c in range(len(row))).rstrip() for r, row in enumerate(frame))


def printable(frame: Frame, words: Sequence[str]) -> bytes:
    """The empty grid above its word list, in ink on white."""
    grid = draw(frame, frame, ground=Colour.GREY).image
    width = max(grid.width, WIDTH) + 80
    pitch = 30 + max(map(_columns, words)) * 20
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


def _is_wide(letter: str) -> bool:
    """Whether the letter takes two columns of text, as kana do."""
    return east_asian_width(letter) == "W"


def _columns(word: str) -> int:
    return sum(2 if _is_wide(letter) else 1 for letter in word)
