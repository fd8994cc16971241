"""Counting fills: every possible split, both ways round, in every possible order."""

from collections import Counter
from collections.abc import Iterable, Sequence

from puzzles.skeleton.bn.key import Group, find_key
from puzzles.skeleton.bn.order import arrangements
from puzzles.skeleton.bn.square import is_balanced, is_bn_square
from puzzles.skeleton.rules.frame import Frame


def keyed_fills(frame: Frame, words: Sequence[str]) -> list[Frame] | None:
    """Up to two fills; one is a proof of uniqueness. None leaves the question to ordinary search."""
    if not is_bn_square(frame, words):
        return None
    if not is_balanced(words):  # A slip in one word spoils the key, and search would take for ever to say so.
        return []
    key = find_key(words)
    if key is None:
        return None
    return _fills(frame, words, key.groups())


def _fills(frame: Frame, words: Sequence[str], groups: Iterable[Group]) -> list[Frame]:
    found: list[Frame] = []
    tried: set[Group] = set()  # Repeated words make the same split more than once.
    for group in groups:
        rest = tuple((Counter(words) - Counter(group)).elements())
        for across, down in ((group, rest), (rest, group)):
            split = tuple(sorted(across))
            if split in tried:
                continue
            tried.add(split)
            for grid in arrangements(frame, across, down):
                found.append(grid)
                if len(found) == 2:
                    return found
    return found
