"""Which columns of a table hold the words. `records` finds the cells, and `columns` judges them."""

from collections.abc import Iterator
from typing import NamedTuple

from puzzles.i18n import _
from puzzles.skeleton.reader import columns
from puzzles.skeleton.reader.columns import Holds
from puzzles.skeleton.reader.listing import Listing
from puzzles.skeleton.reader.records import Record, records_on
from puzzles.skeleton.reader.spelling import LABEL
from puzzles.text import quote

_MOST_COLUMNS = 64
_MOST_HEADER_ROWS = 2


class _Table(NamedTuple):
    header: Record | None
    body: list[Record]


def word_columns(listing: Listing) -> Iterator[Listing]:
    """The list without a table's header, clues and scores. A frame may show that they are all words."""
    table = _table_in(listing.texts())
    if not table:
        yield listing
        return
    header, body = table
    holds = columns.contents([record.cells for record in body])
    keep = columns.with_words(header.cells if header else [], holds)
    without_header = _below(listing, header) if header else listing

    most_rows_have_a_word = bool(keep) and 2 * sum(bool(record.cell(keep[0])) for record in body) >= len(body)
    if not (most_rows_have_a_word or (header and keep)):
        yield without_header
        return

    likeliest = _keeping(without_header, body, keep)
    beside_the_words = (keep[0] - 1, keep[-1] + 1)
    unclear = [n for n, held in enumerate(holds) if held == Holds.EITHER and n in beside_the_words]
    if unclear and not header:
        yield likeliest.asking(_clues_or_words(listing, body, unclear[0]))
    yield likeliest
    yield _keeping(without_header, body, keep[:1]).only_if_it_fits()
    yield listing.only_if_it_fits()


def _table_in(texts: dict[int, str]) -> _Table | None:
    """It begins at the first row with a second cell. It takes a familiar header, or several cells on most lines."""
    if any(map(LABEL.match, texts.values())):  # All that follows `3 letters:` is words.
        return None
    records = records_on(texts)
    full = [n for n, record in enumerate(records) if any(record.cells[1:])]
    if not full or any(len(record.cells) > _MOST_COLUMNS for record in records):
        return None
    for n in full[:_MOST_HEADER_ROWS]:
        stands_out = n == full[0] or not "".join(records[n].cells).islower()
        if stands_out and columns.are_all_names(records[n].cells) and records[n + 1 :]:
            return _Table(records[n], records[n + 1 :])

    first, *rest = rows = records[full[0] :]
    if len(full) < 2 or 2 * sum(len(record.cells) > 1 for record in rows) <= len(records):
        return None
    has_header = columns.is_header(first.cells, [record.cells for record in rest])
    return _Table(first, rest) if has_header else _Table(None, rows)


def _below(listing: Listing, header: Record) -> Listing:
    down_to_header = [i for i in listing.texts() if i <= header.lines[-1]]
    return listing.without(down_to_header, "heading").itemised()


def _keeping(listing: Listing, body: list[Record], keep: list[int]) -> Listing:
    """With each record cut down to these columns, on its first line."""
    if columns.ends_with_a_total([record.cells for record in body]):
        listing = listing.without(body[-1].lines, "number")
        body = body[:-1]
    left_out = [cell for record in body for n, cell in enumerate(record.cells) if n not in keep and cell]
    if not left_out:
        return listing
    texts = {i: "" for record in body for i in record.lines}
    for record in body:
        texts[record.lines[0]] = ",".join(map(record.cell, keep))
    return listing.rewritten(texts).itemised(start=body[0].lines[0]).noting("column", left_out)


def _clues_or_words(listing: Listing, body: list[Record], column: int) -> str:
    record = max(body, key=lambda record: len(record.cell(column)))
    return _(
        "Is {text} on line {line} a clue or a word? Put the header `Word,Clue` above a table of clues, "
        "or put each word on a line of its own.",
        text=quote(record.cell(column)),
        line=listing.lines[record.lines[0]].number,
    )
