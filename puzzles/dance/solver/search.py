"""Finding every solution, by Knuth's Algorithm X: branch on the row with the fewest live marks."""

from collections.abc import Collection, Iterator
from itertools import count, islice

from puzzles.dance.rules.grid import Columns, Grid, Solution


class GaveUp(Exception):
    """The search used all the steps that it was allowed."""


def solutions(
    grid: Grid, most: int = 2, steps: int | None = None, settled: Collection[int] = ()
) -> list[Solution]:
    """Up to `most` ways to mark once each row that is not `settled`, and no row that is.

    A step is one column tried. A column with no mark is never tried.
    """
    taken = count(1)

    def finish(kept: Solution, options: dict[int, Columns]) -> Iterator[Solution]:
        if not options:
            yield tuple(sorted(kept))
            return
        fewest = min(options.values(), key=len)
        for column in sorted(fewest):
            if steps is not None and next(taken) > steps:
                raise GaveUp
            yield from finish((*kept, column), without(options, grid.rows_of[column]))

    def without(options: dict[int, Columns], rows: Collection[int]) -> dict[int, Columns]:
        clashing = grid.marking(rows)
        return {row: columns - clashing for row, columns in options.items() if row not in rows}

    at_the_start = without(dict(enumerate(grid.columns_of)), settled)
    return list(islice(finish((), at_the_start), most))
