"""Which numbers are counts and scores, and which are the words of a puzzle in digits.

A number cannot cross a word of letters, so in a list of such words it is something else.
"""

import re
from collections.abc import Iterator

from puzzles.skeleton.reader.listing import Listing
from puzzles.skeleton.reader.marks import cells, compact

# `50`, `-1`, `0.93`, `12%`, `$3`, or a date or a time.
NUMBER = re.compile(r"(?<![^\s,;|/\"])[-+$£€¥]?\d+(?:[-.,/:]\d+)*%?(?![^\s,;|/\"])")
# `4`, `15 15` or `15x15`.
COUNTS = re.compile(r"\d{1,4}(?:[\s,;x×]+\d{1,4}){0,2}")


def without_counts(listing: Listing) -> Iterator[Listing]:
    """The list without lines that give the frame's size or the number of words."""
    texts = listing.texts()
    counts = [i for i in texts if COUNTS.fullmatch(listing.lines[i].bare)]
    if not _is_of_letters(listing):
        # Among words of digits, a count has to be true, and to stand first or next to the frame.
        places = {min(texts, default=0), listing.band.start - 1, _first_after_frame(listing)}
        counts = [i for i in counts if i in places and _is_true(listing, i)]
    if not counts:
        yield listing
        return
    may_all_be_words = all(min(map(len, listing.lines[i].words or [""])) > 1 for i in counts)
    if may_all_be_words and not _is_of_letters(listing):
        yield listing
        yield listing.without(counts, "number").only_if_it_fits()
    else:
        yield listing.without(counts, "number")
        yield listing.only_if_it_fits()


def without_scores(listing: Listing) -> Iterator[Listing]:
    """A list of letters without the numbers among its words."""
    texts = listing.texts()
    scores = [score for text in texts.values() for score in NUMBER.findall(text)]
    if scores and _is_of_letters(listing):
        yield listing.rewritten({i: NUMBER.sub("", text) for i, text in texts.items()}).noting(
            "number", scores
        )
        yield listing.only_if_it_fits()
    else:
        yield listing


def without_row_numbers(listing: Listing) -> Iterator[Listing]:
    """A list of any kind without a first column that counts 1, 2, 3."""
    rows = {i: listing.lines[i].words or () for i in listing.texts()}
    if all(len(row) > 1 and row[0] == str(n) for n, row in enumerate(rows.values(), 1)):
        rest = {i: ",".join(row[1:]) for i, row in rows.items()}
        yield listing.rewritten(rest).noting("number", [row[0] for row in rows.values()])
    else:
        yield listing


def _is_of_letters(listing: Listing) -> bool:
    """Whether words of letters are in the majority, counting all the numbers on a line as one."""
    texts = listing.texts().values()
    lettered = sum(len(re.findall(r"\b[^\W\d_]{2,}\b", text)) for text in texts)
    numbers = [len(NUMBER.findall(text.replace(",", " "))) for text in texts]
    lines_with_numbers = sum(map(bool, numbers))
    most_on_a_line = max(numbers, default=0)
    return lettered >= max(2, lines_with_numbers, most_on_a_line)


def _first_after_frame(listing: Listing) -> int:
    return next((i for i in listing.texts() if i >= listing.band.stop), -1)


def _is_true(listing: Listing, i: int) -> bool:
    """Whether each number on a line is the frame's height or width, or how many words follow."""
    rows = compact(cells([listing.lines[row].text for row in listing.band]))
    following = sum(len(listing.lines[j].words or ()) for j in listing.texts() if j > i)
    facts = {len(listing.band), max(map(len, rows)), following}
    return facts.issuperset(map(int, re.findall(r"\d+", listing.lines[i].text)))
