"""Every frame that some drawn lines could mean: how they divide into cells, and which mark is open."""

import re
from collections import Counter
from collections.abc import Iterator
from math import gcd
from textwrap import dedent

from puzzles.skeleton.frame import Frame
from puzzles.skeleton.letters import BLOCK, OPEN, fold

MAX_SIDE = 64
MARK = re.compile(r"""[^\w\s,;|"]|_""")
LETTER_MARKS = ("01", "XO", "口〇")

_MAX_MARKS = 5
_USUAL_BLOCKS = frozenset("#■█⬛ ")
_USUAL_OPENS = frozenset("._-?□⬜")
_SLOT = re.compile(f"[^{BLOCK}]{{2,}}")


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
    labels = [re.match(rf" *0?{number}[ \t,;:|]", line) for number, line in enumerate(lines, 1)]
    if len(lines) > 1 and all(labels):  # row numbers, unless they are given digits
        yield from _meanings(cells([line[label.end() :] for line, label in zip(lines, labels) if label]))
    yield from _meanings(cells(lines))


def _meanings(drawn: list[str]) -> Iterator[tuple[Frame, bool]]:
    rows = compact(drawn)
    marks = set(MARK.findall("".join(rows)))
    if len(marks) > _MAX_MARKS or any(delimiter in row for row in rows for delimiter in ",;|"):
        return
    # Until the drawing has two marks of its own, a space or a letter such as X may be standing in for one.
    used = marks | set("".join(rows).upper())
    choices = [marks]
    if len(marks) == 1:
        choices += [marks | {letter} for letter in "".join(LETTER_MARKS) if letter in used]
    elif not marks:
        choices += [set(pair) & used for pair in LETTER_MARKS if set(pair) & used]

    solid = [row for row in rows if row]
    readings: list[tuple[list[str], set[str], set[str], bool]] = []  # rows, marks, open marks, usual
    if marks <= _USUAL_BLOCKS | _USUAL_OPENS and marks & _USUAL_OPENS and not _either_way(marks):
        readings.append((solid, marks, marks & _USUAL_OPENS, True))
    if marks == {BLOCK} and " " not in used and len(used) > 1:  # wholly given
        readings.append((solid, marks, set(), True))
    for choice in choices:
        for opens in [set(), *({mark} for mark in sorted(choice))]:
            readings.append((solid, choice, opens, False))
            if solid != rows and len(choice) < 2:  # where spaces are blocks, an empty line may be a row
                readings.append((rows, choice, opens, False))
        if len(choice) == 1:
            readings += [(layout, choice, {" "}, False) for layout in (rows, [row for row in drawn if row])]

    for layout, choice, opens, usual in readings:
        width = max(map(len, layout), default=0)
        if 0 < width <= MAX_SIDE and len(layout) <= MAX_SIDE:
            meaning = {
                ord(form): OPEN if mark in opens else BLOCK
                for mark in choice | {" "}
                for form in (mark, mark.lower()[0])
            }
            frame = tuple(fold(row.ljust(width).translate(meaning)) for row in layout)
            if all(len(row) == width for row in frame):  # ß, as SS, cannot stand in one cell
                yield frame, usual


def _either_way(marks: set[str]) -> bool:
    """Whether two marks both look open, as `.` and `_` do, with no block to set them against."""
    return len(marks) > 1 and not marks & _USUAL_BLOCKS
