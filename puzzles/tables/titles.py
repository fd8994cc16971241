"""Which lines of a list are titles, and not words."""

import re

from puzzles.errors import Ambiguous
from puzzles.i18n import _
from puzzles.tables.entries import CAPITALISED, LABEL, PART_OF_A_PUZZLE, words_in
from puzzles.tables.lines import Line
from puzzles.tables.notes import Notebook
from puzzles.text import quote

_NAME_OF_A_PART = re.compile(PART_OF_A_PUZZLE, re.IGNORECASE)
_NAME_OF_A_LIST = re.compile(
    rf"{PART_OF_A_PUZZLE}|(?:answer|term|name|item|value)s?|entry|entries|list|単語(?:リスト|一覧)|言葉|答え|名前",
    re.IGNORECASE,
)
_SEVERAL_CELLS = re.compile(r"[,;|\t]|: | - ")


def without_titles(lines: list[Line], drop: bool | None, notebook: Notebook) -> list[Line]:
    """The lines that are neither empty nor titles.

    `drop` says whether to leave out a line that could be a title or a word. If it is None, the member is asked.
    """
    written = [line for line in lines if line.bare]
    if drop is False or len(written) < 2:
        return written
    paragraphs = _paragraphs(lines)
    titles = _plain_titles(paragraphs, written)
    first = written[0]
    stands_apart = len(paragraphs) == 2 and len(paragraphs[0]) == 1 and len(paragraphs[1]) > 2
    if stands_apart and not titles and _may_be_a_title(first) and not first.bare.isdigit():
        if drop is None:
            raise Ambiguous(
                _(
                    "Is {text} on line {line} a title or a word? End a title with a colon, or take away the "
                    "empty line below a word.",
                    text=quote(first.bare),
                    line=first.number,
                )
            )
        titles = [first]
    if not titles and first.bare.istitle() and first.bare.isalpha() and _is_lower_case(written[1:]):
        notebook.add("untitled", first.bare)
    notebook.add("title", *(line.bare for line in titles))
    left_out = set(titles)
    return [line for line in written if line not in left_out]


def _paragraphs(lines: list[Line]) -> list[list[Line]]:
    paragraphs: list[list[Line]] = [[]]
    for line in lines:
        if line.bare:
            paragraphs[-1].append(line)
        else:
            paragraphs.append([])
    return [paragraph for paragraph in paragraphs if paragraph]


def _plain_titles(paragraphs: list[list[Line]], written: list[Line]) -> list[Line]:
    """A title opens a paragraph. It is a usual name for a list, or has a capital where the words have none."""
    body = [line for paragraph in paragraphs for line in paragraph[1:]] or written[-1:]
    capitals_stand_out = not any(CAPITALISED.match(line.bare) for line in body[-3:])
    is_lower_case = _is_lower_case(body)

    def is_title(line: Line, is_alone: bool) -> bool:
        text = line.bare
        if not is_alone and _NAME_OF_A_PART.fullmatch(text):
            return True
        if not (_may_be_a_title(line) and CAPITALISED.match(text)):
            return False
        # Phones capitalise whatever is typed first.
        may_be_a_first_word = line == written[0] and is_lower_case and not is_alone and " " not in text
        return (capitals_stand_out and not may_be_a_first_word) or (is_alone and not words_in(text))

    titles = [paragraph[0] for paragraph in paragraphs if is_title(paragraph[0], len(paragraph) == 1)]
    left_out = set(titles)
    rest = [line for line in written if line not in left_out]
    if len(rest) > 1 and _NAME_OF_A_LIST.fullmatch(rest[0].bare):  # The header of a table with one column.
        titles.append(rest[0])
    return titles


def _may_be_a_title(line: Line) -> bool:
    return not _SEVERAL_CELLS.search(line.bare) and not LABEL.match(line.bare)


def _is_lower_case(lines: list[Line]) -> bool:
    return all(line.bare.islower() for line in lines)
