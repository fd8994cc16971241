"""Keyed Column Dance grids against general solvers, and against attacks on the key.

    pip install --constraint constraints.txt '.[bench]'
    python -m benchmarks.dance [making] [surface] [growing] [final]

All times are CPU times, one process works at a time, and each result is printed as it comes.
"""

import argparse
from collections.abc import Iterable
from math import sqrt
from random import Random
from statistics import mean, stdev
from time import process_time

from benchmarks.dance import attacks, solvers
from benchmarks.dance.limit import Method, seconds_to_solve
from benchmarks.dance.surface import aucs
from benchmarks.timing import spread
from puzzles.dance.generator.habanero import COLUMNS, KeyedGrid, make
from puzzles.dance.rules.key import certifies

SOLVERS = (solvers.cadical, solvers.cp_sat, solvers.dancing_links)
ATTACKS = (attacks.guessing, attacks.swapping, attacks.row_equations)

ROWS = 120
MORE_ROWS = [(48, 96), (60, 150), (72, 216), (84, 294), (96, 384), (108, 486), (ROWS, COLUMNS)]
MORE_COLUMNS = [(ROWS, columns) for columns in range(180, COLUMNS + 1, 60)]

GRIDS_PER_STEP = 3
GRIDS_PER_ATTACK = 5
GRIDS_PER_SURVEY = 200


def making(_options: argparse.Namespace) -> None:
    """Making, checking and the quickest attack, over many grids."""
    made, checked, attacked = [], [], []
    for seed in range(GRIDS_PER_SURVEY):
        start = process_time()
        grid = make(Random(seed))
        made.append(process_time() - start)
        start = process_time()
        assert certifies(grid.rows, grid.solution, grid.key)
        checked.append(process_time() - start)
        start = process_time()
        assert tuple(attacks.row_equations(grid.rows)) == grid.solution
        attacked.append(process_time() - start)
    for name, times in (("make", made), ("certifies", checked), ("row_equations", attacked)):
        print(f"{name}, {GRIDS_PER_SURVEY} grids: {spread(times)}", flush=True)


def surface(_options: argparse.Namespace) -> None:
    for name, values in aucs(grids(ROWS, COLUMNS, GRIDS_PER_SURVEY)).items():
        error = stdev(values) / sqrt(len(values))
        print(f"{name}: mean AUC {mean(values):.4f}, standard error {error:.4f}", flush=True)


def growing(options: argparse.Namespace) -> None:
    """More columns make search harder but guessing easier, so the attacks take those sizes in reverse."""
    for solver in SOLVERS:
        climb(solver, MORE_ROWS, options.step_seconds)
        climb(solver, MORE_COLUMNS, options.step_seconds)
    for attack in ATTACKS:
        climb(attack, MORE_ROWS, options.step_seconds)
        climb(attack, reversed(MORE_COLUMNS), options.step_seconds)


def final(options: argparse.Namespace) -> None:
    for solver in SOLVERS:
        attempt(solver, ROWS, COLUMNS, 1, options.final_seconds)
    for attack in ATTACKS:
        attempt(attack, ROWS, COLUMNS, GRIDS_PER_ATTACK, options.final_seconds)


def climb(method: Method, sizes: Iterable[tuple[int, int]], limit: float) -> None:
    """Try each size in turn, up to the first at which no grid is solved."""
    for rows, columns in sizes:
        if not attempt(method, rows, columns, GRIDS_PER_STEP, limit):
            return


def attempt(method: Method, rows: int, columns: int, count: int, limit: float) -> bool:
    """Print the time for each grid, and say whether any was solved."""
    times = [seconds_to_solve(method, grid, limit) for grid in grids(rows, columns, count)]
    shown = ", ".join(f"over {limit:g}" if seconds is None else f"{seconds:.3f}" for seconds in times)
    print(f"{method.__name__}, {rows} rows by {columns} columns, seconds: {shown}", flush=True)
    return any(seconds is not None for seconds in times)


def grids(rows: int, columns: int, count: int) -> Iterable[KeyedGrid]:
    return (make(Random(seed), rows, columns) for seed in range(count))


def positive(text: str) -> float:
    """A timer set to zero would never run out."""
    seconds = float(text)
    if not seconds > 0:
        raise ValueError(text)
    return seconds


def main() -> None:
    parts = {part.__name__: part for part in (making, surface, growing, final)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", default=list(parts), help="all four, unless some are named")
    parser.add_argument("--step-seconds", type=positive, default=10, help="the limit at each growing size")
    parser.add_argument("--final-seconds", type=positive, default=600, help="the limit at the final size")
    options = parser.parse_args()
    if unknown := set(options.parts) - parts.keys():
        parser.error(f"no part is called {min(unknown)}; choose from {', '.join(parts)}")
    for name in options.parts:
        parts[name](options)


if __name__ == "__main__":
    main()
