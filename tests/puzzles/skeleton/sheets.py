"""Generated puzzles that several tests look at. Each is made once."""

from functools import cache
from random import Random

from puzzles.skeleton.generator import generate
from puzzles.skeleton.reader.puzzle import understand


@cache
def generated(level, alphabet, seed):
    return generate(level, alphabet, size=None, rng=Random(seed))


def read_puzzle(*texts):
    read = understand(*texts)
    return read.frame, read.words


def pasted(sheet):
    """The command that starts a game of just this puzzle."""
    return f"/skeleton {'/'.join(sheet.frame)} {' '.join(sheet.words)}"
