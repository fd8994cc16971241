"""Cutting a saved puzzle into lines, each read both as a row of marks and as words."""

import re
from itertools import pairwise
from typing import NamedTuple

from puzzles.decoding import check_size
from puzzles.errors import Illegal
from puzzles.i18n import _
from puzzles.skeleton.reader.borders import borders
from puzzles.skeleton.reader.marks import LETTER_MARKS, MARK, MAX_SIDE
from puzzles.skeleton.reader.spelling import CAPITALISED as CAPITALISED
from puzzles.skeleton.reader.spelling import FILLER, LENGTH, words_in
from puzzles.skeleton.reader.spelling import PART_NAME as PART_NAME
from puzzles.skeleton.reader.spelling import SEPARATOR as SEPARATOR
from puzzles.text import tidy

MAX_WORDS = 1000
EXAMPLE = "`.../.#./... CAT COW TEN WON`"
_RULE = re.compile(r"([-=~*])\1{2,}")  # `-----`, which could also be a row of the frame.
_MOST_WORDS_WITH_ONE_ROW = 3  # The word of a frame that is one row, and a short title.
# A line that is certainly a heading: `Words:`, `# Animals`, `[grid]`, `Title: Pets`, `3 letters (12)`.
_HEADING = re.compile(
    rf"[^:,\t]*\w[^:,\t]*:|(?:#+|//) (?=.*\w\w)[^#]*|\[[\w ]+\]|【.*】|(?:title|author|date|size):.*"
    rf"|[(<*=\- ]*{LENGTH}(?: \(\d+\))?[)>*=\- ]*|\d+ words|sep=|#[a-z ]{{4,}}:.*",
    re.IGNORECASE,
)
# A word and then another cell, as in `OX,___`. Whatever marks follow, that is no row of a frame.
_RECORD = re.compile(r'"?(?:\d+[,;\t])?[^\W\d_]{2,}"?[,;\t]+[^,;\t]')


class Line(NamedTuple):
    number: int
    text: str
    words: tuple[str, ...] | None  # as an entry of the list; None if it cannot be one
    heading: str = ""  # A heading is made blank, and its text is kept here.

    @property
    def bare(self) -> str:
        return self.text.strip(FILLER)

    @property
    def is_record(self) -> bool:
        return bool(_RECORD.match(self.text))


def split_lines(text: str) -> list[Line]:
    """A text's lines, without borders or headings, each gap as one blank line, and a blank line last."""
    check_size(len(text))
    pieces = [*_pieces(text), (0, "")]
    # A very long line is no border or heading, and would make those patterns slow.
    shorts = [line.strip(' \t,;"') if len(line) <= 8 * MAX_SIDE else "" for _number, line in pieces]
    decoration = borders(shorts, rows=list(filter(is_row, shorts)))
    lines = []
    for (number, line), short in zip(pieces, shorts):
        if short in decoration:
            continue
        if len(short) < 200 and _HEADING.fullmatch(short):
            lines.append(Line(number, text="", words=(), heading=short))
        else:
            lines.append(Line(number, line, words_in(line)))
    return lines


def _pieces(text: str) -> list[tuple[int, str]]:
    """The tidied lines with their numbers. Rows that were joined on one line come apart, and share its number."""
    raw = text.splitlines()
    if all(line.startswith((">>> ", "> ")) or line in ("", ">") for line in raw):  # Quoted in chat.
        raw = [line.lstrip(">").removeprefix(" ") for line in raw]
    line_count = sum(1 for line in raw if line.strip())
    # Generous bounds, checked first: Unicode normalisation is quadratic in the length of an unbroken run.
    runs = list(map(len, re.split(r"[\s,;/、]+", text)))
    if line_count > 2 * MAX_WORDS or max(runs) > 8 * MAX_SIDE or sum(runs) > 1.5 * MAX_WORDS * MAX_SIDE:
        raise too_big()

    pieces: list[tuple[int, str]] = []
    budget = 10 * MAX_WORDS  # Lines and separators: well over what the largest puzzle needs.
    in_a_gap = True
    for number, line in enumerate(raw, 1):
        if not line and in_a_gap:
            continue
        line = tidy(f"|{line}|")[1:-1]  # The bars keep `tidy` from stripping the indent.
        line = re.sub("[│┃║]", "|", line)
        budget -= 1 + len(SEPARATOR.findall(line.strip()))
        if budget < 0:
            raise too_big()
        unjoined = _unjoined(line, alone=line_count == 1)
        pieces += [(number, piece) for piece in unjoined]
        in_a_gap = not unjoined[-1]
    if len(pieces) > 6 * MAX_WORDS:
        raise too_big()
    return pieces


def _unjoined(line: str, alone: bool) -> list[str]:
    """A line as the lines that it stands for, when rows were joined by `/`, or by spaces in a paste."""
    if line.endswith("`") and line.strip("`"):  # Inline code, as opposed to a code fence.
        line = line.strip("`")
    if not alone and _RECORD.match(line):
        return [line]
    tokens = "/".join(part.strip() for part in line.split("/")).split()
    for i, token in enumerate(tokens):
        rows = token.strip("`/,;").split("/")
        if len(rows) > 1 and ":" not in token and any(is_row(row) or letter_marks(row) for row in rows):
            before = " ".join(tokens[:i])
            after = " ".join(tokens[i + 1 :])
            if is_row(before) or is_row(after):
                return [line]
            return [before, "", *rows, "", after]
    if alone:
        rows = [token for token in tokens if len(token) > 1 and is_row(token)]
        equally_wide = len(tokens) > 1 and len(set(map(len, tokens))) == 1
        if (len(rows) > 1 or equally_wide) and words_in(line) is None:
            return tokens
    return [line]


def without_rules(lines: list[Line]) -> list[Line]:
    """Blank out `-----` and `=====`, unless the frame is drawn with that mark."""
    drawing = "".join(line.text for line in lines if is_row(line.text) and not _RULE.fullmatch(line.bare))
    word_count = sum(len(line.words or ()) for line in lines)
    written = [line.bare for line in lines if line.bare]
    has_rules_together = any(is_row(one) and one == other for one, other in pairwise(written))
    if not drawing and (has_rules_together or word_count <= _MOST_WORDS_WITH_ONE_ROW):
        return list(lines)  # The rules are the frame.

    def is_rule(line: Line) -> bool:
        return bool(_RULE.fullmatch(line.bare)) and line.bare[0] not in drawing

    return [Line(line.number, text="", words=()) if is_rule(line) else line for line in lines]


def is_row(text: str) -> bool:
    """Whether this can only be part of a drawing: it is mostly marks, or has marks and no word."""
    marks = len(MARK.findall(text))
    if not marks or ":" in text or re.search("[A-Z][a-z]{2}", text) or _RECORD.match(text):
        return False
    return marks >= sum(map(str.isalnum, text)) or not re.search(r"[^\W_]{2}", text)


def letter_marks(text: str) -> tuple[str, int] | None:
    """The pair of letter marks that a line is wholly drawn in, and its width."""
    used = SEPARATOR.sub("", text).upper()
    for pair in LETTER_MARKS:
        if len(used) > 1 and not used.strip(pair):
            return pair, len(used)
    return None


def too_big() -> Illegal:
    return Illegal(
        _(
            "That is over the limit: a frame of up to {side}x{side} cells, and up to {words:,} words that "
            "would fit in one.",
            side=MAX_SIDE,
            words=MAX_WORDS,
        )
    )
