"""What each column of a table holds, and whether the first row is a header."""

import re
from enum import Enum, auto
from itertools import dropwhile, takewhile, zip_longest

from puzzles.skeleton.reader.numbers import NUMBER
from puzzles.skeleton.reader.spelling import CAPITALISED, words_in

_NAME_OF_WORDS = re.compile(
    r"(?:words?|answers?|entry|entries|terms?|solutions?|across|down|front|vocabulary)(?: ?\d| ?list)?"
    r"|単語|言葉|ことば|答え?|こたえ|解答|読み|よみ|ワード",
    re.IGNORECASE,
)
_NAME_OF_OTHERS = re.compile(
    r"(?:clue|hint|definition|meaning|description|question|translation|note|comment|back|category|tag"
    r"|score|count|frequency|rank|length|number|no\.?|id|#|direction)s?"
    r"|ヒント|カギ|かぎ|意味|説明|問題|番号|点数|文字数|備考",
    re.IGNORECASE,
)
_SLOT_NAME = re.compile(r"\d+[ -]?(?:a|d|across|down)", re.IGNORECASE)
_KANJI = re.compile("[一-鿿]")
_JAPANESE_SENTENCE = re.compile("[一-鿿].*[ぁ-ん]|[ぁ-ん].*[一-鿿]")


class Holds(Enum):
    WORDS = auto()
    NUMBERS = auto()
    REMARKS = auto()  # Clues, or the same few labels over and over.
    EITHER = auto()  # Words or remarks: the cells do not show which.
    NOTHING = auto()


def contents(rows: list[list[str]]) -> list[Holds]:
    return [_holds(list(filter(None, column))) for column in zip_longest(*rows, fillvalue="")]


def _holds(cells: list[str]) -> Holds:
    if not cells:
        return Holds.NOTHING
    if all(map(_is_number, cells)):
        return Holds.NUMBERS
    if len(cells) >= 4 and 2 * len(set(cells)) <= len(cells):
        return Holds.REMARKS
    prose = [cell for cell in cells if _is_prose(cell)]
    share = len(prose) / len(cells)
    has_a_sentence = any(map(_is_sentence, prose))
    if (share > 0.5 and has_a_sentence) or (share >= 0.75 and len(cells) >= 3):
        return Holds.REMARKS
    return Holds.EITHER if share > 0.5 or has_a_sentence else Holds.WORDS


def _is_number(cell: str) -> bool:
    return bool(NUMBER.fullmatch(cell) or _SLOT_NAME.fullmatch(cell))


def _is_prose(cell: str) -> bool:
    """Whether a cell reads more like a clue than like a word or a name such as `New York`."""
    words = words_in(cell)
    if not words or _KANJI.search(cell):
        return True
    is_phrase = len(words) > 1 and bool(re.search(r"\w \w", cell)) and not cell.istitle()
    return is_phrase or max(map(len, words)) < 2


def _is_sentence(cell: str) -> bool:
    return len(cell.split()) > 2 or bool(_JAPANESE_SENTENCE.search(cell))


def _is_a_name(cell: str) -> bool:
    return bool(_NAME_OF_WORDS.fullmatch(cell) or _NAME_OF_OTHERS.fullmatch(cell))


def are_all_names(row: list[str]) -> bool:
    """Whether every cell is a familiar name for a column."""
    return all(map(_is_a_name, filter(None, row)))


def is_header(first: list[str], body: list[list[str]]) -> bool:
    """Whether the first row names the columns. One familiar name alone may be a word, so it takes more."""
    if are_all_names(first):
        return True
    names = list(filter(None, first))
    if any(_is_number(name) or len(name.split()) > 2 for name in names):
        return False
    holds = contents(body)
    heads_numbers = holds[0] == Holds.NUMBERS or any(
        name and held == Holds.NUMBERS for name, held in zip(first, holds)
    )
    heads_remarks = any(_is_a_name(name) and held != Holds.WORDS for name, held in zip(first, holds))
    words = [cell for row in body for cell, held in zip(row, holds) if held == Holds.WORDS]
    in_another_case = all(map(CAPITALISED.match, names)) and not any(map(CAPITALISED.match, words))
    names_words_among_remarks = _is_named(first) and Holds.REMARKS in holds and not any(map(_is_prose, names))
    return heads_numbers or heads_remarks or names_words_among_remarks or (in_another_case and bool(words))


def _is_named(header: list[str]) -> bool:
    """Whether the header says which column has the words."""
    return any(map(_NAME_OF_WORDS.fullmatch, header))


def with_words(header: list[str], holds: list[Holds]) -> list[int]:
    """The columns that the header names as words, or else the first run of columns that hold words."""
    names = dict(enumerate(header[: len(holds)]))
    named = [n for n, name in names.items() if _NAME_OF_WORDS.fullmatch(name)]
    if named:
        return [n for n in named if holds[n] != Holds.REMARKS] or named[:1]

    first, *others = holds
    if first != Holds.NUMBERS and Holds.NUMBERS in others and set(others) <= {Holds.NUMBERS, Holds.NOTHING}:
        return [0]  # However much like clues they look, there is nothing else to take.

    def has_words(n: int) -> bool:
        return holds[n] == Holds.WORDS and not _NAME_OF_OTHERS.fullmatch(names.get(n, ""))

    used = [n for n, held in enumerate(holds) if held != Holds.NOTHING]
    return list(takewhile(has_words, dropwhile(lambda n: not has_words(n), used)))
