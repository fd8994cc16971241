"""Candidates for a keyed 30 x 30 square, a size with room to repair a random square line by line.

All down words get one remainder, and all across words but one get another. Any prime above the size then
forces the split. Lines are numbered here by the power of two that their position weighs.
"""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from puzzles.skeleton.bn.square import as_number, as_word, direction_total, mirrored, pick_bits, shuffled_rows
from puzzles.skeleton.rules.frame import Frame

_SIZE = 30
_PRIMES = (37, 53)  # Modulo these, no two positions weigh the same. 59 and 61 work too, but slowly.

Move = tuple[int, int, int, int]  # Four rows: the first two weigh as much as the last two.


def squares(rng: Random) -> Iterator[Frame]:
    # Adding up the whole square by rows and by columns shows what the stray row's position must weigh.
    strays = [
        (prime, row)
        for prime in _PRIMES
        for row in range(_SIZE)
        if (_SIZE * 2**row - 2**_SIZE + 1) % prime == 0
    ]
    while True:
        prime, stray = rng.choice(strays)
        down = direction_total(_SIZE) * pow(_SIZE, -1, prime) % prime
        across = (down + rng.randrange(1, prime)) % prime
        targets = [across] * _SIZE
        targets[stray] = (direction_total(_SIZE) - (_SIZE - 1) * across) % prime
        columns = shuffled_rows(_SIZE, rng)
        if not _repair_columns(columns, prime, down, rng):
            continue
        rows = [as_number(row) for row in reversed(mirrored(_grid(columns)))]
        if _repair_rows(rows, prime, targets, rng):
            yield _grid(rows)


def _grid(lines: list[int]) -> Frame:
    return tuple(as_word(line, _SIZE) for line in reversed(lines))


def _repair_columns(columns: list[int], prime: int, target: int, rng: Random) -> bool:
    """Each column trades letters with later ones until it is right. The last is then right by the total."""
    for column in range(_SIZE - 1):
        for _try in range(20 * prime):
            if columns[column] % prime == target:
                break
            other = rng.randrange(column + 1, _SIZE)
            both = pick_bits(columns[column] & ~columns[other], columns[other] & ~columns[column], rng)
            columns[column] ^= both
            columns[other] ^= both
        else:
            return False
    return True


def _repair_rows(rows: list[int], prime: int, targets: list[int], rng: Random) -> bool:
    """The same for rows, with trades among four rows that leave every column's remainder alone."""
    order = _order(prime, rng)
    moves = [_moves(row, order[:rank], prime) for rank, row in enumerate(order)]

    def repair(rank: int) -> bool:
        """Change a row at random until it is right, and those before it in the order can be repaired too."""
        row = order[rank]
        if rank == 2:  # Three rows have no move. If one is right by chance, the totals make all three right.
            return rows[row] % prime == targets[row]
        for _try in range(min(5 ** (rank - 2), 20 * prime)):
            if rows[row] % prime == targets[row] and repair(rank - 1):
                return True
            # Rows a and b weigh as much as c and d, so a column keeps its remainder if they trade its N's.
            a, b, c, d = rng.choice(moves[rank])
            only_in_ab = rows[a] & rows[b] & ~(rows[c] | rows[d])
            only_in_cd = rows[c] & rows[d] & ~(rows[a] | rows[b])
            both = pick_bits(only_in_ab, only_in_cd, rng)
            for changed in (a, b, c, d):
                rows[changed] ^= both
        return False

    return all(moves[3:]) and repair(_SIZE - 1)


def _order(prime: int, rng: Random) -> list[int]:
    """The rows, starting with six whose weights are evenly spaced: such rows have the most moves in common."""
    while True:
        scale = rng.randrange(1, prime)
        shift = rng.randrange(prime)
        places = sorted(((scale * 2**row + shift) % prime, row) for row in range(_SIZE))
        sixth_place, _row = places[5]
        if sixth_place == 5:  # All places differ, so the first six are 0 to 5.
            return [row for _place, row in places]


def _moves(row: int, others: list[int], prime: int) -> list[Move]:
    """Every way for the row and a partner to weigh as much as two more of the others."""
    by_weight = {2**other % prime: other for other in others}
    moves = []
    for third, fourth in combinations(others, 2):
        partner = by_weight.get((2**third + 2**fourth - 2**row) % prime)
        if partner is not None:
            moves.append((row, partner, third, fourth))
    return moves
