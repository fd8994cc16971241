"""One number for all the grids that differ only in the order of their rows and columns."""

from puzzles.dance.rules.grid import Grid

_ROUNDS = 4


def shape(grid: Grid) -> int:
    """By colour refinement: a row is described by its columns, and a column by its rows, over and over.

    Two different grids can share a shape, as when neither has a row or a column with more marks than another.
    The bot then takes one for a copy of the other, which gives nothing away.
    The number is not for storing, since Python's hashes may change.
    """
    row_colours = [0] * grid.height
    for _round in range(_ROUNDS):
        column_colours = {
            column: _combined([row_colours[row] for row in rows]) for column, rows in grid.rows_of.items()
        }
        row_colours = [
            _combined([column_colours[column] for column in columns]) for columns in grid.columns_of
        ]
    return _combined(row_colours)


def _combined(colours: list[int]) -> int:
    return hash(tuple(sorted(colours)))
