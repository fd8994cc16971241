"""A text as numbered lines, without what is only there for people: comments, headings and borders."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from puzzles.errors import Illegal
from puzzles.formats import check_size
from puzzles.i18n import _
from puzzles.tables.notes import Notebook
from puzzles.text import tidy

MOST_LINES = 5000
# Unicode normalisation takes quadratic time in an unbroken run of accents.
_LONGEST_RUN = 1000
_RUN = re.compile("[^\0-\x7f\u3000、，／・]+")

PADDING = ' \t,;|"'
# `3 letters`, `five-letter words`, `4文字`.
LENGTH = (
    r"(?:\d{1,2}|two|three|four|five|six|seven|eight|nine|ten)[ -]?(?:letter|digit|文字|もじ)s?(?: words?)?"
)

_LONGEST_HEADING = 200
_HEADING = re.compile(
    r".*\w.*:|\[[\w ]+\]|【.*】|(?:title|author|date|size):.*|\d+ words|sep="
    rf"|[(<*=\- ]*{LENGTH}(?: \(\d+\))?[)>*=\- ]*",
    re.IGNORECASE,
)
# Frames are drawn with `#` too, so a comment has to go on with words.
COMMENT = re.compile(r"(?:^#+|(?:^|[\s,;])(?:#|//)) (?=[\w '\"(:-]*?[^\W\d_]{2})|^#[a-z]{2,}[ :] ?\w")
_FENCE_WITH_LANGUAGE = re.compile(r"```(?![ox]+$)[a-z]+")
_FORMATS_OF_EVERY_LINE = (re.compile(r"(?:>>>|>)(?: |$)(.*)"), re.compile(r"\*\*(\w[\w ]+)\*\*"))
_WALLS = str.maketrans("│┃║", "|||")
# The edge of a box, or the line under a Markdown table's header.
_BORDER = re.compile(r"(?=.*[─━═])[─-╿| ]+|\+[-=+]+\+|\|?(?: ?:?-+:? ?\|)+ ?:?-{2,}:? ?\|?")
_RULE = re.compile(r"([-=~*])(?:[ ,;|\t]*\1){2,}")


class Line(NamedTuple):
    number: int
    text: str

    @property
    def bare(self) -> str:
        """The text without the empty cells around it. A line with none is a gap."""
        return self.text.strip(PADDING)


def read_lines(text: str, notebook: Notebook, comments: re.Pattern[str] = COMMENT) -> list[Line]:
    """The lines that hold data. What is left out is written in the notebook.

    A heading becomes an empty line, because it divides the text. A comment or a border vanishes altogether.
    """
    lines = _without_chat_formats(list(_without_comments(_numbered(text), comments, notebook)))
    lines = _without_brackets(lines)
    has_walls = any("|" in line.text for line in lines)
    kept = []
    for line in lines:
        # With no walls, `+---+` is a row of a frame that is drawn in those two marks.
        if _BORDER.fullmatch(line.text.strip()) and (has_walls or "+" not in line.text):
            notebook.add("border", line.text.strip())
        elif len(line.bare) <= _LONGEST_HEADING and _HEADING.fullmatch(line.bare):
            notebook.add("heading", line.bare)
            kept.append(Line(line.number, ""))
        else:
            kept.append(line)
    return kept


def without_rules(lines: list[Line], is_row: Callable[[str], bool], notebook: Notebook) -> list[Line]:
    """Leave out ruled lines such as `-----`. One is kept if a row of the grid has the same mark."""
    rules = {line for line in lines if _RULE.fullmatch(line.bare)}
    marks = {
        mark for line in lines if rules and line not in rules and is_row(line.text) for mark in line.text
    }
    rules = {line for line in rules if line.bare[0] not in marks}
    notebook.add("border", *(line.bare for line in lines if line in rules))
    return [line for line in lines if line not in rules]


def _numbered(text: str) -> Iterator[Line]:
    """Tidied lines that keep their indent. Several empty lines count as one."""
    check_size(len(text))
    raw = text.splitlines()
    if len(raw) - raw.count("") > MOST_LINES or max(map(len, _RUN.findall(text)), default=0) > _LONGEST_RUN:
        raise Illegal(
            _(
                "That is over the limit of {lines:,} lines, or of {run:,} characters without a break.",
                lines=MOST_LINES,
                run=_LONGEST_RUN,
            )
        )
    for number, (previous, line) in enumerate(zip(["", *raw], raw), 1):
        if line or previous:
            yield Line(number, tidy(f"|{line}|")[1:-1].translate(_WALLS))


def _without_comments(lines: Iterator[Line], comments: re.Pattern[str], notebook: Notebook) -> Iterator[Line]:
    for number, text in lines:
        if _FENCE_WITH_LANGUAGE.fullmatch(text):
            notebook.add("border", text)
            continue
        text = text.replace("`", "")
        may_have_one = "#" in text or "//" in text  # Every comment starts so, and this test is quick.
        comment = comments.search(text) if may_have_one else None
        is_in_quotes = comment and text.count('"', 0, comment.start()) % 2
        if not comment or is_in_quotes:
            yield Line(number, text)
            continue
        notebook.add("comment", text[comment.start() :].strip(PADDING))
        if before := text[: comment.start()].rstrip(" "):
            yield Line(number, before)


def _without_chat_formats(lines: list[Line]) -> list[Line]:
    for pattern in _FORMATS_OF_EVERY_LINE:
        if all(pattern.fullmatch(line.text) for line in lines if line.text):
            lines = [Line(number, pattern.sub(r"\1", text)) for number, text in lines]
    return lines


def _without_brackets(lines: list[Line]) -> list[Line]:
    """JSON, with a line for each item, or an array as Python and NumPy print it."""
    whole = "\n".join(line.text for line in lines).strip()
    if not (whole.startswith(("[", "{")) and whole.endswith(("]", "}"))):
        return lines
    try:
        texts = list(_json_lines(json.loads(whole, parse_int=str, parse_float=str)))
    except (ValueError, RecursionError):
        joined = [Line(number, re.sub(r"\],? *\[", " / ", text)) for number, text in lines]
        return [Line(number, re.sub(r"[\[{]|[\]}],?", "", text)) for number, text in joined]
    return list(_numbered("\n".join(texts)))


def _json_lines(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        for key, inner in value.items():
            if isinstance(inner, list | dict):
                yield from (f"{key}:", *_json_lines(inner))
            else:
                yield f"{key}: {inner}"
    elif value and all(isinstance(item, dict) for item in value):
        keys = list(value[0])
        yield _json_row([key.capitalize() for key in keys])
        yield from (_json_row([item.get(key) for key in keys]) for item in value)
    else:
        yield from (_json_row(item if isinstance(item, list) else [item]) for item in value)


def _json_row(cells: list[Any]) -> str:
    texts = ("" if cell is None else " ".join(str(cell).replace('"', "'").split()) for cell in cells)
    row = "\t".join(texts)
    return f'"{row}"' if len(cells) == 1 else row
