"""The stages by which a person solves a BN square. Each hint tells the next one.

A stage is stored with the game as its name and its figures, such as `modulus 17 0:1,5:9`. A `way` is `a` for
across or `d` for down. Twins are the two words of one direction that differ in the fewest letters.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from puzzles.skeleton.bn.key import Key, find_key
from puzzles.skeleton.bn.order import RowOrder, distances, row_order_of
from puzzles.skeleton.bn.square import as_number, direction_total, mirrored
from puzzles.skeleton.rules.frame import OPEN, Cell, Frame

Stage = tuple[object, ...]

_LISTED = 14  # The most words that one hint spells out.


def stages_of(frame: Frame, words: Sequence[str], solution: Frame) -> list[str]:
    size = len(solution)
    stages: list[Stage] = [("count", size)]
    key = find_key(words)
    if key:
        stages += _by_key(key, words, solution)
    elif size <= _LISTED:
        stages += [("balance", size), ("group", ",".join(sorted(solution)))]
    stages += _by_twins(solution)
    for row, marks in enumerate(frame):
        for column, letter in enumerate(marks):
            if letter not in (OPEN, solution[column][row]):
                return _written([*stages, ("mirror", letter, row + 1, column + 1)])
    return _written(stages)


def cells_filled(stage: str, size: int) -> frozenset[Cell]:
    """The cells of the lines to which a stage gives their words."""
    match stage.split(" "):
        case ["anchor", way, _word, _distances, first, _twin, _twin_distances, second]:
            lines = [first, second]
        case ["next", way, *_figures, line]:
            lines = [line]
        case ["rest", way, order] if order:
            lines = order.split(",")
        case _:
            return frozenset()
    cells = [(int(line) - 1, position) for line in lines for position in range(size)]
    return frozenset(cells if way == "a" else [(row, column) for column, row in cells])


def _written(stages: list[Stage]) -> list[str]:
    return [" ".join(map(str, stage)) for stage in stages]


def _tally(numbers: Iterable[int]) -> str:
    return ",".join(f"{number}:{times}" for number, times in sorted(Counter(numbers).items()))


def _by_key(key: Key, words: Sequence[str], solution: Frame) -> Iterator[Stage]:
    size = len(solution)
    prime, base = key.prime, key.base

    def remainder_of(word: str) -> int:
        return as_number(word, base) % prime

    yield "sum", size
    reading = "binary" if base == 2 else "ternary"
    yield reading, words[0], as_number(words[0], base), direction_total(size, base)
    yield "modulus", prime, _tally(map(remainder_of, words))
    across = [remainder_of(word) for word in solution]
    down = [remainder_of(word) for word in mirrored(solution)]
    yield "split", size, prime, direction_total(size, base) % prime, _tally(across), _tally(down)
    for remainder in sorted(set(across) & set(down)):
        # Name the words of the direction that has fewer with this remainder.
        way = "a" if across.count(remainder) <= down.count(remainder) else "d"
        lines = solution if way == "a" else mirrored(solution)
        strays = sorted(word for word in lines if remainder_of(word) == remainder)
        yield "shared", size, remainder, way, ",".join(strays)


def _closest(grid: Frame) -> tuple[int, list[tuple[int, int]]]:
    """The least distance between rows, and the pairs of rows at that distance."""
    apart = distances(grid)
    pairs = list(combinations(range(len(grid)), 2))
    gap = min(apart[one][other] for one, other in pairs)
    return gap, [(one, other) for one, other in pairs if apart[one][other] == gap]


def _twins(way: str, grid: Frame, rows: tuple[int, int]) -> Stage:
    gap, pairs = _closest(grid)
    places = [f"{one + 1}+{other + 1}" for one, other in pairs[:_LISTED]]
    if len(pairs) > _LISTED:
        places.append("…")
    return "twins", way, *sorted(grid[row] for row in rows), gap, ",".join(places)


def _by_twins(solution: Frame) -> Iterator[Stage]:
    """The stages for the direction whose order goes furthest, and then whose twins stand out most."""
    grids = {"a": solution, "d": mirrored(solution)}
    orders: dict[str, RowOrder] = {}
    for way, grid in grids.items():
        order = row_order_of(grid)
        if order:
            orders[way] = order
    if orders:
        way = min(orders, key=lambda way: (-len(orders[way].rows), orders[way].gap, orders[way].pairs))
        yield from _in_order(way, grids[way], orders[way])
    else:
        way = min(grids, key=lambda way: _closest(grids[way])[0])
        _gap, pairs = _closest(grids[way])
        yield _twins(way, grids[way], pairs[0])
        yield ("search",)


def _in_order(way: str, grid: Frame, order: RowOrder) -> Iterator[Stage]:
    """Rows count from 0 here, and from 1 in the stages."""
    apart = distances(grid)
    first, second, *others = order.rows

    def anchored(twin: int) -> Stage:
        return grid[twin], _tally(gap for gap in apart[twin] if gap), twin + 1

    yield _twins(way, grid, (first, second))
    yield "anchor", way, *anchored(first), *anchored(second)
    if others:
        third = others[0]
        from_first = (apart[third][first], first + 1)
        from_second = (apart[third][second], second + 1)
        yield "next", way, grid[third], *from_first, *from_second, third + 1
    if len(order.rows) == len(grid):
        yield "rest", way, ",".join(str(row + 1) for row in others[1:])
    else:
        yield ("search",)
