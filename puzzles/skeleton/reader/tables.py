"""Which columns of a table hold the words, as in `APPLE;50`, `apple,red fruit` or `apple - red fruit`."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from puzzles.i18n import _
from puzzles.skeleton.reader import columns
from puzzles.skeleton.reader.columns import Holds
from puzzles.skeleton.reader.listing import Listing
from puzzles.skeleton.reader.spelling import LABEL, unwrapped
from puzzles.text import quote

_MOST_COLUMNS = 64
_QUOTED = re.compile(r'"[^"]*"')
_DELIMITER = re.compile(r"[\t;,|]")
# A word and its clue with no delimiter between them. They are read as if there were a tab.
_GLOSSES = (
    re.compile(r"([^\t;,|]*?\w\w\)?)(?: [-=] |:|=| (?=\(\D))(.+)"),  # `apple: a fruit`, `apple (a fruit)`
    re.compile(r"((?:\d+[.)] )?[A-Z]{2,}) ((?![A-Z]{2}).*[a-z].*)"),  # `APPLE a fruit`
)


class _Record(NamedTuple):
    lines: list[int]  # A quoted cell may run over several.
    cells: list[str]


def word_columns(listing: Listing) -> Iterator[Listing]:
    """The list without a table's header, clues and scores. A frame may show that they are all words."""
    records = _records({i: unwrapped(text) for i, text in listing.texts().items()})
    if not records:
        yield listing
        return

    has_header = columns.is_header(records[0].cells, [record.cells for record in records[1:]])
    header = records[0].cells if has_header else []
    body = records[1:] if has_header else records
    holds = columns.contents([record.cells for record in body])
    headless = listing
    if has_header:
        down_to_header = [i for i in listing.texts() if i <= records[0].lines[-1]]
        headless = listing.without(down_to_header, "heading")

    keep = columns.with_words(header, holds)
    if not keep:
        yield headless
        return
    likeliest = _keeping(headless, body, keep)
    beside_the_words = (keep[0] - 1, keep[-1] + 1)
    unclear = [n for n, held in enumerate(holds) if held == Holds.EITHER and n in beside_the_words]
    if unclear and not header:
        yield likeliest.asking(_clues_or_words(listing, body, unclear[0]))
    yield likeliest
    yield _keeping(headless, body, keep[:1]).only_if_it_fits()
    yield listing.only_if_it_fits()


def _records(texts: dict[int, str]) -> list[_Record]:
    """The rows of the table, from its first full one. It takes a header, or several cells on most lines."""
    if any(map(LABEL.match, texts.values())):  # All that follows `3 letters:` is words.
        return []
    delimited = {i: _with_gloss_apart(text) for i, text in texts.items()}
    first_delimiters = Counter(
        found[0] for text in delimited.values() if (found := _DELIMITER.search(_QUOTED.sub("", text)))
    )
    if not first_delimiters:
        return []
    [(delimiter, _count)] = first_delimiters.most_common(1)
    try:
        records = list(_parsed(delimited if delimiter == "\t" else texts, delimiter))
    except csv.Error:
        return []
    full = [n for n, record in enumerate(records) if any(record.cells[1:])]
    table = records[full[0] :] if full else []
    if len(table) < 2 or any(len(record.cells) > _MOST_COLUMNS for record in table):
        return []
    most_have_several_cells = 2 * sum(len(record.cells) > 1 for record in table) > len(records)
    return (
        table if columns.are_all_names(table[0].cells) or (len(full) > 1 and most_have_several_cells) else []
    )


def _with_gloss_apart(text: str) -> str:
    glosses = filter(None, (pattern.fullmatch(text.strip(" ")) for pattern in _GLOSSES))
    return next(("\t".join(gloss.groups()) for gloss in glosses), text)


def _parsed(texts: dict[int, str], delimiter: str) -> Iterator[_Record]:
    indices = list(texts)
    lines = [f"{text} " for text in texts.values()]  # The space stands for a line break inside a cell.
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    start = 0
    for cells in reader:
        yield _Record(indices[start : reader.line_num], [cell.strip() for cell in cells])
        start = reader.line_num


def _keeping(listing: Listing, body: list[_Record], keep: list[int]) -> Listing:
    """With each record cut down to these columns, on its first line."""
    left_out = [cell for record in body for n, cell in enumerate(record.cells) if n not in keep and cell]
    if not left_out:
        return listing
    texts = {i: "" for record in body for i in record.lines}
    for record in body:
        texts[record.lines[0]] = ",".join(cell for n, cell in enumerate(record.cells) if n in keep)
    return replace(listing.rewritten(texts), is_itemised=True).noting("column", left_out)


def _clues_or_words(listing: Listing, body: list[_Record], column: int) -> str:
    record = max(body, key=lambda record: len("".join(record.cells[column : column + 1])))
    return _(
        "Is {text} on line {line} a clue or a word? Put the header `Word,Clue` above a table of clues, "
        "or put each word on a line of its own.",
        text=quote(record.cells[column]),
        line=listing.lines[record.lines[0]].number,
    )
