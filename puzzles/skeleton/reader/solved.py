"""A solved grid: every cell holds its letter, so the grid alone gives both the frame and the words."""

import re
from collections import Counter
from itertools import takewhile

from puzzles.skeleton.frame import Frame, is_connected, is_full, open_cells, slots_of
from puzzles.skeleton.letters import BLOCK, OPEN, fold
from puzzles.skeleton.reader.lines import Line
from puzzles.skeleton.reader.marks import MARK, MAX_SIDE, cells, compact
from puzzles.skeleton.reader.notes import Note, noted
from puzzles.skeleton.reader.numbers import COUNTS
from puzzles.skeleton.reader.result import Understood
from puzzles.skeleton.reader.spelling import CAPITALISED

_BLOCK_MARKS = frozenset("#■█⬛●.*+_-")
_MOST_LINES_ABOVE = 3


def words_of(grid: Frame) -> tuple[str, ...]:
    return tuple(slot.read(grid) for slot in slots_of(grid).values())


def is_solution(frame: Frame, words: tuple[str, ...]) -> bool:
    return bool(frame) and is_full(frame) and Counter(words_of(frame)) == Counter(words)


def emptied(grid: Frame) -> Frame:
    """The frame of a solved grid. A letter that is in no word stays, since no word could supply it."""
    in_words = {cell for slot in slots_of(grid).values() for cell in slot.cells}
    return tuple(
        "".join(OPEN if (r, c) in in_words else mark for c, mark in enumerate(row))
        for r, row in enumerate(grid)
    )


def solved_grid(lines: list[Line]) -> Understood | None:
    """The puzzle, if the text is a solved grid with at most a title and a size above it."""
    written = [i for i, line in enumerate(lines) if line.bare]
    above = list(takewhile(lambda i: _is_above_the_grid(lines[i], lines[written[-1]]), written[:-1]))
    if not written or len(above) > _MOST_LINES_ABOVE:
        return None
    band = range(written[len(above)], written[-1] + 1)
    grid = _grid([lines[i] for i in band])
    words_above = {word for i in above for word in lines[i].words or ()}
    if not grid or len(words_above.intersection(words_of(grid))) > 1:  # That is a list, and no title.
        return None
    headings = noted("heading", [*(lines[i].bare for i in above), *(line.heading for line in lines)])
    return Understood(emptied(grid), words_of(grid), (Note("solved"), *headings), solved=grid)


def _is_above_the_grid(line: Line, last_row: Line) -> bool:
    """Whether a line is a size or a title, to judge by how it differs from the grid's last row."""
    if COUNTS.fullmatch(line.bare):
        return any(map(str.isalpha, last_row.bare))
    is_a_row_that_a_phone_capitalised = last_row.bare.islower() and len(line.bare) == len(last_row.bare)
    is_a_list = bool(re.search(r"[,;/\t]", line.bare))
    return bool(CAPITALISED.match(line.bare)) and not is_a_list and not is_a_row_that_a_phone_capitalised


def _grid(lines: list[Line]) -> Frame:
    """The rows in capitals and `#`, or nothing if the lines could as well be something else."""
    texts = [line.text for line in lines]
    if not all(texts) or len(texts) > MAX_SIDE:
        return ()
    rows = compact(cells(texts))
    marks = set(MARK.findall("".join(rows)))
    width = max(map(len, rows))
    if len(marks) > 1 or not marks <= _BLOCK_MARKS or width > MAX_SIDE:
        return ()
    is_rectangle = all(len(row) == width for row in rows)
    if _could_be_a_list(lines, is_rectangle, has_marks=bool(marks)):
        return ()
    grid = tuple(
        "".join(BLOCK if cell in marks or cell == " " else fold(cell) for cell in row.ljust(width))
        for row in rows
    )
    one_letter_to_a_cell = all(len(row) == width and row.replace(BLOCK, "A").isalnum() for row in grid)
    is_in_shape = is_rectangle or is_connected(grid)
    return grid if one_letter_to_a_cell and is_in_shape and _has_crossing_words(grid) else ()


def _could_be_a_list(lines: list[Line], is_rectangle: bool, has_marks: bool) -> bool:
    """Any list of words makes some grid, so it takes rows that no list would have."""
    if has_marks and any(line.words is None for line in lines):
        return not is_rectangle
    lengths = [list(map(len, line.words or ())) for line in lines]
    rows_of_lone_letters = sum(set(row) == {1} for row in lengths)
    rows_with_a_lone_letter = sum(1 in row for row in lengths)
    if is_rectangle and rows_of_lone_letters:
        return False
    return not rows_of_lone_letters or 2 * rows_with_a_lone_letter < len(lines)


def _has_crossing_words(grid: Frame) -> bool:
    """Whether words cross, and hold every letter. The given letters of an unsolved frame seldom do."""
    in_words = [cell for slot in slots_of(grid).values() for cell in slot.cells]
    return len(in_words) > len(set(in_words)) == len(open_cells(grid))
