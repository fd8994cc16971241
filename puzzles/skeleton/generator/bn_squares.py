"""Making a BN square: keep the first candidate that has one fill, and that hints can lead a player through."""

from collections.abc import Iterator
from random import Random

from puzzles.skeleton.bn.order import has_way_in
from puzzles.skeleton.bn.proof import keyed_fills
from puzzles.skeleton.bn.square import as_word, mirrored, shuffled_rows
from puzzles.skeleton.rules.frame import OPEN, Frame, in_list_order, with_letters
from puzzles.skeleton.solver.search import fills

BN_SIZES = (8, 10, 12, 30)

_KEYED = (12, 30)
# Hints start from the two rows that are most alike. This is how many letters those may differ in.
# Size 8 has no such limit, because few squares exist, and trial is quick.
_GAPS = {10: 2, 12: 2, 30: 8}


def make_square(size: int, rng: Random) -> tuple[Frame, tuple[str, ...], Frame]:
    """A frame with one given letter, its words, and its only fill."""
    if size not in BN_SIZES:
        raise ValueError(f"BN squares come in sizes {BN_SIZES}, not {size}")
    candidates = _keyed(size, rng) if size in _KEYED else _plain(size, rng)
    prove = keyed_fills if size in _KEYED else fills
    while True:
        grid = next(candidates)
        words = in_list_order(grid + mirrored(grid))
        if len(set(words)) < len(words):
            continue
        if size in _GAPS and not has_way_in(grid, _GAPS[size]):
            continue
        solution = rng.choice((grid, mirrored(grid)))
        frame = _frame(solution)
        # The other letter must allow only the mirror image, so that the given letter does nothing else.
        opposite = (frame[0].translate(str.maketrans("BN", "NB")), *frame[1:])
        if prove(frame, words) == [solution] and prove(opposite, words) == [mirrored(solution)]:
            return frame, words, solution


def _keyed(size: int, rng: Random) -> Iterator[Frame]:
    from puzzles.skeleton.bn import (  # They need numpy, which only a process that searches should load.
        thirty,
        twelve,
    )

    return twelve.squares(rng) if size == 12 else thirty.squares(rng)


def _plain(size: int, rng: Random) -> Iterator[Frame]:
    while True:
        yield tuple(as_word(row, size) for row in shuffled_rows(size, rng))


def _frame(solution: Frame) -> Frame:
    """An empty frame but for the first letter of the top row that the mirror image does not share."""
    size = len(solution)
    column = next(column for column in range(size) if solution[0][column] != solution[column][0])
    empty = (OPEN * size,) * size
    return with_letters(empty, {(0, column): solution[0][column]})
