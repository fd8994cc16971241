"""Which column of a table holds the words, and which hold their clues or scores."""

import re
from collections import Counter
from collections.abc import Callable, Iterable

from puzzles.errors import Ambiguous
from puzzles.i18n import _
from puzzles.tables.cells import DELIMITER, TOTALS, Row, read_rows
from puzzles.tables.entries import CAPITALISED, IN_BRACKETS, LABEL, NUMBER, words_in
from puzzles.tables.lines import Line
from puzzles.tables.notes import Notebook
from puzzles.text import quote

_MOST_COLUMNS = 64
_WIDEST_GLOSSARY = 3  # Columns. More of them, all of words, are only a way to lay a list out.

_NAME_OF_WORDS = re.compile(
    r"(?:words?|answers?|entry|entries|terms?|solutions?|across|down|front|vocabulary)(?: ?\d| ?list)?"
    r"|単語|言葉|ことば|答え?|こたえ|解答|読み|よみ|ワード",
    re.IGNORECASE,
)
_NAME_OF_OTHERS = re.compile(
    r"(?:clue|hint|definition|meaning|description|question|translation|note|comment|category"
    r"|score|count|frequency|rank|length|number|no\.?|id|#|direction)s?"
    r"|ヒント|カギ|かぎ|意味|説明|問題|番号|点数|文字数|備考",
    re.IGNORECASE,
)
# A slot's name, or what a spreadsheet writes where it has no number.
_LIKE_A_NUMBER = re.compile(r"(?i:\d+[ -]?(?:a|d|across|down)|n/a)|NaN|#[A-Z/0]+[!?]?")
_KANJI = re.compile("[一-鿿]")

_CLUE_AFTER_A_SIGN = re.compile(r"([^\t;,|:=]{2,40}?)(?: - |:|=)(.+)")  # `otter: swims`
_CLUES_AFTER_A_SPACE = (
    re.compile(r"((?:[A-Z]{2,40} ){1,4})(?=[^\t;,|]*[a-z])(.+)"),  # `OTTER swims`
    re.compile(r"([a-z][a-z' -]{1,40}) ([A-Z][a-z]*(?:\.| [a-z].*))"),  # `otter Swims in rivers`
    re.compile(r"(\w{2,40}) (?=\w+ )(.*[.?!]|.*\b(?:an?|the|in|of|to) .*)"),  # `otter swims in rivers`
    re.compile(r"([ぁ-ヿ]{2,40}) (?=.*[一-鿿])(.+)"),  # `かわうそ 川で泳ぐ`
)
_LIKE_A_TAB = re.compile(r"(?<=\S)(?: {2,}| ?/ ?)(?=\S)")


def word_column(lines: list[Line], one_column: bool | None, notebook: Notebook) -> list[Line] | None:
    """The cells that hold words, or None if the lines are not a table.

    `one_column` says whether to take one column or every cell, where both make sense. If it is None, the member
    is asked.
    """
    if one_column is False:
        return None
    if rows := _words_with_clues(lines):
        return _cells_of(rows, [0], notebook)
    if any(LABEL.match(line.text) for line in lines):  # All that follows `3 letters:` is words.
        return None
    if not any(DELIMITER.search(line.text) for line in lines):
        lines = [Line(number, _LIKE_A_TAB.sub("\t", text)) for number, text in lines]
    rows = read_rows(lines)
    start = next((n for n, row in enumerate(rows) if any(row.cells[1:])), len(rows))
    above, table = rows[:start], rows[start:]
    if len(table) < 2 or len(above) > len(table) or any(len(row.cells) > _MOST_COLUMNS for row in table):
        return None

    if len(table) > 2 and _has_familiar_names(table[1]):  # The first row only groups the columns.
        above, table = [*above, table[0]], table[1:]
    header, *body = table
    if _is_header(header, body):
        notebook.add("heading", *(row.line.bare for row in [*above, header]))
        return _cells_of(body, _named_columns(header, body), notebook)
    columns = _unnamed_column(table, ask=one_column is None)
    if not columns:
        if _is_regular(table) and len(table) > 2 and _columns_of(_is_word, table):
            notebook.add("cells", header.line.bare)
        return None
    notebook.add("title", *(row.line.bare for row in above))
    return _cells_of(table, columns, notebook)


def _words_with_clues(lines: list[Line]) -> list[Row]:
    """Each line as a word and its clue, if at least half of the lines have one."""
    texts = [line.bare for line in lines if not LABEL.match(line.text)]
    enough = max(2, len(lines) / 2)
    if sum(bool(_CLUE_AFTER_A_SIGN.fullmatch(text)) for text in texts) >= enough:
        return [Row(line, _parts(line.bare, [_CLUE_AFTER_A_SIGN]) or [line.bare]) for line in lines]
    if sum(bool(_parts(text, _CLUES_AFTER_A_SPACE)) for text in texts) >= enough:
        return [
            Row(line, _parts(line.bare, _CLUES_AFTER_A_SPACE) or line.bare.split(" ", 1)) for line in lines
        ]
    return []


def _parts(text: str, patterns: Iterable[re.Pattern[str]]) -> list[str]:
    found = next(filter(None, (pattern.fullmatch(text) for pattern in patterns)), None)
    return [part.strip() for part in found.groups()] if found else []


