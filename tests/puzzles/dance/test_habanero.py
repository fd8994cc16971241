from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product
from random import Random
from statistics import mean

import pytest

from benchmarks.dance import attacks
from benchmarks.dance.limit import seconds_to_solve
from benchmarks.dance.surface import aucs
from puzzles.dance.generator.habanero import make
from puzzles.dance.rules.key import Key, certifies

SMALL_SIZES = [(12, 6), (12, 12), (16, 20), (20, 30), (24, 48), (28, 56)]
CHANCE = pytest.approx(0.5, abs=0.04)  # Over three standard errors, for 20 grids.


def covers(rows):
    """Every cover, by trying each column that marks the first row not yet covered."""
    columns = [{row for row, cell in enumerate(cells) if cell == "o"} for cells in zip(*rows)]

    def extend(kept, left):
        if not left:
            yield tuple(sorted(kept))
            return
        first = min(left)
        for number, column in enumerate(columns, start=1):
            if first in column and column <= left:
                yield from extend([*kept, number], left - column)

    return list(extend([], set(range(len(rows)))))


def drawn(columns, height):
    return tuple("".join("o" if row in column else "." for column in columns) for row in range(height))


def flipped(rows, *cells):
    grid = list(rows)
    for row, column in cells:
        text = grid[row]
        grid[row] = text[:column] + ("." if text[column] == "o" else "o") + text[column + 1 :]
    return grid


@cache
def sized(seed, rows, columns):
    return make(Random(seed), rows, columns)


@pytest.fixture(scope="module")
def habaneros():
    return [make(Random(seed)) for seed in range(20)]


@pytest.fixture(scope="module")
def small():
    return make(Random(0), 24, 48)


def test_a_habanero_is_120_rows_of_distinct_four_mark_columns_with_the_prime_31(habaneros):
    for grid in habaneros:
        columns = set(zip(*grid.rows))
        assert (len(grid.rows), len(columns), len(grid.solution), grid.key.prime) == (120, 600, 30, 31)
        assert {column.count("o") for column in columns} == {4}
        assert certifies(grid.rows, grid.solution, grid.key)


def test_a_seed_fixes_the_grid(habaneros):
    assert make(Random(0)) == habaneros[0]
    assert len({grid.rows for grid in habaneros}) == len(habaneros)


@pytest.mark.parametrize(("rows", "columns"), SMALL_SIZES)
def test_brute_force_finds_only_the_certified_solution(rows, columns):
    for seed in range(10):
        grid = sized(seed, rows, columns)
        assert certifies(grid.rows, grid.solution, grid.key)
        assert covers(grid.rows) == [grid.solution]


def test_no_key_at_all_certifies_a_grid_with_two_covers():
    rng = Random(0)
    keys = [Key(prime, weights) for prime in (2, 3) for weights in product(range(prime), repeat=4)]
    seen = Counter()
    for _ in range(400):
        sizes = rng.choice([(2, 2, 2, 2), (2, 2, 2, 2, 2), (4, 2, 2), (1, 3, 2, 2)])
        rows = drawn([rng.sample(range(4), size) for size in sizes], 4)
        found = covers(rows)
        certified = any(certifies(rows, cover, key) for cover in found for key in keys)
        seen[len(found) > 1, certified] += 1
    assert seen[True, True] == 0
    assert seen[True, False] > 50 and seen[False, True] > 10


@pytest.mark.parametrize(
    ("rows", "solution", "key"),
    [
        pytest.param(("o.o.", "o..o", ".oo.", ".o.o"), (1, 2), Key(2, (0, 0, 1, 1)), id="a small prime"),
        pytest.param(("oo.", "o.o"), (1,), Key(2, (1, 1)), id="columns of different sizes"),
    ],
)
def test_right_sums_are_not_enough(rows, solution, key):
    assert len(covers(rows)) == 2
    assert not certifies(rows, solution, key)


def test_a_tampered_key_fails(small):
    prime, weights = small.key.prime, small.key.weights
    keys = [Key(other, weights) for other in (-prime, 0, 1, prime + 4)]
    keys += [Key(prime, weights[:-1]), Key(prime, (*weights, 0)), Key(prime, (0,) * len(weights))]
    for row, change in product(range(len(weights)), range(1, prime)):
        keys.append(Key(prime, (*weights[:row], weights[row] + change, *weights[row + 1 :])))
    assert [key for key in keys if certifies(small.rows, small.solution, key)] == []


