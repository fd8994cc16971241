"""Finding every solution, by Knuth's Algorithm X: branch on the row with the fewest live marks."""

from collections.abc import Iterator
from itertools import count, islice

from puzzles.dance.grid import Columns, Position

Solution = tuple[int, ...]  # Its columns, in order.


class GaveUp(Exception):
    """The search used all the steps that it was allowed."""


def solutions(position: Position, most: int = 2, steps: int | None = None) -> list[Solution]:
    """Up to `most` ways to finish. A step is one column tried. A column with no mark is never tried."""
    grid = position.grid
    taken = count(1)

    def finish(kept: Solution, options: dict[int, Columns]) -> Iterator[Solution]:
        if not options:
            yield tuple(sorted(kept))
            return
        for column in sorted(min(options.values(), key=len)):
            if steps is not None and next(taken) > steps:
                raise GaveUp
            settled = grid.rows_of[column]
            clashing = grid.clashes[column]
            left = {row: columns - clashing for row, columns in options.items() if row not in settled}
            yield from finish((*kept, column), left)

    return list(islice(finish(tuple(position.kept), position.options), most))
