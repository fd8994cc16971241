"""Search for a strategy that tells listed cases apart. A case is a bit mask of the heavier coins.

Try the weighings that split the cases most evenly, and recurse on the largest part first. The search gives up
once it has spent a fixed amount of *effort*, which is counted in cells of tables of results.

A position found in the memo is charged the same effort as it cost the first time, so the verdict depends on
nothing but the cases and the budget. That matters because a hint promises a win, and the next hint may be worked
out by another process. Starting from nothing, it solves the position that follows, and for less effort.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from math import inf

import numpy as np
from numpy.typing import NDArray

from puzzles.coins.rules.scale import Pans
from puzzles.coins.solver.many_fakes.masks import members

Masks = NDArray[np.uint16]

EXHAUSTIVE_COINS = 7  # Up to so many coins, counting the spare, the search tries everything.
STAGES = ((160, 2), (1500, 3), (1_000_000, 6))  # Weighings to look at, and how many of the best to try.
LARGEST_TABLE = 1_500_000  # Weighings times cases.
EFFORT = 24_000_000  # For one search, in cells of such tables.
OVERHEAD = 16_000  # What making a table costs besides its cells.


@dataclass(frozen=True)
class Verdict:
    possible: bool | None  # None if the search could not tell.
    pans: tuple[int, int] | None = None  # The weighing to begin with, as two masks.


class ExhaustedError(Exception):
    """The search has used up its effort."""


@cache
def weighings(coins: int) -> Masks:
    """Every weighing as a row of two masks: one against one first, then the rest in a fixed, mixed order."""
    sets = np.arange(1 << coins, dtype=np.uint16)
    rows = [np.empty((0, 2), np.uint16)]
    for size in range(1, coins // 2 + 1):
        pans = sets[np.bitwise_count(sets) == size]
        disjoint = (pans[:, None] & pans) == 0
        in_order = pans[:, None] < pans  # Swapping the pans makes no new weighing.
        left, right = np.nonzero(disjoint & in_order)
        rows.append(np.stack([pans[left], pans[right]], axis=1))
    table = np.concatenate(rows)
    # Sorting by a multiplicative hash mixes the rows, so that the first few are a fair sample of them all.
    scrambled = np.arange(len(table), dtype=np.uint32) * np.uint32(2654435761)
    one_against_one = coins * (coins - 1) // 2
    scrambled[:one_against_one] = 0
    return table[np.argsort(scrambled, kind="stable")]


def results(pans: Masks, cases: Masks) -> NDArray[np.int8]:
    """For each weighing and case: 1 if the left pan sinks, -1 if the right one does, otherwise 0."""
    left = np.bitwise_count(pans[:, :1] & cases).view(np.int8)
    right = np.bitwise_count(pans[:, 1:] & cases).view(np.int8)
    signs: NDArray[np.int8] = np.sign(left - right)
    return signs


def solve(coins: int, cases: Masks, budget: int) -> bool | None:
    """Whether so many weighings can tell the cases apart. None if the search cannot tell."""
    return _cached_verdict(coins, cases.tobytes(), budget).possible


def first_weighing(coins: int, cases: Masks, budget: int) -> Pans:
    """How to begin, given two cases or more that `solve` can tell apart."""
    pans = _cached_verdict(coins, cases.tobytes(), budget).pans
    if pans is None:  # So few cases that any weighing will do, as long as it splits them.
        sample, _tries = STAGES[0]
        splits = Search(coins).splits(cases, room=len(cases) - 1, sample=sample)
        pans, _parts = next(splits)
    return members(pans[0]), members(pans[1])


@lru_cache(maxsize=256)
def _cached_verdict(coins: int, cases: bytes, budget: int) -> Verdict:
    try:
        return Search(coins).visit(np.frombuffer(cases, np.uint16), budget)
    except ExhaustedError:
        return Verdict(None)


@dataclass
class Search:
    coins: int
    spent: int = 0
    memo: dict[tuple[bytes, int], tuple[Verdict, int]] = field(default_factory=dict)

    def visit(self, cases: Masks, budget: int) -> Verdict:
        if len(cases) <= budget + 1:  # One coin against another can always split off a case.
            return Verdict(True)
        if len(cases) > 3**budget:
            return Verdict(False)
        key = cases.tobytes(), budget
        if key in self.memo:
            verdict, effort = self.memo[key]
            self._charge(effort)
            return verdict
        spent_before = self.spent
        verdict = self._expand(cases, budget)
        self.memo[key] = verdict, self.spent - spent_before
        return verdict

    def splits(self, cases: Masks, room: int, sample: int) -> Iterator[tuple[tuple[int, int], list[Masks]]]:
        """Weighings that leave at most `room` cases, the most even first, with their parts, largest first."""
        pans = weighings(self.coins)[:sample]
        self._charge(OVERHEAD + len(pans) * (len(cases) + 16))
        table = results(pans, cases)
        # For each weighing: the cases that tilt it, and how many more of those sink the left pan than the right.
        tilted = np.abs(table).sum(axis=1, dtype=np.int16)
        lean = table.sum(axis=1, dtype=np.int16)
        balanced = len(cases) - tilted
        commoner_tilt = (tilted + np.abs(lean)) // 2
        largest = np.maximum(balanced, commoner_tilt)
        fitting = np.flatnonzero(largest <= room)
        for row in fitting[np.argsort(largest[fitting], kind="stable")]:
            self._charge(OVERHEAD // 4)
            parts = sorted((cases[table[row] == sign] for sign in (0, 1, -1)), key=len, reverse=True)
            yield (int(pans[row, 0]), int(pans[row, 1])), parts

    def _expand(self, cases: Masks, budget: int) -> Verdict:
        """Try weighings in stages, each of which looks at a larger sample.

        The verdict is False only if every weighing was looked at, and every one that fits was refuted.
        """
        everything = len(weighings(self.coins))
        stages = ((everything, inf),) if self.coins <= EXHAUSTIVE_COINS else STAGES
        room = min(3 ** (budget - 1), len(cases) - 1)
        tried: set[frozenset[bytes]] = set()
        all_refuted = True
        for sample, tries in stages:
            if min(sample, everything) * len(cases) > LARGEST_TABLE:
                break
            out_of_tries = False
            for pans, parts in self.splits(cases, room, sample):
                split = frozenset(part.tobytes() for part in parts)
                if split in tried:
                    continue
                if tries == 0:
                    out_of_tries = True
                    break
                tried.add(split)
                tries -= 1
                possible = self._visit_all(parts, budget - 1)
                if possible:
                    return Verdict(True, pans)
                if possible is None:
                    all_refuted = False
            if sample >= everything and not out_of_tries:
                return Verdict(False if all_refuted else None)
        return Verdict(None)

    def _visit_all(self, parts: list[Masks], budget: int) -> bool | None:
        """True if every part can be solved. Otherwise, the verdict on the first that was not."""
        for part in parts:
            possible = self.visit(part, budget).possible
            if not possible:
                return possible
        return True

    def _charge(self, effort: int) -> None:
        self.spent += effort
        if self.spent > EFFORT and self.coins > EXHAUSTIVE_COINS:
            raise ExhaustedError
