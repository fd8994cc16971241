"""Finding which lines of a saved puzzle are the rows of its frame."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import groupby
from string import ascii_uppercase

from puzzles.errors import Unreadable
from puzzles.i18n import _
from puzzles.skeleton.formats.parsed import EXAMPLE, MAX_SIDE, too_big
from puzzles.skeleton.formats.text.marks import LETTER_MARKS, MARK, compact, drawing
from puzzles.tables.entries import words_in
from puzzles.tables.lines import PADDING, Line
from puzzles.tables.notes import Notebook

_COMMON_MARKS = frozenset("#._■")
_SEPARATORS = re.compile(r'[\s,;|"]')
_OTHER_THAN_LETTER_MARKS = re.compile(rf'[^\s,;|"{"".join(LETTER_MARKS)}]', re.IGNORECASE)
# What no row has: a label, a capitalised word, a length such as `(4)`, or a word and then a cell, as in `OX,___`.
_PROSE = re.compile(r'[^\W\d]:|[A-Z][a-z]{2}|\(\d|^"?(?:\d+[,;\t])?[^\W\d_]{2,}"?[,;\t]+[^,;\t]')
_ENTRIES = re.compile(
    r"[^\W\d_]{2}[,;|\t]|[,;|\t] ?[^\W\d_]{2}"  # A word beside a delimiter.
    r"|[a-z]{2} | [a-z]{2}|^[\w ]+ \w{2,}\.$"  # A sentence.
    r"|^(?:\d+\. ?|[-*+] )\w{2,}$"  # An item, such as `1. CAT`.
)
_NUMBERING = re.compile(r"\d+[.)]")
_WORD = re.compile(r"[^\W\d_]{2}")
_ROW_NUMBER = re.compile(r" *0?(\d+)[ \t,;:|]")


def is_row(text: str) -> bool:
    """Whether this can only be a row: half of it or more is marks."""
    marks = len(MARK.findall(text))
    return marks > 0 and marks >= sum(map(str.isalnum, text)) and not _PROSE.search(text)


def split_joined_rows(lines: list[Line]) -> list[Line]:
    """Rows that were joined by `/`, or by spaces in a paste of one line, each on a line of their own."""
    is_one_line = sum(bool(line.bare) for line in lines) == 1
    return [Line(line.number, text) for line in lines for text in _pieces(line.text, is_one_line)]


def _pieces(text: str, is_one_line: bool) -> list[str]:
    if not is_one_line and ("/" not in text or _PROSE.match(text)):
        return [text]
    tokens = "/".join(part.strip() for part in text.split("/")).split()
    for i, token in enumerate(tokens):
        rows = token.strip("/,;").split("/")
        if len(rows) > 1 and ":" not in token and any(_is_drawn(row) or _letter_marks(row) for row in rows):
            before, after = " ".join(tokens[:i]), " ".join(tokens[i + 1 :])
            return [text] if is_row(before) or is_row(after) else [before, "", *rows, "", after]
    rows = [
        token for token in tokens if len(token) > 1 and _is_drawn(token) and not _NUMBERING.fullmatch(token)
    ]
    are_equally_wide = len(set(map(len, tokens))) == 1
    return tokens if is_one_line and (len(rows) > 1 or (rows and are_equally_wide)) else [text]


def _is_drawn(text: str) -> bool:
    return is_row(text) or _is_mostly_given(text, _COMMON_MARKS)


def _is_mostly_given(text: str, marks: frozenset[str]) -> bool:
    """Whether it is a row such as `CA.`: no list of words, and with only these marks."""
    found = MARK.findall(text)
    if not found or not marks.issuperset(found):
        return False
    is_of_the_list = _PROSE.search(text) or _ENTRIES.search(text.strip(PADDING))
    return not is_of_the_list


def _letter_marks(text: str) -> tuple[str, int] | None:
    """The pair of letters that a line is wholly drawn in, and its width."""
    if _OTHER_THAN_LETTER_MARKS.search(text):
        return None
    used = _SEPARATORS.sub("", text).upper()
    return next(((pair, len(used)) for pair in LETTER_MARKS if len(used) > 1 and not used.strip(pair)), None)


def marked_rows(lines: list[Line]) -> range:
    """From the first row with marks to the last."""
    rows = [i for i, line in enumerate(lines) if is_row(line.text)]
    rows = rows or [i for i, line in enumerate(lines) if _is_drawn(line.text)]
    if not rows:
        return range(0)
    frame_lines = _with_neighbouring_rows(lines, range(rows[0], rows[-1] + 1))
    _check_one_frame(lines[frame_lines.start : frame_lines.stop])
    return frame_lines if len(frame_lines) > 1 or len(lines[frame_lines.start].bare) > 1 else range(0)


def lettered_rows(lines: list[Line]) -> range:
    """The longest run of equally wide lines that are drawn in `0` and `1`, or in `X` and `O`."""
    runs = _runs(lines, lambda line: _letter_marks(line.text))
    return max((run for run in runs if len(run) > 1), key=len, default=range(0))


def given_rows(lines: list[Line]) -> Iterator[range]:
    """Where a frame with every letter given may be: around the lone letters, or in the first or last paragraph."""
    spaced = [i for i, line in enumerate(lines) if _has_a_lone_letter(line.text)]
    if spaced:
        yield _with_neighbouring_rows(lines, range(spaced[0], spaced[-1] + 1))
    paragraphs = _runs(lines, lambda line: bool(line.bare))
    if len(paragraphs) > 1:
        yield from (paragraph for paragraph in (paragraphs[0], paragraphs[-1]) if len(paragraph) > 1)


def without_row_numbers(lines: list[Line], notebook: Notebook) -> list[Line]:
    """Rows may be numbered from 1, or from 0."""
    labels = [label for line in lines if (label := _ROW_NUMBER.match(line.text))]
    numbers = [label[1] for label in labels]
    if len(lines) < 2 or all(numbers != [str(n + first) for n in range(len(lines))] for first in (0, 1)):
        return lines
    notebook.add("label", *numbers)
    return [Line(line.number, line.text[label.end() :]) for line, label in zip(lines, labels)]


def _runs(lines: list[Line], kind: Callable[[Line], object]) -> list[range]:
    """The stretches of neighbouring lines of one kind. Lines whose kind is None or False are in none."""
    groups = [list(group) for found, group in groupby(range(len(lines)), lambda i: kind(lines[i])) if found]
    return [range(group[0], group[-1] + 1) for group in groups]


def _has_a_lone_letter(text: str) -> bool:
    return any(len(word) == 1 and word.isalpha() for word in words_in(text))


def _with_neighbouring_rows(lines: list[Line], core: range) -> range:
    """The lines of `core`, which are surely rows, and the lines beside them that are rows too.

    A row whose letters are all given looks like a word of the list. It is a row only if the list repeats it.
    """
    marks = _COMMON_MARKS.union(*(MARK.findall(lines[i].text) for i in core))
    unclaimed = Counter(
        word for i, line in enumerate(lines) if i not in core for word in _words_spelt_on(line.text)
    )

    def is_another_row(line: Line) -> bool:
        text = line.text
        if not line.bare or _PROSE.search(text):
            return bool(text) and not line.bare  # Empty cells.
        if MARK.search(text):
            return _is_mostly_given(text, marks)
        words = _words_spelt_on(text)
        if words and all(unclaimed[word] > words.count(word) for word in words):
            unclaimed.subtract(words)
            return True
        is_one_mark = len(set(_SEPARATORS.sub("", text))) == 1 and line.bare[0] in lines[core[0]].text
        heads_the_columns = len(words) == 1 and len(words[0]) > 2 and ascii_uppercase.startswith(words[0])
        has_only_givens = _has_a_lone_letter(text) and not _WORD.search(text) and not heads_the_columns
        return has_only_givens or (is_one_mark and len(line.bare) > 1)

    edges = {-1: core[0], 1: core[-1]}
    list_is_above = core.start > len(lines) - core.stop
    far_side_first = (1, -1) if list_is_above else (-1, 1)  # So that the list keeps its words.
    for step in far_side_first:
        while 0 <= edges[step] + step < len(lines) and is_another_row(lines[edges[step] + step]):
            edges[step] += step
            if not lines[edges[step]].bare:
                break
    return range(edges[-1], edges[1] + 1)


def _words_spelt_on(text: str) -> list[str]:
    """The words on a line, or the one word that its letters spell out."""
    words = words_in(text)
    return [word for word in words if len(word) > 1] or (["".join(words)] if words else [])


def _check_one_frame(lines: list[Line]) -> None:
    for gap, first, second in zip(lines, lines[1:], lines[2:]):
        words = [word for word in words_in(first.text) if len(word) > 1]
        if not gap.bare and words and (len(words) > 1 or words_in(second.text)):
            raise Unreadable(
                _(
                    "There are rows both above and below the words on line {line}. Send one frame, then "
                    "its words, as in {example}.",
                    line=first.number,
                    example=EXAMPLE,
                )
            )
    rows = [line for line in lines if line.bare]
    if (
        len(rows) > MAX_SIDE
        or max(map(len, compact(drawing(without_row_numbers(rows, Notebook()))))) > MAX_SIDE
    ):
        raise too_big()
