"""The pairs of coins that may still be the two fakes, as a graph.

The suspects are its vertices, numbered from 0, and the possible pairs are its edges.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

OFF, LEFT, RIGHT = range(3)  # Places for a coin. They also index RESULTS: balance, left sinks, right sinks.
Split = tuple[int, int]  # The suspects on the left and on the right, as bit masks.


def bits(mask: int) -> Iterator[int]:
    """The indices of the set bits, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


class Graph(NamedTuple):
    """A position without its coin numbers, so that positions of one shape tend to share a search."""

    partners: tuple[int, ...]  # For each suspect, the mask of those that may be fake along with it.
    padding: int  # Genuine coins that can make up a short pan.

    @property
    def pairs(self) -> int:
        return sum(map(int.bit_count, self.partners)) // 2

    def after(self, split: Split, result: int) -> tuple["Graph", list[int]]:
        """The graph that a result leaves, best connected suspects first, and their indices in this one."""
        left, right = split
        off = ~(left | right)
        # Where the other fake must be, if one is off the scale, on the left or on the right.
        if result == OFF:
            other = (off, right, left)
        elif result == LEFT:
            other = (left, ~right, 0)
        else:
            other = (right, 0, ~left)
        # This is the search's inner loop. The index into `other` is the place of suspect i: 0, 1 or 2.
        masks = [mask & other[(left >> i & 1) + 2 * (right >> i & 1)] for i, mask in enumerate(self.partners)]

        # A suspect with no partner left is genuine. Renumber the others.
        kept = [i for i, mask in enumerate(masks) if mask]
        kept.sort(key=lambda i: (masks[i].bit_count(), masks[i]), reverse=True)
        new_bit = {old: 1 << new for new, old in enumerate(kept)}
        renumbered = {mask: sum([new_bit[i] for i in bits(mask)]) for mask in set(masks)}
        cleared = len(masks) - len(kept)
        padding = min(self.padding + cleared, len(kept))  # No weighing can use more.
        return Graph(tuple([renumbered[masks[i]] for i in kept]), padding), kept

    def twins(self) -> list[list[int]]:
        """Groups of interchangeable suspects: they have the same partners, apart from one another."""
        seen = Counter(self.partners)
        groups: dict[int, list[int]] = {}
        for i, mask in enumerate(self.partners):
            # Twins that are partners of each other have equal masks only once each is added to its own.
            key = mask if seen[mask] > 1 else mask | (1 << i)
            groups.setdefault(key, []).append(i)
        return list(groups.values())