def _is_familiar(name: str) -> bool:
    return bool(_NAME_OF_WORDS.fullmatch(name) or _NAME_OF_OTHERS.fullmatch(name))


def _has_familiar_names(row: Row) -> bool:
    names = [cell for cell in row.cells if cell]
    return len(names) > 1 and all(map(_is_familiar, names)) and not row.line.bare.islower()


def _is_header(first: Row, body: list[Row]) -> bool:
    names = [cell for cell in first.cells if cell]
    if any(_is_number(name) or len(name.split()) > 3 for name in names):
        return False
    is_familiar = list(map(_is_familiar, names))
    spans_the_table = len(body) > 1 and all(len(row.cells) == len(first.cells) for row in body)
    if all(is_familiar) or (any(is_familiar) and spans_the_table):
        return True
    if not _is_regular(body) or len(first.cells) < _usual_width(body):
        return False
    heads_numbers = bool(_columns_of(_is_number, body)) and bool(_columns_of(_is_word, body))
    heads_clues = len(body) > 2 and any(
        _is_word(name) and all(_is_clue(row.cell(n)) for row in body) for n, name in enumerate(first.cells)
    )
    stands_out = all(map(CAPITALISED.match, names)) and not any(
        CAPITALISED.match(row.line.bare) for row in body
    )
    return (any(is_familiar) and len(body) > 1) or heads_numbers or heads_clues or stands_out


def _named_columns(header: Row, body: list[Row]) -> list[int]:
    """Those that the header calls words, or else the first that holds words."""
    of_words = _columns_of(_is_word, body)
    named = [n for n, name in enumerate(header.cells) if _NAME_OF_WORDS.fullmatch(name)]
    if named:
        return [n for n in named if n in of_words] or named[:1]
    others = [n for n, name in enumerate(header.cells) if name and not _NAME_OF_OTHERS.fullmatch(name)]
    return ([n for n in others if n in of_words] or others or of_words or [0])[:1]


def _unnamed_column(rows: list[Row], ask: bool) -> list[int]:
    """The one column of words among clues and scores. There is none if every cell is a word."""
    of_words = _columns_of(_is_word, rows)
    of_clues = _columns_of(_is_clue, rows)
    of_numbers = _columns_of(_is_number, rows)
    if not (of_words or of_clues):
        return []
    has_others = bool(of_clues or of_numbers) and len(of_words + of_clues + of_numbers) > 1
    if has_others and len(of_words) < 2:
        return (of_words or of_clues)[:1]
    may_be_a_glossary = len(rows) > 2 and _is_regular(rows) and _usual_width(rows) <= _WIDEST_GLOSSARY
    if not (has_others or may_be_a_glossary):
        return []
    column = (of_words or of_clues)[0]
    if ask:
        others = [(row, cell) for row in rows for n, cell in enumerate(row.cells) if n != column]
        row, cell = max(others, key=lambda other: len(other[1]))
        raise Ambiguous(
            _(
                "Is {text} on line {line} a clue or a word? Put the header `Word,Clue` above a table of clues, "
                "or put each word on a line of its own.",
                text=quote(cell),
                line=row.line.number,
            )
        )
    return [column]


def _cells_of(rows: list[Row], columns: list[int], notebook: Notebook) -> list[Line]:
    if _is_total(rows[-1]):
        notebook.add("number", rows[-1].line.bare)
        rows = rows[:-1]
    for row in rows:
        notebook.add("column", *(cell for n, cell in enumerate(row.cells) if n not in columns))
    return [Line(row.line.number, row.cell(n)) for row in rows for n in columns if row.cell(n)]


def _is_total(row: Row) -> bool:
    sums = [cell for cell in row.cells[1:] if cell]
    return row.cell(0).casefold() in TOTALS and bool(sums) and all(map(_is_number, sums))


def _columns_of(is_of_kind: Callable[[str], bool], rows: list[Row]) -> list[int]:
    """The columns in which most rows have that kind of cell."""
    counts = Counter(n for row in rows for n, cell in enumerate(row.cells) if cell and is_of_kind(cell))
    return sorted(n for n, count in counts.items() if 2 * count > len(rows))


def _widths(rows: list[Row]) -> Counter[int]:
    return Counter(sum(map(bool, row.cells)) for row in rows)


def _usual_width(rows: list[Row]) -> int:
    return _widths(rows).most_common(1)[0][0]


def _is_regular(rows: list[Row]) -> bool:
    """Whether most rows have the same number of cells, and more than one."""
    width, count = _widths(rows).most_common(1)[0]
    return width > 1 and 2 * count > len(rows)


def _is_number(cell: str) -> bool:
    return bool(NUMBER.fullmatch(cell) or _LIKE_A_NUMBER.fullmatch(cell))


def _is_word(cell: str) -> bool:
    """One word, or a name such as `New York`."""
    words = words_in(IN_BRACKETS.sub("", cell))
    is_one = len(words) == 1 or (len(words) == 2 and cell.istitle())
    return is_one and len(words[0]) > 1 and not _is_number(cell) and not _KANJI.search(cell)


def _is_clue(cell: str) -> bool:
    return bool(cell) and not _is_word(cell) and not _is_number(cell)
