"""Every frame that some drawn lines could mean: how they divide into cells, and which mark is open."""

import re
from collections import Counter
from collections.abc import Iterator
from math import gcd
from textwrap import dedent
from typing import NamedTuple

from puzzles.skeleton.frame import Frame
from puzzles.skeleton.letters import BLOCK, OPEN, fold

MAX_SIDE = 64
MARK = re.compile(r"""[^\w\s,;|"]|_""")
LETTER_MARKS = ("01", "XO", "口〇")

_MAX_MARKS = 5
_USUAL_BLOCKS = frozenset("#+■█⬛ ")
_USUAL_OPENS = frozenset("._-?□⬜")
_SLOT = re.compile(f"[^{BLOCK}]{{2,}}")


class _Meaning(NamedTuple):
    """One way to understand a drawing. Spaces and marks that are not open are blocks; the rest is given."""

    rows: list[str]
    marks: set[str]
    opens: set[str]
    usual: bool = False


def slot_lengths(frame: Frame) -> Counter[int]:
    """How many runs of two or more cells there are of each length, across and down."""
    lines = [*frame, *map("".join, zip(*frame))]
    return Counter(map(len, _SLOT.findall(BLOCK.join(lines))))


def cells(lines: list[str]) -> list[str]:
    """The lines as one character to a cell, without delimiters or side borders. An empty cell is a space."""
    lines = [line.replace('"', "") for line in lines]
    if all(line.lstrip().startswith("|") for line in lines if line.strip()):
        lines = [line.strip().removeprefix("|").removesuffix("|") for line in lines]
    for delimiter in "|\t,;":
        if any(delimiter in line for line in lines):
            table = [[cell.strip() for cell in line.split(delimiter)] for line in lines]
            boxed = delimiter == "|"  # such a cell may be as wide as `###`
            if all(len(set(cell) if boxed else cell) <= 1 for row in table for cell in row):
                return ["".join(cell[:1] or " " for cell in row) for row in table]
    return [line.rstrip("\t,;").lstrip(",;").expandtabs() for line in lines]


def compact(rows: list[str]) -> list[str]:
    """The rows without their common indent, trailing spaces and any even spacing between cells."""
    rows = [row.rstrip() for row in dedent("\n".join(rows)).split("\n")]
    pitch = gcd(*{column for row in rows for column, cell in enumerate(row) if cell != " "})
    return [row[:: pitch or 1] for row in rows]


def frames(lines: list[str]) -> Iterator[tuple[Frame, bool]]:
    """Each frame within the size limit that the lines could mean, and whether it is the usual reading."""
    drawings = [lines]
    labels = [re.match(rf" *0?{number}[ \t,;:|]", line) for number, line in enumerate(lines, 1)]
    if len(lines) > 1 and all(labels):  # Row numbers, unless they are given digits: try both.
        unlabelled = [line[label.end() :] for line, label in zip(lines, labels) if label]
        drawings = [unlabelled, lines]
    for drawing in drawings:
        for meaning in _meanings(cells(drawing)):
            frame = _frame(meaning)
            if frame:
                yield frame, meaning.usual


def _meanings(drawn: list[str]) -> Iterator[_Meaning]:
    rows = compact(drawn)
    marks = set(MARK.findall("".join(rows)))
    if len(marks) > _MAX_MARKS or any(delimiter in row for row in rows for delimiter in ",;|"):
        return
    used = marks | set("".join(rows).upper())
    solid = [row for row in rows if row]

    if marks <= _USUAL_BLOCKS | _USUAL_OPENS and marks & _USUAL_OPENS and not _either_way(marks):
        yield _Meaning(solid, marks, opens=marks & _USUAL_OPENS, usual=True)
    has_one_kind_of_block = not marks or (marks == {BLOCK} and " " not in used)
    if has_one_kind_of_block and len(used) > 1:  # Every letter is given.
        yield _Meaning(solid, marks, opens=set(), usual=True)

    for choice in _choices_of_marks(marks, used):
        one_open_mark = [{mark} for mark in sorted(choice)]
        for opens in [set(), *one_open_mark]:
            yield _Meaning(solid, choice, opens)
            if solid != rows and len(choice) < 2:  # Where spaces are blocks, an empty line may be a row.
                yield _Meaning(rows, choice, opens)
        if len(choice) == 1:  # The spaces may be the open cells, and then an indent may be cells too.
            yield _Meaning(rows, choice, opens={" "})
            yield _Meaning([row for row in drawn if row], choice, opens={" "})


def _choices_of_marks(marks: set[str], used: set[str]) -> list[set[str]]:
    """Until a drawing has two marks of its own, a letter such as X may be standing in for one."""
    choices = [marks]
    if len(marks) == 1:
        choices += [marks | {letter} for letter in "".join(LETTER_MARKS) if letter in used]
    elif not marks:
        choices += [set(pair) & used for pair in LETTER_MARKS if set(pair) & used]
    return choices


def _frame(meaning: _Meaning) -> Frame | None:
    """The drawing redrawn in `#` and `.`, or None if that is no frame within the size limit."""
    width = max(map(len, meaning.rows), default=0)
    if not 0 < width <= MAX_SIDE or len(meaning.rows) > MAX_SIDE:
        return None
    redrawn = {
        ord(form): OPEN if mark in meaning.opens else BLOCK
        for mark in meaning.marks | {" "}
        for form in (mark, mark.lower()[0])
    }
    frame = tuple(fold(row.ljust(width).translate(redrawn)) for row in meaning.rows)
    if any(len(row) != width for row in frame):  # ß folds to SS, which cannot stand in one cell.
        return None
    return frame


def _either_way(marks: set[str]) -> bool:
    """Whether two marks both look open, as `.` and `_` do, with no block to set them against."""
    return len(marks) > 1 and not marks & _USUAL_BLOCKS
