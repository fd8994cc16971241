"""What a BN square is, and its words as numbers: B is 0, N is 1, the first letter weighs most."""

from collections.abc import Sequence
from random import Random

from puzzles.skeleton.rules.frame import BLOCK, Frame

_DIGITS = str.maketrans("BN", "01")
_LETTERS = str.maketrans("01", "BN")


def as_number(word: str, base: int = 2) -> int:
    return int(word.translate(_DIGITS), base)


def as_word(number: int, size: int) -> str:
    return f"{number:0{size}b}".translate(_LETTERS)


def mirrored(grid: Sequence[str]) -> Frame:
    """The grid with across and down exchanged."""
    return tuple(map("".join, zip(*grid)))


def direction_total(size: int, base: int = 2) -> int:
    """What the words of one direction add up to, since half of them have an N at each position."""
    return size // 2 * as_number("N" * size, base)


def is_balanced(words: Sequence[str]) -> bool:
    """Whether half of the words have an N at each position."""
    return all(2 * letters.count("N") == len(words) for letters in zip(*words))


def is_bn_square(frame: Frame, words: Sequence[str]) -> bool:
    """Whether this is a block-free n x n frame with 2n words, each half B's and half N's."""
    size = len(frame)
    return (
        size >= 2
        and len(words) == 2 * size
        and all(len(row) == size and BLOCK not in row for row in frame)
        and all(len(word) == size == 2 * word.count("B") == 2 * word.count("N") for word in words)
    )


def shuffled_rows(size: int, rng: Random) -> list[int]:
    """A random square. It starts as a chessboard, and two rows trade a B for an N many times over."""
    even_row = as_number("BN" * (size // 2))
    odd_row = as_number("NB" * (size // 2))
    rows = [odd_row if row % 2 else even_row for row in range(size)]
    for _trade in range(10 * size * size):
        upper, lower = rng.sample(range(size), 2)
        both = pick_bits(rows[upper] & ~rows[lower], rows[lower] & ~rows[upper], rng)
        rows[upper] ^= both
        rows[lower] ^= both
    return rows


def pick_bits(these: int, those: int, rng: Random) -> int:
    """One random bit of `these` and one of `those` together, or 0 if either has none."""
    if not (these and those):
        return 0
    both = 0
    for bits in (these, those):
        for _skip in range(int(rng.random() * bits.bit_count())):
            bits &= bits - 1  # Drop the lowest bit.
        both |= bits & -bits  # Take the lowest that is left.
    return both
