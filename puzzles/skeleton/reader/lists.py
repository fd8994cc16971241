"""Every list of words that the lines outside the frame could be.

A question takes one `Listing` and yields each way to refine it, the likeliest first. To read a new form of
list, add a question to `_QUESTIONS`.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from puzzles.errors import Ambiguous, Unreadable
from puzzles.i18n import _
from puzzles.skeleton.reader import numbers, phrases, tables, titles
from puzzles.skeleton.reader.lines import Line, split_lines, without_rules
from puzzles.skeleton.reader.listing import Listing
from puzzles.skeleton.reader.notes import Notes, merged
from puzzles.skeleton.reader.spelling import BULLET, FILLER, LABEL, NUMBERING, unwrapped

Question = Callable[[Listing], Iterator[Listing]]

# The start of an item of a list, or a whole line in quotes.
_ITEM = re.compile(rf'{BULLET.pattern}|{NUMBERING.pattern}|"[^"]*"$')
_BRACKETS = re.compile(r"^[\[{]|[\]}]$|[「」]")


class WordList(NamedTuple):
    words: tuple[str, ...]
    listing: Listing  # How they were read.

    @property
    def notes(self) -> Notes:
        return merged(self.listing.notes)


def _without_trimmings(listing: Listing) -> Iterator[Listing]:
    """A bullet, a number or a label only marks where an entry begins, as a comma does."""
    texts = {i: text.strip(FILLER) for i, text in listing.texts().items()}
    labels = [label for text in texts.values() for label in LABEL.findall(text)]
    numbering = [number for text in texts.values() for number in NUMBERING.findall(text)]

    def trimmed(text: str) -> str:
        text = _BRACKETS.sub(" ", unwrapped(LABEL.sub("", text)))
        return NUMBERING.sub(",", BULLET.sub(",", text)).strip(FILLER)

    plain = listing.rewritten({i: trimmed(text) for i, text in texts.items()})
    if all(_ITEM.match(text) for text in listing.texts().values()):
        plain = plain.itemised()
    yield plain.noting("heading", labels).noting("number", numbering)


_QUESTIONS: tuple[Question, ...] = (
    tables.word_columns,
    numbers.without_counts,
    titles.without_titles,
    _without_trimmings,
    numbers.without_scores,
    numbers.without_row_numbers,
    phrases.without_last_and,
    phrases.joined_or_split,
)


def _answers(listing: Listing, questions: Sequence[Question]) -> Iterator[Listing]:
    if not questions:
        yield listing
        return
    for refined in questions[0](listing):
        yield from _answers(refined, questions[1:])


def _listings(lines: list[Line], band: range) -> Iterator[Listing]:
    as_written = Listing(lines, band).noting("heading", [line.heading for line in lines])
    return _answers(as_written, _QUESTIONS)


def _word_list(lines: list[Line], listing: Listing, shortest: int = 2) -> WordList:
    """A refusal quotes the line as it is in `lines`, and not what is left of it."""
    kept = [
        lines[i]._replace(words=listing.lines[i].words)
        for i in listing.texts()
        if listing.lines[i].words != ()
    ]
    words = titles.words_on(kept, shortest)
    if not words:
        raise titles.no_words()
    return WordList(words, listing)


def word_lists(lines: list[Line], band: range) -> list[WordList]:
    """Each different list that can be read, the likeliest first."""
    found: dict[object, WordList] = {}
    for listing in _listings(lines, band):
        try:
            word_list = _word_list(lines, listing)
        except Unreadable:
            continue
        found.setdefault((word_list.words, listing.doubt, listing.needs_fit), word_list)
    return list(found.values())


def likeliest_list(lines: list[Line], band: range = range(0), shortest: int = 2) -> WordList:
    """The list when there is no frame to check it against."""
    listing = next(_listings(lines, band))
    if listing.doubt:
        raise Ambiguous(listing.doubt)
    return _word_list(lines, listing, shortest)


def read_list(*texts: str) -> WordList:
    """The words of any length in texts that have no frame."""
    lines = without_rules([line for text in texts for line in split_lines(text)])
    if not any(line.words for line in lines):
        raise Unreadable(_("That list has no words. Write one on each line, or put commas between them."))
    return likeliest_list(lines, shortest=1)
