"""Whether anything that can be counted off a grid tells the solution's columns from the decoys."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from puzzles.dance.generator.habanero import KeyedGrid


def marks_of(rows: Sequence[str]) -> np.ndarray:
    cells = np.frombuffer("".join(rows).encode(), np.uint8).reshape(len(rows), -1)
    return (cells == ord("o")).astype(int)


def statistics(rows: Sequence[str]) -> dict[str, np.ndarray]:
    """Each statistic has a value for every column. Two columns clash if they share a row."""
    marks = marks_of(rows).astype(float)
    height, width = marks.shape
    positions = np.arange(width)
    marked_rows = np.nonzero(marks.T)[1].reshape(width, -1)
    row_counts = marks.sum(axis=1)[marked_rows]
    shared = marks.T @ marks
    np.fill_diagonal(shared, 0)
    clashes = (shared > 0).astype(np.float32)  # Exact for counts as small as these, and quicker.
    common_clashes = clashes @ clashes
    np.fill_diagonal(common_clashes, 0)
    _values, vectors = np.linalg.eigh(marks @ marks.T)
    return {
        "position": positions,
        "distance from the middle": abs(positions - (width - 1) / 2),
        "rows shared with the next column": shared[positions, np.roll(positions, -1)],
        "first row": marked_rows.min(axis=1),
        "span of its rows": np.ptp(marked_rows, axis=1),
        "marks in its rows": row_counts.sum(axis=1),
        "marks in its emptiest row": row_counts.min(axis=1),
        "marks in its fullest row": row_counts.max(axis=1),
        "clashes": clashes.sum(axis=1),
        "most rows shared with one column": shared.max(axis=1),
        "clashes of its clashes": clashes @ clashes.sum(axis=1),
        "triangles of clashes": (common_clashes * clashes).sum(axis=1),
        "squares of clashes": (common_clashes * (common_clashes - 1)).sum(axis=1),
        "most clashes in common with a column that it fits": (common_clashes * (1 - clashes)).max(axis=1),
        "size in the weakest eigenvector": abs(vectors[:, 0] @ marks),
        "size in the second strongest eigenvector": abs(vectors[:, height - 2] @ marks),
    }


def auc(values: np.ndarray, solution: Sequence[int]) -> float:
    """The chance that a solution column has a higher value than a decoy, with a tie as half. 0.5 tells nothing."""
    indices = np.array(solution) - 1
    differences = np.subtract.outer(values[indices], np.delete(values, indices))
    return float(np.sign(differences).mean() + 1) / 2


def aucs(grids: Iterable[KeyedGrid]) -> dict[str, list[float]]:
    """For each statistic, its AUC in each grid."""
    found = defaultdict(list)
    for grid in grids:
        for name, values in statistics(grid.rows).items():
            found[name].append(auc(values, grid.solution))
    return found
