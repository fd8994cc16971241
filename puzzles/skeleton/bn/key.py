"""Splitting the words into the two directions.

The words of one direction have a known total. When nearly all words leave one of two remainders modulo a
prime, few ways of sharing out the remainders reach that total. The prime is a key if only one does.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, combinations, product
from math import comb, isqrt, prod

from puzzles.skeleton.bn.square import as_number, direction_total, is_balanced

Group = tuple[str, ...]  # The words of one direction.

_SMALLEST = 12  # In a smaller square, remainders can fall into two classes by luck.
_PRIMES = [p for p in range(3, 2000) if all(p % d for d in range(2, isqrt(p) + 1))]
_BASES = (2, 3)
_STRAYS = 4  # How many words may leave neither of the two common remainders.
_CHOICES = 2000  # How many groups the remainders may leave for the count by position to decide between.


@dataclass(frozen=True)
class Key:
    prime: int
    classes: dict[int, list[str]]  # The words by remainder, the largest class first.
    shares: tuple[int, ...]  # How many words of each class run in one direction. The rest run in the other.
    base: int = 2  # In which the words are read as numbers.

    def groups(self) -> Iterator[Group]:
        """One side of every possible split. There are several tries only where a class is shared."""
        for parts in product(*map(combinations, self.classes.values(), self.shares)):
            group = tuple(chain(*parts))
            if is_balanced(group):
                yield group


def find_key(words: Sequence[str]) -> Key | None:
    """The smallest base and prime that force the split, found from the words alone."""
    if len(words) < 2 * _SMALLEST:
        return None
    keys = (_key_in_base(words, base) for base in _BASES)
    return next(filter(None, keys), None)


def _key_in_base(words: Sequence[str], base: int) -> Key | None:
    values = [as_number(word, base) for word in words]
    for prime in _PRIMES:
        found: dict[int, list[str]] = defaultdict(list)
        for word, number in zip(words, values):
            found[number % prime].append(word)
        classes = dict(sorted(found.items(), key=lambda item: (-len(item[1]), item[0])))
        sizes = [len(members) for members in classes.values()]
        if sum(sizes[2:]) > _STRAYS:
            continue
        ways = _ways_to_share(list(classes), sizes, prime, base)
        if len(ways) != 2:  # A forced split shows up twice, once from either side.
            continue
        shares, other_shares = ways
        is_one_split = [ours + theirs for ours, theirs in zip(shares, other_shares)] == sizes
        group_count = prod(comb(size, share) for size, share in zip(sizes, shares))
        if is_one_split and group_count <= _CHOICES:
            return Key(prime, classes, shares, base)
    return None


def has_key(words: Sequence[str]) -> bool:
    return find_key(words) is not None


def _ways_to_share(remainders: list[int], sizes: list[int], prime: int, base: int) -> list[tuple[int, ...]]:
    """Every way to take half of the words, so many from each class, that leaves the total's remainder."""
    half = sum(sizes) // 2
    ways = []
    for others in product(*(range(size + 1) for size in sizes[1:])):
        shares = (half - sum(others), *others)
        reached = sum(share * remainder for share, remainder in zip(shares, remainders))
        if 0 <= shares[0] <= sizes[0] and (reached - direction_total(half, base)) % prime == 0:
            ways.append(shares)
    return ways
