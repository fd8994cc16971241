"""Telling the words of a saved puzzle from its titles."""

import re
from collections.abc import Iterator
from enum import IntEnum

from puzzles.errors import Unreadable
from puzzles.i18n import _
from puzzles.skeleton.reader.lines import CAPITALISED, EXAMPLE, PART_NAME, Line
from puzzles.skeleton.reader.listing import Listing
from puzzles.text import quote

_NAME_OF_A_LIST = re.compile(
    "words?|word ?list|answers|entries|単語(?:リスト|一覧)?|言葉|答え", re.IGNORECASE
)
_NAME_OF_A_COLUMN = re.compile("Answer|Entry|Terms?|Names?")  # Only their case sets these apart from words.
_ABBREVIATED_NAME = re.compile(r"[A-Za-z. ]+")  # `St. Louis`


class Title(IntEnum):
    """How strongly a line looks like a title rather than words."""

    NO = 0
    PERHAPS = 1  # too weak to act on: if the fit depends on it, ask
    LIKELY = 2  # dropped if the puzzle fits better without it
    SURELY = 3  # dropped unless the puzzle fits better with it


def weigh_titles(lines: list[Line], band: range) -> list[tuple[Line, Title]]:
    """The lines outside the frame, each with how much it looks like a title."""
    return [(lines[i], title) for i, title in _weights(lines, band).items()]


def _weights(lines: list[Line], band: range) -> dict[int, Title]:
    """The same by the lines' indices.

    A title opens a paragraph and differs from the body of the list: in case, in being a phrase among
    single words, or in standing apart.
    """
    outside = [i for i, line in enumerate(lines) if line.words != () and i not in band]
    if not outside:
        return {}
    above = [i for i in outside if i < band.start]
    words_below = sum(len(line.words or ()) for line in lines[band.stop :])
    first_of_list = next((i for i in outside if i >= band.stop), outside[0])
    last = outside[-1]

    openers = {i for i in outside if not lines[i - 1].bare or i == band.stop}
    if above and " " in lines[above[-1]].bare:  # A phrase just above the frame may head it.
        openers.add(above[-1])
    body = [lines[i].bare for i in outside if i not in openers] or [lines[last].bare]
    body_is_upper_case = all(text.isupper() or text.isdigit() or not text.isascii() for text in body)
    body_is_capitalised = any(CAPITALISED.match(text) for text in body)
    body_has_phrases = any(re.search(r"\w\w \w\w", text) for text in body)

    def title(i: int) -> Title:
        text = lines[i].bare
        words = lines[i].words
        is_capitalised = CAPITALISED.match(text)
        is_phrase = " " in text and "," not in text
        is_lone_phrase = is_phrase and not body_has_phrases
        is_above_frame = i < band.start
        stands_apart = not lines[i + 1].bare and i != last

        if i in openers:
            is_a_name = body_is_capitalised and _ABBREVIATED_NAME.fullmatch(text)
            if is_capitalised and words is None and not is_a_name and (is_phrase or not text[0].isalpha()):
                return Title.SURELY  # `Puzzle #3`, `**Words**`
            if is_capitalised and not body_is_capitalised and "," not in text:
                heads_something = i != last or is_above_frame
                if (body_is_upper_case and heads_something) or is_lone_phrase or stands_apart:
                    return Title.SURELY
            names_a_column = _NAME_OF_A_COLUMN.fullmatch(text) and not body_is_capitalised
            if i == first_of_list != last and (_NAME_OF_A_LIST.fullmatch(text) or names_a_column):
                return Title.SURELY  # The header of a table with one column.
            if re.fullmatch(PART_NAME, text, re.IGNORECASE):
                return Title.LIKELY

        if is_above_frame and words_below:  # The frame stands between this line and the list.
            is_brief = len(words or ()) <= max(3, words_below)
            if (is_brief or is_capitalised) and (len(above) <= 3 or is_phrase):
                return Title.LIKELY

        if i == first_of_list:
            reads_as_heading = is_lone_phrase and text[0].isalpha()
            if stands_apart and reads_as_heading:
                return Title.LIKELY
            if stands_apart or reads_as_heading:
                return Title.PERHAPS
        return Title.NO

    return {i: title(i) for i in outside}


def without_titles(listing: Listing) -> Iterator[Listing]:
    """The list without the lines that are surely titles, then with every line, then without more of them."""
    weighed = _weights(listing.lines, listing.band)

    def titles(level: Title) -> list[int]:
        return [i for i, title in weighed.items() if title >= level]

    yield _noting_an_odd_first_word(listing.without(titles(Title.SURELY), "title"))
    if titles(Title.SURELY):
        yield listing
    if Title.LIKELY in weighed.values():
        yield listing.without(titles(Title.LIKELY), "title")
    if doubtful := [listing.lines[i] for i, title in weighed.items() if title == Title.PERHAPS]:
        question = _(
            "Is {text} on line {line} a title or a word? End a title with a colon.",
            text=quote(doubtful[0].text),
            line=doubtful[0].number,
        )
        yield listing.without(titles(Title.PERHAPS), "title").asking(question)


def _noting_an_odd_first_word(listing: Listing) -> Listing:
    """`Fruit` above words in lower case stays a word, because phones capitalise whatever is typed first."""
    texts = [listing.lines[i].bare for i in listing.texts()]
    is_odd = (
        len(texts) > 2 and texts[0].isalpha() and not texts[0].islower() and all(map(str.islower, texts[1:]))
    )
    return listing.noting("untitled", texts[:1]) if is_odd else listing


def words_on(kept: list[Line], shortest: int = 2) -> tuple[str, ...]:
    """The words on these lines, without a leading column that counts 1, 2, 3."""
    rows = [line.words or () for line in kept]
    if all(len(row) > 1 and row[0] == str(n) for n, row in enumerate(rows, 1)):
        rows = [row[1:] for row in rows]
    for line, row in zip(kept, rows):
        if not row or min(map(len, row)) < shortest:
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
    """The words outside the band, without the lines that look at least `level` like titles."""
    words = words_on([line for line, title in weigh_titles(lines, band) if title < level])
    if not words:
        raise no_words()
    return words


def no_words() -> Unreadable:
    return Unreadable(_("There are no words. List them after the frame, as in {example}.", example=EXAMPLE))
