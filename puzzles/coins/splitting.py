"""Search for a strategy that tells listed cases apart. A case is a bit mask of the heavier coins.

Try the weighings that split the cases most evenly, and recurse on the largest part first. The outcome and
the effort charged depend on nothing but the cases and the budget, never on what is remembered. Each part of
a solved position is therefore solved again, for less effort, by a process that starts from nothing.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from math import inf

import numpy as np
from numpy.typing import NDArray

from puzzles.coins.clusters import members
from puzzles.coins.scale import Pans

Masks = NDArray[np.uint16]

EXACT = 7  # Up to so many coins, counting the spare, the search tries everything.
STAGES = ((160, 2), (1500, 3), (1_000_000, 6))  # Weighings to look at, and how many of the best to try.
LARGEST_TABLE = 1_500_000  # Weighings times cases.
EFFORT = 24_000_000  # For one search, in cells of such tables.
OVERHEAD = 16_000  # What making a table costs besides its cells.


@dataclass(frozen=True)
class Outcome:
    possible: bool | None
    pans: tuple[int, int] | None = None


class ExhaustedError(Exception):
    """The search has used up its effort."""


@cache
def weighings(coins: int) -> Masks:
    """Every weighing as a row of two masks: one against one first, then the rest in a fixed, mixed order."""
    sets = np.arange(1 << coins, dtype=np.uint16)
    rows = [np.empty((0, 2), np.uint16)]
    for size in range(1, coins // 2 + 1):
        pans = sets[np.bitwise_count(sets) == size]
        left, right = np.nonzero((pans[:, None] & pans == 0) & (pans[:, None] < pans))
        rows.append(np.stack([pans[left], pans[right]], axis=1))
    table = np.concatenate(rows)
    scrambled = np.arange(len(table), dtype=np.uint32) * np.uint32(2654435761)
    scrambled[: coins * (coins - 1) // 2] = 0
    return table[np.argsort(scrambled, kind="stable")]


def results(pans: Masks, cases: Masks) -> NDArray[np.int8]:
    """For each weighing and case: 1 if the left pan sinks, -1 if the right one does, otherwise 0."""
    left = np.bitwise_count(pans[:, :1] & cases).view(np.int8)
    right = np.bitwise_count(pans[:, 1:] & cases).view(np.int8)
    signs: NDArray[np.int8] = np.sign(left - right)
    return signs


def solve(coins: int, cases: Masks, budget: int) -> bool | None:
    return _outcome(coins, cases.tobytes(), budget).possible


def first_weighing(coins: int, cases: Masks, budget: int) -> Pans:
    """How to begin, given two cases or more that `solve` can tell apart."""
    pans = _outcome(coins, cases.tobytes(), budget).pans
    if pans is None:  # So few cases that any weighing will do, as long as it splits them.
        pans = next(Search(coins).splits(cases, len(cases) - 1, STAGES[0][0]))[0]
    return members(pans[0]), members(pans[1])


@lru_cache(maxsize=256)
def _outcome(coins: int, cases: bytes, budget: int) -> Outcome:
    try:
        return Search(coins).visit(np.frombuffer(cases, np.uint16), budget)
    except ExhaustedError:
        return Outcome(None)


@dataclass
class Search:
    coins: int
    spent: int = 0
    memo: dict[tuple[bytes, int], tuple[Outcome, int]] = field(default_factory=dict)

    def visit(self, cases: Masks, budget: int) -> Outcome:
        if len(cases) <= budget + 1:  # One coin against another can always split off a case.
            return Outcome(True)
        if len(cases) > 3**budget:
            return Outcome(False)
        key = cases.tobytes(), budget
        if key in self.memo:
            self._charge(self.memo[key][1])
        else:
            before = self.spent
            self.memo[key] = self._expand(cases, budget), self.spent - before
        return self.memo[key][0]

    def splits(self, cases: Masks, room: int, sample: int) -> Iterator[tuple[tuple[int, int], list[Masks]]]:
        """Weighings that leave at most `room` cases, the most even first, with their parts, largest first."""
        pans = weighings(self.coins)[:sample]
        self._charge(OVERHEAD + len(pans) * (len(cases) + 16))
        table = results(pans, cases)
        tilted, lean = np.abs(table).sum(axis=1, dtype=np.int16), table.sum(axis=1, dtype=np.int16)
        largest = np.maximum(len(cases) - tilted, (tilted + np.abs(lean)) // 2)
        fitting = np.flatnonzero(largest <= room)
        for row in fitting[np.argsort(largest[fitting], kind="stable")]:
            self._charge(OVERHEAD // 4)
            parts = sorted((cases[table[row] == sign] for sign in (0, 1, -1)), key=len, reverse=True)
            yield (int(pans[row, 0]), int(pans[row, 1])), parts

    def _expand(self, cases: Masks, budget: int) -> Outcome:
        """False needs every weighing to have been looked at, and every one that fits to have been refuted."""
        everything = len(weighings(self.coins))
        room = min(3 ** (budget - 1), len(cases) - 1)
        tried: set[frozenset[bytes]] = set()
        refuted = True
        for sample, tries in ((everything, inf),) if self.coins <= EXACT else STAGES:
            if min(sample, everything) * len(cases) > LARGEST_TABLE:
                break
            for pans, parts in self.splits(cases, room, sample):
                split = frozenset(part.tobytes() for part in parts)
                if split in tried:
                    continue
                if tries == 0:
                    break
                tried.add(split)
                tries -= 1
                for part in parts:
                    possible = self.visit(part, budget - 1).possible
                    if not possible:
                        refuted &= possible is False
                        break
                else:
                    return Outcome(True, pans)
            else:
                if sample >= everything:
                    return Outcome(False if refuted else None)
        return Outcome(None)

    def _charge(self, effort: int) -> None:
        self.spent += effort
        if self.spent > EFFORT and self.coins > EXACT:
            raise ExhaustedError
