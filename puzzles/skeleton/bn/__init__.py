"""BN squares, a puzzle invented by utime (2020).

An n x n square has no blocks, and each of its 2n words is half B's and half N's. Crossings tell a solver
almost nothing, so the way in is to split the words into across and down (`key`), and then to order one
group by how much its words differ (`order`). `twelve` and `thirty` build squares that have a key.
"""

from puzzles.skeleton.bn.key import has_key
from puzzles.skeleton.bn.maker import SIZES, make_square
from puzzles.skeleton.bn.proof import keyed_fills
from puzzles.skeleton.bn.square import is_square
from puzzles.skeleton.bn.stages import cells_filled, path
from puzzles.skeleton.bn.wording import explain

__all__ = ["SIZES", "cells_filled", "explain", "has_key", "is_square", "keyed_fills", "make_square", "path"]