def test_a_tampered_solution_fails(small):
    first, *rest = small.solution
    claims = [[], rest, [first, first, *rest]]
    claims += [[other, *rest] for other in range(-1, 50) if other != first]
    assert [claim for claim in claims if certifies(small.rows, claim, small.key)] == []


def test_a_tampered_grid_fails(small):
    rows = small.rows
    copied_column = [row + row[small.solution[0] - 1] for row in rows]
    grids = [[], rows[1:], [rows[0][:-1], *rows[1:]], copied_column]
    grids += [flipped(rows, cell) for cell in product(range(24), range(48))]
    assert [grid for grid in grids if certifies(grid, small.solution, small.key)] == []


def test_a_moved_mark_passes_only_if_the_solution_stays_unique(small):
    """A decoy's mark can move between rows of equal weight, and the proof still holds."""
    verdicts = Counter()
    for column, source, target in product(range(6), range(24), range(24)):
        if (small.rows[source][column], small.rows[target][column]) == ("o", "."):
            rows = flipped(small.rows, (source, column), (target, column))
            passed = certifies(rows, small.solution, small.key)
            verdicts[passed] += 1
            assert not passed or covers(rows) == [small.solution]
    assert verdicts[False] > verdicts[True] > 0


@pytest.mark.parametrize(
    ("rows", "columns", "message"),
    [
        (8, 4, "rows must be a multiple of 4 from 12 to 200, not 8"),
        (121, 600, "rows must be a multiple of 4 from 12 to 200, not 121"),
        (204, 510, "rows must be a multiple of 4 from 12 to 200, not 204"),
        (120, 30, "columns must be a multiple of 30 from 60 to 1200, not 30"),
        (120, 400, "columns must be a multiple of 30 from 60 to 1200, not 400"),
        (120, 1230, "columns must be a multiple of 30 from 60 to 1200, not 1230"),
    ],
)
def test_an_impossible_size_is_refused(rows, columns, message):
    with pytest.raises(ValueError, match=message):
        make(Random(0), rows, columns)


def test_all_rows_but_two_have_twenty_marks(habaneros):
    for grid in habaneros:
        assert Counter(row.count("o") for row in grid.rows) == {19: 1, 20: 118, 21: 1}


def test_nothing_on_the_surface_betrays_the_solution(habaneros):
    means = {name: mean(values) for name, values in aucs(habaneros).items()}
    assert means == dict.fromkeys(means, CHANCE)


def test_the_measure_catches_a_careless_generator(habaneros):
    """This one puts the solution first, and draws each decoy on its own."""
    rng = Random(0)
    solution = [range(first, first + 4) for first in range(0, 120, 4)]
    careless = []
    for grid in habaneros[:5]:
        decoys = [rng.sample(range(120), 4) for _ in range(570)]
        careless.append(replace(grid, rows=drawn(solution + decoys, 120), solution=range(1, 31)))
    measured = aucs(careless)
    for name in ("position", "span of its rows", "marks in its rows", "clashes"):
        assert mean(measured[name]) != CHANCE, name


@pytest.mark.parametrize("attack", [attacks.guessing, attacks.swapping, attacks.row_equations])
@pytest.mark.parametrize(("rows", "columns"), [(24, 48), (40, 130)])
def test_each_attack_recovers_the_solution(attack, rows, columns):
    for seed in range(10):
        grid = sized(seed, rows, columns)
        assert tuple(attack(grid.rows)) == grid.solution


def test_the_row_equations_solve_a_habanero(habaneros):
    for grid in habaneros:
        assert tuple(attacks.row_equations(grid.rows)) == grid.solution


def test_the_benchmark_tells_an_answer_from_a_time_out_and_a_mistake(small):
    def endless(rows):
        while True:
            pass

    assert seconds_to_solve(attacks.row_equations, small, limit=60) is not None
    assert seconds_to_solve(endless, small, limit=0.05) is None
    with pytest.raises(RuntimeError, match="wrong answer"):
        seconds_to_solve(lambda rows: [1], small, limit=60)
