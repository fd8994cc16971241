"""Every frame that some drawn lines could mean: how they divide into cells, and which mark is open."""

import re
from collections import Counter
from collections.abc import Iterator
from math import gcd
from textwrap import dedent

from puzzles.skeleton.formats.parsed import MAX_SIDE
from puzzles.skeleton.rules.frame import BLOCK, OPEN, Frame
from puzzles.tables.cells import read_rows
from puzzles.tables.lines import Line
from puzzles.text import fold

MARK = re.compile(r"""[^\w\s,;|"]|_""")
# Pairs of letters that people draw blocks and open cells with.
LETTER_MARKS = ("01", "XO", "口〇")

_MOST_MARKS = 5
_USUAL_BLOCKS = frozenset("#+■█⬛")
_USUAL_OPENS = frozenset("._-?□⬜")
_SLOT = re.compile(f"[^{BLOCK}]{{2,}}")


def slot_lengths(frame: Frame) -> Counter[int]:
    """How many runs of two or more cells there are of each length, across and down."""
    lines = [*frame, *map("".join, zip(*frame))]
    return Counter(map(len, _SLOT.findall(BLOCK.join(lines))))


def drawing(lines: list[Line]) -> list[str]:
    """The lines with one character to a cell. An empty cell is a space."""
    table = [row.cells for row in read_rows(lines)]
    in_a_box = any("|" in line.text for line in lines)  # In a drawn box, a cell may be as wide as `###`.
    has_cells = any(len(cells) > 1 for cells in table)
    if has_cells and all(len(set(cell) if in_a_box else cell) <= 1 for cells in table for cell in cells):
        return ["".join(cell[:1] or " " for cell in cells) for cells in table]
    return [line.text.replace('"', "").rstrip("\t,;|").lstrip(",;|").expandtabs() for line in lines]


def compact(rows: list[str]) -> list[str]:
    """The rows without their common indent, trailing spaces and any even spacing between cells."""
    rows = [row.rstrip() for row in dedent("\n".join(rows)).split("\n")]
    pitch = gcd(*{column for row in rows for column, cell in enumerate(row) if cell != " "})
    return [row[:: pitch or 1] for row in rows]


def usual_frame(drawn: list[str]) -> Frame:
    """The frame, if it is drawn in the usual marks or has every letter given. Spaces are blocks."""
    rows = compact(drawn)
    marks = set(MARK.findall("".join(rows)))
    opens = marks & _USUAL_OPENS
    both_look_open = len(opens) > 1 and marks == opens  # As `.` and `_` do, with no block beside them.
    has_letters = any(cell.isalnum() for row in rows for cell in row)
    has_two_kinds_of_block = bool(marks) and " " in "".join(rows)
    is_full = has_letters and marks <= {BLOCK} and not has_two_kinds_of_block
    if is_full or (opens and marks <= _USUAL_BLOCKS | _USUAL_OPENS and not both_look_open):
        return _frame([row for row in rows if row], marks, opens)
    return ()


def other_frames(drawn: list[str]) -> Iterator[Frame]:
    """The frames with each mark in turn as the open cell, and the others as blocks."""
    rows = compact(drawn)
    text = "".join(rows).upper()
    marks = set(MARK.findall(text))
    choices = [marks]
    if len(marks) == 1:  # A letter such as X may stand in for the second mark.
        choices += [marks | {letter} for letter in "".join(LETTER_MARKS) if letter in text]
    elif not marks:
        choices += [set(pair) for pair in LETTER_MARKS if set(pair) & set(text)]
    for choice in choices if len(marks) <= _MOST_MARKS else ():
        for opens in [set(), *({mark} for mark in sorted(choice))]:
            yield _frame([row for row in rows if row], choice, opens)
            if len(choice) < 2:  # Where spaces are blocks, an empty line may be a row.
                yield _frame("\n".join(rows).strip("\n").split("\n"), choice, opens)
    if len(marks) == 1:  # The spaces may be the open cells, and then so may an indent or an empty row.
        yield _frame([row for row in rows if row], marks, {" "})
        whole = [row for row in drawn if row]
        for start in {0, int(whole[0].isspace())}:
            for stop in {len(whole), len(whole) - whole[-1].isspace()}:
                yield _frame(whole[start:stop], marks, {" "})


def _frame(rows: list[str], marks: set[str], opens: set[str]) -> Frame:
    """The rows redrawn in `#` and `.`, or nothing if that is no frame within the size limit."""
    width = max(map(len, rows), default=0)
    if not 0 < width <= MAX_SIDE or len(rows) > MAX_SIDE:
        return ()
    redrawn = {
        ord(form): OPEN if mark in opens else BLOCK
        for mark in marks | {" "}
        for form in (mark, mark.lower()[0])
    }
    frame = tuple(fold(row.ljust(width).translate(redrawn)) for row in rows)
    # ß folds to SS, which cannot stand in one cell.
    is_sound = all(
        len(row) == width and row.replace(BLOCK, "A").replace(OPEN, "A").isalnum() for row in frame
    )
    return frame if is_sound else ()
