"""Telling a border such as `+---+` from a row of a frame that is drawn in `+` and `-`."""

import re
from itertools import pairwise

from puzzles.skeleton.reader.marks import MARK

_BORDER = re.compile(
    r"(?=.*[+─-╿])(?=.*[-=─━═])[-=+| ─-╿]{3,}"  # The edge of a box.
    r"|\|?( ?:?-{3,}:? ?\|){2,}"  # The line under a Markdown table's header.
    r"|(```|~~~)[\w-]*"  # A code fence.
    r"|[\[\]]"  # A bracket around a list.
)
# Those two marks, perhaps with given letters. `- X-RAY` is an item of a list.
_PLUS_AND_MINUS = re.compile(r"[-+| ]+|(?=.*[-+].*[-+])(?![-+] \w\w)[-+|\w ]+")


def borders(lines: list[str], rows: list[str]) -> set[str]:
    """The lines that are only decoration. `rows` are those that are mostly marks, decoration or not."""
    like_borders = set(filter(_BORDER.fullmatch, lines))
    other_marks = {mark for row in rows if row not in like_borders for mark in MARK.findall(row)}
    if not other_marks <= set("+-=*~"):  # The last three may underline a title.
        return like_borders
    # A border has something else inside it, so two like lines together are rows.
    for first, second in pairwise(filter(None, lines)):
        if "+" in first + second and _are_alike(first, second):
            return {line for line in like_borders if not _are_alike(line, first)}
    return like_borders


def _are_alike(one: str, other: str) -> bool:
    """Whether both are in `+` and `-` and equally wide, and both or neither have a wall at the side."""
    same_shape = len(one) == len(other) and one.startswith("|") == other.startswith("|")
    return same_shape and all(map(_PLUS_AND_MINUS.fullmatch, (one, other)))
