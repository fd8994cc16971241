"""Lists of columns, as players type them and as the bot writes them."""

import re
from collections.abc import Iterable

from puzzles.dance.grid import Columns
from puzzles.errors import Illegal, Unreadable
from puzzles.i18n import _
from puzzles.text import quote, tidy

_FILLER = re.compile(r"col(?:umn)?s?|and|列目?|番|と|\bc(?=[0-9])|[,;/+&#・。()\[\]`]")
_RANGE_SIGN = re.compile(r"\s*(?:-+|\.{2,}|~|ー|to|から)\s*")
_ITEM = re.compile(r"([0-9]{1,6})(?:-([0-9]{1,6}))?(?:\.|まで)?")


def read_columns(text: str, width: int) -> Columns:
    """Numbers and ranges, such as `3, 7 10-12`."""
    items = _RANGE_SIGN.sub("-", _FILLER.sub(" ", tidy(text).lower())).split()
    if not items:
        raise Unreadable(_("Say which columns, by number, as in `3 7` or `1-4`."))
    return frozenset(column for item in items for column in _read_item(item, width))


def _read_item(item: str, width: int) -> range:
    found = _ITEM.fullmatch(item)
    if not found:
        raise Unreadable(_("{item} is not a column. Give numbers, as in `3 7` or `1-4`.", item=quote(item)))
    first, last = sorted([int(found[1]), int(found[2] or found[1])])
    for column in (first, last):
        if not 1 <= column <= width:
            raise Illegal(
                _("There is no column {column}. They run from 1 to {last}.", column=column, last=width)
            )
    return range(first, last + 1)


def spelt(verb: str, columns: Iterable[int]) -> str:
    """A move in its one spelling, such as `keep 3 7`."""
    return " ".join([verb, *map(str, sorted(columns))])


def parts(move: str) -> tuple[str, Columns]:
    """The reverse of `spelt`."""
    verb, _space, numbers = move.partition(" ")
    return verb, frozenset(map(int, numbers.split()))


def listed(columns: Iterable[int], most: int = 40) -> str:
    """Columns for a sentence."""
    numbers = [str(column) for column in sorted(columns)]
    shown = ", ".join(numbers[:most])
    return f"{shown}, …" if len(numbers) > most else shown
