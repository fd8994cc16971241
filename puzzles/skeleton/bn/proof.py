"""Counting fills: every possible split, both ways round, in every possible order."""

from collections import Counter
from collections.abc import Iterable, Sequence

from puzzles.skeleton.bn.key import Group, find_key, keyless_groups
from puzzles.skeleton.bn.order import arrangements
from puzzles.skeleton.bn.square import is_balanced, is_square
from puzzles.skeleton.frame import Frame

KEYED_FROM = 12  # In a smaller square, remainders can fall into two classes by luck.
_KEYLESS_TO = 14


def has_key(words: Sequence[str]) -> bool:
    """Whether the words of a BN square carry a key."""
    return len(words) >= 2 * KEYED_FROM and find_key(words) is not None


def keyed_fills(frame: Frame, words: Sequence[str]) -> list[Frame] | None:
    """Up to two fills; one is a proof of uniqueness. None unless it is a BN square, small or with a key."""
    if not is_square(frame, words):
        return None
    if not is_balanced(words):
        return []
    if len(frame) >= KEYED_FROM and (key := find_key(words)):
        return _fills(frame, words, key.groups())
    return _fills(frame, words, keyless_groups(words)) if len(frame) <= _KEYLESS_TO else None


def _fills(frame: Frame, words: Sequence[str], groups: Iterable[Group]) -> list[Frame]:
    found: list[Frame] = []
    tried: set[Group] = set()  # Repeated words make the same split more than once.
    for group in groups:
        rest = tuple((Counter(words) - Counter(group)).elements())
        for across, down in ((group, rest), (rest, group)):
            if (split := tuple(sorted(across))) in tried:
                continue
            tried.add(split)
            for grid in arrangements(frame, across, down):
                found.append(grid)
                if len(found) == 2:
                    return found
    return found
