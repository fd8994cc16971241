"""A solved grid: every cell holds its letter, so the grid alone gives both the frame and the words."""

import re
from collections import Counter
from itertools import groupby, pairwise, takewhile

from puzzles.skeleton.formats.parsed import MAX_SIDE, ParsedPuzzle
from puzzles.skeleton.formats.text.marks import MARK, compact, drawing
from puzzles.skeleton.rules.frame import (
    BLOCK,
    Frame,
    emptied,
    is_connected,
    is_full,
    open_cells,
    slots_of,
    words_of,
)
from puzzles.tables.entries import CAPITALISED, words_in
from puzzles.tables.lines import Line
from puzzles.tables.notes import Note, noted
from puzzles.text import fold

SIZE = re.compile(r"\d{1,2}(?:[\s,;x×]+\d{1,3}){0,2}")  # `15 15` or `15x15`.
MOST_TITLES = 3

_BLOCK_MARKS = frozenset("#■█⬛●.*+_-")
# The most rows in succession that may have no block. More are taken for a list of words beside a frame.
_TALLEST_STACK = 4


def is_solution(frame: Frame, words: tuple[str, ...]) -> bool:
    return bool(frame) and is_full(frame) and Counter(words_of(frame)) == Counter(words)


def solved_grid(lines: list[Line]) -> ParsedPuzzle | None:
    """The puzzle, if the text is a solved grid with at most a title and a size above it."""
    written = [i for i, line in enumerate(lines) if line.bare]
    above = list(takewhile(lambda i: _is_a_title(lines[i].bare, lines[written[-1]].bare), written[:-1]))
    rows = written[len(above) :]
    steps = {below - row for row, below in pairwise(rows)}
    has_no_gap = steps == {1} or (steps == {2} and len(rows) > 2)  # It may be double-spaced.
    if not has_no_gap or len(above) > MOST_TITLES or len(rows) > MAX_SIDE:
        return None
    grid = _grid([lines[i] for i in rows])
    words_above = {word for i in above for word in words_in(lines[i].text)}
    if not grid or len(words_above.intersection(words_of(grid))) > 1:  # That is its list, and no title.
        return None
    notes = (Note("solved"), *noted("heading", [lines[i].bare for i in above]))
    return ParsedPuzzle(emptied(grid), words_of(grid), notes, solved=grid)


def _is_a_title(text: str, last_row: str) -> bool:
    if SIZE.fullmatch(text):
        return any(map(str.isalpha, last_row))
    is_a_row_that_a_phone_capitalised = last_row.islower() and len(text) == len(last_row)
    return bool(CAPITALISED.match(text)) and not is_a_row_that_a_phone_capitalised


def _grid(lines: list[Line]) -> Frame:
    """The rows in capitals and `#`, or nothing if the lines could as well be something else."""
    rows = compact(drawing(lines))
    marks = set(MARK.findall("".join(rows)))
    width = max(map(len, rows))
    is_rectangle = all(len(row) == width for row in rows)
    if len(marks) > 1 or not marks <= _BLOCK_MARKS or width > MAX_SIDE or _may_be_a_list(lines, is_rectangle):
        return ()
    grid = tuple(
        "".join(BLOCK if cell in marks or cell == " " else fold(cell) for cell in row.ljust(width))
        for row in rows
    )
    has_one_letter_to_a_cell = all(len(row) == width and row.replace(BLOCK, "A").isalnum() for row in grid)
    is_in_shape = is_rectangle or is_connected(grid)
    has_several_letters = len(set("".join(grid)) - {BLOCK}) > 1  # A lone letter, such as X, is a mark.
    is_solved = has_one_letter_to_a_cell and is_in_shape and has_several_letters and _has_crossing_words(grid)
    return grid if is_solved else ()


def _may_be_a_list(lines: list[Line], is_rectangle: bool) -> bool:
    """Any list of words makes some grid, so it takes rows that no list would have."""
    lengths = [set(map(len, words_in(line.text))) for line in lines]
    if not all(lengths):  # It has blocks.
        stacks = [
            list(rows) for is_solid, rows in groupby(lines, lambda line: line.bare.isalnum()) if is_solid
        ]
        return not is_rectangle or any(len(stack) > _TALLEST_STACK for stack in stacks)
    rows_with_a_lone_letter = sum(1 in row for row in lengths)
    return {1} not in lengths or not (is_rectangle or 2 * rows_with_a_lone_letter >= len(lines))


def _has_crossing_words(grid: Frame) -> bool:
    """Whether words cross, and hold every letter. The given letters of an unsolved frame seldom do."""
    in_words = [cell for slot in slots_of(grid).values() for cell in slot.cells]
    return len(in_words) > len(set(in_words)) == len(open_cells(grid))
