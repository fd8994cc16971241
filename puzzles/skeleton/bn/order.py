"""Ordering the rows, once the split is known.

If two rows differ in d letters, then exactly d down words differ between those two positions, whatever
order the down words are in. So the distances between the across words must match the distances between
the positions of the down words.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations

from puzzles.skeleton.bn.square import as_number, mirrored
from puzzles.skeleton.rules.frame import OPEN, Frame


def distances(words: Sequence[str]) -> list[list[int]]:
    """For every two words, the number of positions at which they differ."""
    values = [as_number(word) for word in words]
    return [[(one ^ other).bit_count() for other in values] for one in values]


def _candidates(across: Sequence[str], down: Sequence[str]) -> list[list[str]]:
    """For each row, the across words whose distances, taken as a tally, are the row's."""
    tallies = {word: sorted(apart) for word, apart in zip(across, distances(across))}
    rows = map(sorted, distances(mirrored(down)))
    return [[word for word, tally in tallies.items() if tally == row] for row in rows]


def arrangements(frame: Frame, across: Sequence[str], down: Sequence[str]) -> Iterator[Frame]:
    """Every fill of the frame with this split."""
    options = [
        [word for word in words if all(given in (OPEN, letter) for given, letter in zip(row, word))]
        for row, words in zip(frame, _candidates(across, down))
    ]
    # Once a row is written, the columns so far must be the beginnings of the down words.
    starts = [sorted(word[: row + 1] for word in down) for row in range(len(frame))]

    def extend(rows: Frame) -> Iterator[Frame]:
        if len(rows) == len(frame):
            yield rows
            return
        for word in options[len(rows)]:
            longer = (*rows, word)
            if rows.count(word) < across.count(word) and sorted(mirrored(longer)) == starts[len(rows)]:
                yield from extend(longer)

    return extend(()) if all(options) else iter(())


@dataclass(frozen=True)
class RowOrder:
    """How a person places the rows: first the two most alike, the twins, then each by its distances from those."""

    rows: list[int]  # In the order they are placed. Short of all of them, if the reasoning stalls.
    gap: int  # How many letters the twins differ in.
    pairs: int  # How many pairs of rows are that close.


def row_order_of(solution: Frame) -> RowOrder | None:
    """The longest order that starts from a closest pair of rows. None if no such pair can be placed by its tallies.

    A row's tally is its distances from all the rows, sorted. A pair can be placed when no other closest
    pair, nor the same pair the other way round, has the same two tallies.
    """
    apart = distances(solution)
    pairs = list(permutations(range(len(solution)), 2))
    gap = min(apart[one][other] for one, other in pairs)
    twins = {
        (one, other): (sorted(apart[one]), sorted(apart[other]))
        for one, other in pairs
        if apart[one][other] == gap
    }
    seen = list(twins.values())
    orders = [_follow(list(pair), apart) for pair, tallies in twins.items() if seen.count(tallies) == 1]
    if not orders:
        return None
    return RowOrder(rows=max(orders, key=len), gap=gap, pairs=len(twins) // 2)


def has_way_in(grid: Frame, gap: int) -> bool:
    """Whether, in one direction, twins that differ in at most `gap` letters lead to every word."""
    orders = map(row_order_of, (grid, mirrored(grid)))
    return any(order and order.gap <= gap and len(order.rows) == len(grid) for order in orders)


def _follow(placed: list[int], apart: list[list[int]]) -> list[int]:
    """Keep placing a row whose distances from the placed rows no other row shares, the nearest first."""
    while True:
        marks = {row: [own[known] for known in placed] for row, own in enumerate(apart) if row not in placed}
        seen = list(marks.values())
        recognisable = [row for row, mark in marks.items() if seen.count(mark) == 1]
        if not recognisable:
            return placed
        placed.append(min(recognisable, key=lambda row: min(marks[row])))
