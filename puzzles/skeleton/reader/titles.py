"""Telling the words of a saved puzzle from its titles."""

import re
from enum import IntEnum

from puzzles.errors import Unreadable
from puzzles.i18n import _
from puzzles.skeleton.reader.lines import CAPITALISED, EXAMPLE, PART_NAME, Line
from puzzles.text import quote


class Title(IntEnum):
    """How strongly a line looks like a title rather than words."""

    NO = 0
    PERHAPS = 1  # too weak to act on: if the fit depends on it, ask
    LIKELY = 2  # dropped if the puzzle fits better without it
    SURELY = 3  # dropped unless the puzzle fits better with it


def weigh_titles(lines: list[Line], band: range) -> list[tuple[Line, Title]]:
    """The lines outside the frame, each with how much it looks like a title.

    A title opens a paragraph and differs from the body of the list: in case, in being a phrase among
    single words, or in standing apart.
    """
    outside = [i for i, line in enumerate(lines) if line.words != () and i not in band]
    if not outside:
        return []
    above = [i for i in outside if i < band.start]
    below = sum(len(line.words or ()) for line in lines[band.stop :])
    first = next((i for i in outside if i >= band.stop), outside[0])  # of the list
    openers = {i for i in outside if not lines[i - 1].bare or i == band.stop}
    openers.update(i for i in above[-1:] if " " in lines[i].bare)
    body = [lines[i].bare for i in outside if i not in openers] or [lines[outside[-1]].bare]
    capitals = all(text.isupper() or text.isdigit() or not text.isascii() for text in body)
    capitalised = any(CAPITALISED.match(text) for text in body)
    spaced = any(re.search(r"\w\w \w\w", text) for text in body)

    def title(i: int) -> Title:
        text, words = lines[i].bare, lines[i].words
        phrase = " " in text and "," not in text
        apart = not lines[i + 1].bare and i != outside[-1]
        if i in openers:
            if CAPITALISED.match(text) and words is None and (phrase or not text[0].isalpha()):
                return Title.SURELY
            if CAPITALISED.match(text) and not capitalised and "," not in text:
                heads = i != outside[-1] or i < band.start
                if (capitals and heads) or (phrase and not spaced) or apart:
                    return Title.SURELY
            if re.fullmatch(PART_NAME, text, re.IGNORECASE):
                return Title.LIKELY
        brief = len(words or ()) <= max(3, below) or CAPITALISED.match(text)
        if i < band.start and below and brief and (len(above) <= 3 or phrase):
            return Title.LIKELY  # the frame stands between it and the list
        signs = apart + (phrase and not spaced and text[0].isalpha())
        return Title(signs) if i == first else Title.NO

    return [(lines[i], title(i)) for i in outside]


def words_on(kept: list[Line]) -> tuple[str, ...]:
    """The words on these lines, without a leading column that counts 1, 2, 3."""
    rows = [line.words or () for line in kept]
    if all(len(row) > 1 and row[0] == str(n) for n, row in enumerate(rows, 1)):
        rows = [row[1:] for row in rows]
    for line, row in zip(kept, rows):
        if not row or min(map(len, row)) < 2:
            raise Unreadable(
                _(
                    "Line {line}, {text}, is neither a row of the frame nor words of two or more letters. "
                    "Write it like {example}, or end it with a colon if it is a title.",
                    line=line.number,
                    text=quote(line.text),
                    example=EXAMPLE,
                )
            )
    return tuple(word for row in rows for word in row)


def bare_list(lines: list[Line], band: range = range(0), level: Title = Title.SURELY) -> tuple[str, ...]:
    words = words_on([line for line, title in weigh_titles(lines, band) if title < level])
    if not words:
        raise Unreadable(
            _("There are no words. List them after the frame, as in {example}.", example=EXAMPLE)
        )
    return words
