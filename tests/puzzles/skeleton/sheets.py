"""Generated puzzles that several tests look at. Each is made once."""

from functools import cache
from random import Random

from puzzles.skeleton.formats.text.puzzle import parse_puzzle
from puzzles.skeleton.generator.bn_squares import make_square
from puzzles.skeleton.generator.sheets import generate


@cache
def generated(level, alphabet, seed):
    return generate(level, alphabet, size=None, rng=Random(seed))


@cache
def square(size, seed):
    """A BN square's frame, words and solution."""
    return make_square(size, Random(seed))


def read_puzzle(*texts):
    read = parse_puzzle(*texts)
    return read.frame, read.words


def pasted(sheet):
    """The command that starts a game of just this puzzle."""
    return f"/skeleton {'/'.join(sheet.frame)} {' '.join(sheet.words)}"
