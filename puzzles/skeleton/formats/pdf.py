"""Sheets as an A4 PDF: a page for each puzzle, and then the solutions.

The PDF library is slow to import, so import this module only when a PDF is wanted. Lengths are millimetres.
"""

from collections.abc import Sequence
from itertools import groupby

from fpdf import FPDF

from puzzles.canvas import FONT
from puzzles.i18n import _
from puzzles.skeleton.rules.frame import OPEN, Frame, open_cells, slots_of
from puzzles.skeleton.rules.state import Sheet

_MARGIN = 18
_HEADING_HEIGHT = 14
_LARGEST_CELL = 13
_GAP = 8  # Between a grid and what follows it.
_LENGTH_COLUMN = 10  # The width of the column that gives the words' lengths.
_LINE_HEIGHT = 1.5  # As a multiple of the type's size.
_WORD_SIZES = (4.5, 4, 3.5)  # The list takes the largest that fits under its grid, or else a page to itself.
_SOLUTIONS_PER_PAGE = 2
_BLOCK_GREY = 200
_POINTS_PER_MM = 72 / 25.4


def booklet(sheets: Sequence[Sheet]) -> bytes:
    pdf = FPDF(format="A4")
    pdf.set_title(_("Skeleton"))
    pdf.set_margin(_MARGIN)
    pdf.add_font("bundled", fname=FONT)
    for number, sheet in enumerate(sheets, 1):
        pdf.add_page()
        _heading(pdf, _("Skeleton {number}", number=number))
        _grid(pdf, sheet.frame, room=pdf.eph * 0.55)
        _word_list(pdf, sheet.words)
    for index, sheet in enumerate(sheets):
        if index % _SOLUTIONS_PER_PAGE == 0:
            pdf.add_page()
        _heading(pdf, _("Solution {number}", number=index + 1))
        _grid(pdf, sheet.solution, room=pdf.eph / _SOLUTIONS_PER_PAGE - _HEADING_HEIGHT - _GAP)
    return bytes(pdf.output())


def _set_size(pdf: FPDF, size: float) -> None:
    pdf.set_font("bundled", size=size * _POINTS_PER_MM)


def _heading(pdf: FPDF, text: str) -> None:
    _set_size(pdf, 6)
    pdf.cell(text=text)
    pdf.ln(_HEADING_HEIGHT)


def _grid(pdf: FPDF, grid: Frame, room: float) -> None:
    """Draw it centred, at most `room` high, and move below it."""
    rows, columns = len(grid), len(grid[0])
    side = min(_LARGEST_CELL, room / rows, pdf.epw / columns)
    left = (pdf.w - columns * side) / 2
    top = pdf.y
    numbers = {slot.cells[0]: str(slot.number) for slot in slots_of(grid).values()}
    pdf.set_fill_color(_BLOCK_GREY)
    pdf.rect(left, top, columns * side, rows * side, style="DF")
    pdf.set_fill_color(255)
    for row, column in open_cells(grid):
        x = left + column * side
        y = top + row * side
        pdf.rect(x, y, side, side, style="DF")
        if (row, column) in numbers:
            _set_size(pdf, side * 0.24)
            pdf.text(x + side * 0.05, y + side * 0.24, numbers[row, column])
        letter = grid[row][column]
        if letter != OPEN:
            _set_size(pdf, side * 0.58)
            pdf.text(x + (side - pdf.get_string_width(letter)) / 2, y + side * 0.78, letter)
    pdf.set_y(top + rows * side + _GAP)


def _word_list(pdf: FPDF, words: Sequence[str]) -> None:
    """Each length starts a line, and its words stand in columns."""
    for size in _WORD_SIZES:
        _set_size(pdf, size)
        lines = _lines(pdf, words)
        if not pdf.will_page_break(len(lines) * size * _LINE_HEIGHT):
            break
    else:
        pdf.add_page()
    for line in lines:
        for text, width in line:
            pdf.cell(width, size * _LINE_HEIGHT, text)
        pdf.ln()


def _lines(pdf: FPDF, words: Sequence[str]) -> list[list[tuple[str, float]]]:
    """The lines of the list in the current type, as texts with the widths of their columns."""
    lines = []
    for length, same_length in groupby(words, len):
        group = list(same_length)
        width = max(map(pdf.get_string_width, group)) + pdf.font_size
        fitting = max(1, int((pdf.epw - _LENGTH_COLUMN) // width))
        for start in range(0, len(group), fitting):
            heading = "" if start else f"{length}:"
            lines.append(
                [(heading, _LENGTH_COLUMN), *((word, width) for word in group[start : start + fitting])]
            )
    return lines
