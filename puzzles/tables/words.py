"""Reading a list of words, the same for a puzzle and for a theme."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from puzzles.errors import Illegal, Unreadable
from puzzles.i18n import _
from puzzles.tables import entries
from puzzles.tables.columns import word_column
from puzzles.tables.entries import entries_in, words_in
from puzzles.tables.lines import Line, read_lines, without_rules
from puzzles.tables.notes import Notebook, Notes
from puzzles.tables.titles import without_titles
from puzzles.text import quote

MOST_PIECES = 20_000  # Words and numbers, with those of the clues.

_LONGEST_PHRASE = 4  # Words.
_LAST_AND = re.compile(r" (and|&) (?=[^,]{1,64}$)")
_WORD_OF_LETTERS = re.compile(r"\b[^\W\d_]{2,}\b")


class WordList(NamedTuple):
    words: tuple[str, ...]
    notes: Notes


class Choices(NamedTuple):
    """The three things about a list that may be in doubt. None means: guess, or else ask the member."""

    drop_titles: bool | None = None
    one_column: bool | None = None
    join_phrases: bool | None = None


def read_list(*texts: str) -> WordList:
    """The words of any length in texts that hold nothing else."""
    notebook = Notebook()
    lines = [line for text in texts for line in (*read_lines(text, notebook), Line(0, ""))]
    lines = without_rules(lines, lambda _text: False, notebook)
    listed = _read(lines, Choices(), notebook, shortest=1)
    if not listed.words:
        raise Unreadable(_("That list has no words. Write one on each line, or put commas between them."))
    return listed


def usual_reading(lines: list[Line]) -> WordList:
    return _read(lines, Choices(), Notebook())


def every_reading(lines: list[Line]) -> Iterator[WordList]:
    """The list as read with every mix of `Choices`, for a caller that can tell which reading is right."""
    for choices in product((True, False), repeat=len(Choices._fields)):
        with suppress(Unreadable):
            yield _read(lines, Choices(*choices), Notebook())


def _read(lines: list[Line], choices: Choices, notebook: Notebook, shortest: int = 2) -> WordList:
    if sum(len(re.findall(r"\w+", line.text)) for line in lines) > MOST_PIECES:
        raise Illegal(_("That list is over the limit of {most:,} words, with its clues.", most=MOST_PIECES))
    lines = without_titles(lines, choices.drop_titles, notebook)
    is_itemised = all(_is_an_item(line.text.strip()) for line in lines)
    lines = [_without_bullets(line, notebook) for line in lines]
    if cells := word_column(lines, choices.one_column, notebook):
        lines, is_itemised = cells, True
    lines = [_without_remarks(line, notebook) for line in lines]
    lines = _without_numbers(lines, notebook)
    if choices.one_column is not False:
        lines = _without_last_and(lines, notebook)

    join = choices.join_phrases
    if join is None:
        join = _has_one_entry_at_a_time(lines, is_itemised)
    words = [word for line in lines for word in _words_on(line, join, shortest, notebook)]
    if not join and len(lines) > 2 and not _is_grouped_by_length(lines):
        notebook.add("split", *filter(_could_be_a_phrase, _entries(lines)))
    return WordList(tuple(words), notebook.notes())


def _is_an_item(text: str) -> bool:
    return bool(entries.BULLET.match(text) or entries.NUMBERING.match(text) or re.fullmatch('"[^"]*"', text))


def _without_bullets(line: Line, notebook: Notebook) -> Line:
    text = entries.BULLET.sub("", entries.unwrapped(line.text.strip(" ")))
    if numbering := entries.NUMBERING.match(text):
        notebook.add("number", numbering[0])
        text = text[numbering.end() :]
    return Line(line.number, text.strip(" "))


def _without_remarks(line: Line, notebook: Notebook) -> Line:
    """Without a label such as `3 letters:`, numbering within the line, and anything in brackets."""
    notebook.add("heading", *entries.LABEL.findall(line.bare))
    text = entries.LABEL.sub("", line.bare)
    for remark in entries.IN_BRACKETS.findall(text):
        notebook.add("column" if _WORD_OF_LETTERS.search(remark) else "number", remark)
    text = entries.IN_BRACKETS.sub(" ", text)
    notebook.add("number", *entries.NUMBERING.findall(text))
    return Line(line.number, entries.NUMBERING.sub(",", text))


def _without_numbers(lines: list[Line], notebook: Notebook) -> list[Line]:
    """A number cannot cross a word of letters. In a list of numbers, only a true count at the top is left out."""
    words_of_letters = sum(len(_WORD_OF_LETTERS.findall(line.text)) for line in lines)
    numbers = [entries.NUMBER.findall(line.text) for line in lines]
    if words_of_letters >= max(2, sum(map(bool, numbers))):
        for line, found in zip(lines, numbers):
            notebook.add(
                "number", *(found if _WORD_OF_LETTERS.search(line.text) else [line.bare] * bool(found))
            )
        return [Line(number, entries.NUMBER.sub("", text)) for number, text in lines]
    if lines and lines[0].bare == str(sum(len(words_in(line.text)) for line in lines[1:])):
        notebook.add("number", lines[0].bare)
        return lines[1:]
    return lines


def _without_last_and(lines: list[Line], notebook: Notebook) -> list[Line]:
    """As in `apple, pear and plum`."""
    found = _LAST_AND.search(lines[-1].text) if lines and "," in lines[-1].text else None
    if not found:
        return lines
    notebook.add("filler", found[1])
    return [*lines[:-1], Line(lines[-1].number, _LAST_AND.sub(",", lines[-1].text, count=1))]


def _entries(lines: list[Line]) -> list[str]:
    return [entry for line in lines for entry in entries_in(line.text)]


def _could_be_a_phrase(entry: str) -> bool:
    """Whether it is a few words, which are neither numbers nor columns lined up with spaces."""
    parts = entry.split()
    return 1 < len(parts) <= _LONGEST_PHRASE and "  " not in entry and not any(map(str.isdigit, parts))


def _is_grouped_by_length(lines: list[Line]) -> bool:
    """Whether each line has all the words of one length, as the lists of printed puzzles do."""
    lengths = [frozenset(map(len, words_in(line.text))) for line in lines]
    return all(len(group) == 1 for group in lengths) and len(set(lengths)) == len(lengths) > 1


def _has_one_entry_at_a_time(lines: list[Line], is_itemised: bool) -> bool:
    """Whether something other than spaces plainly separates the words of this list."""
    listed = _entries(lines)
    phrases = [entry for entry in listed if " " in entry]
    if len(listed) < 3 or not all(map(_could_be_a_phrase, phrases)):
        return False
    if is_itemised or len(listed) >= 2 * len(lines):
        return not all(len(entry.split()) > 2 for entry in listed)
    return 2 * len(phrases) <= len(listed) and not _is_grouped_by_length(lines)


def _words_on(line: Line, join: bool, shortest: int, notebook: Notebook) -> Iterator[str]:
    for entry in entries_in(line.text):
        words = words_in(entry)
        is_joined = join and len(words) > 1 and max(map(len, words)) > 1
        if is_joined:
            words = ["".join(words)]
        if not words or min(map(len, words)) < shortest:
            raise Unreadable(
                _(
                    "Line {line}, {text}, is not words of two or more letters. Correct it, or put `# ` before "
                    "it if it is a comment.",
                    line=line.number,
                    text=quote(line.text),
                )
            )
        notebook.add("joined", *([entry] if is_joined else filter(entries.JOINER.search, entry.split())))
        yield from words
