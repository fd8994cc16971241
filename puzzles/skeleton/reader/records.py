"""Cutting the lines of a list into cells, as in `APPLE;50`, `apple,red fruit` or `apple - red fruit`."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from puzzles.skeleton.reader.spelling import unwrapped

_QUOTED = re.compile(r'"[^"]*"')
_DELIMITER = re.compile(r"[\t;,|]")
# A word and its clue with no delimiter between them. They are read as if there were a tab.
_GLOSSES = (
    re.compile(r"([^\t;,|]*?\w\w\)?)(?: [-=] |:|=| (?=\(\D))(.+)"),  # `apple: a fruit`, `apple (a fruit)`
    re.compile(r"((?:\d+[.)] )?[A-Z]{2,}) ((?![A-Z]{2}).*[a-z].*)"),  # `APPLE a fruit`
)


class Record(NamedTuple):
    lines: list[int]  # A quoted cell may run over several.
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def records_on(texts: dict[int, str]) -> list[Record]:
    """These lines as CSV, with the delimiter that most often comes first on a line. Nothing if they have none."""
    plain = {i: unwrapped(text) for i, text in texts.items()}
    with_tabs = {i: _with_gloss_apart(text) for i, text in plain.items()}
    firsts = (_DELIMITER.search(_QUOTED.sub("", text)) for text in with_tabs.values())
    delimiters = Counter(first[0] for first in firsts if first)
    if not delimiters:
        return []
    [(delimiter, _count)] = delimiters.most_common(1)
    try:
        return list(_parsed(with_tabs if delimiter == "\t" else plain, delimiter))
    except csv.Error:  # A cell longer than any word or clue.
        return []


def _with_gloss_apart(text: str) -> str:
    for pattern in _GLOSSES:
        if gloss := pattern.fullmatch(text.strip(" ")):
            return "\t".join(gloss.groups())
    return text


def _parsed(texts: dict[int, str], delimiter: str) -> Iterator[Record]:
    indices = list(texts)
    lines = [f"{text} " for text in texts.values()]  # The space stands for a line break inside a cell.
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    start = 0
    for cells in reader:
        yield Record(indices[start : reader.line_num], [cell.strip() for cell in cells])
        start = reader.line_num
