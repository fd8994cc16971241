"""General solvers, which know nothing of the key. Each takes a grid's rows and gives its first cover."""

from collections.abc import Sequence
from itertools import combinations

from exact_cover import get_exact_cover
from ortools.sat.python import cp_model
from pysat.solvers import Cadical300

from benchmarks.dance.surface import marks_of


def cadical(rows: Sequence[str]) -> list[int]:
    """A variable for each column. A row gives one clause for "at least one", and one against each pair."""
    with Cadical300() as solver:
        for row in rows:
            numbers = _marked_in(row)
            solver.add_clause(numbers)
            for first, second in combinations(numbers, 2):
                solver.add_clause([-first, -second])
        solver.solve()
        return [literal for literal in solver.get_model() if literal > 0]


def cp_sat(rows: Sequence[str]) -> list[int]:
    model = cp_model.CpModel()
    kept = {number: model.new_bool_var("") for number in range(1, len(rows[0]) + 1)}
    for row in rows:
        model.add_exactly_one(kept[number] for number in _marked_in(row))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.solve(model)
    return [number for number, flag in kept.items() if solver.value(flag)]


def dancing_links(rows: Sequence[str]) -> list[int]:
    """Knuth's Algorithm X, in C. The library takes the sets as rows, and numbers them from 0."""
    return sorted(int(index) + 1 for index in get_exact_cover(marks_of(rows).T))


def _marked_in(row: str) -> list[int]:
    return [number for number, cell in enumerate(row, start=1) if cell == "o"]
