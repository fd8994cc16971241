"""The obvious plan, as a program: cut the suspects into three equal heaps, weigh two of them, and repeat.

The plan gets the benefit of every doubt. At each weighing it may round a third up or down, and may line the
suspects up by number or by direction. It never makes a weighing whose result is known. Once the suspects are too
few to cut in three, or cutting them would show nothing, it plays perfectly.
"""

from collections.abc import Iterable

from puzzles.coins.rules.scale import Pans
from puzzles.coins.solver import judge
from puzzles.coins.solver.knowledge import Knowledge


def wins(known: Knowledge, budget: int) -> bool:
    """Whether the plan proves the answer within the budget, whatever the scale shows."""
    return dead_end(known, budget) is None


def dead_end(known: Knowledge, budget: int) -> Knowledge | None:
    """A position that the plan leads to and that nobody could finish in time, or None if the plan wins."""
    if (known.count() or 0) > 3**budget:
        return known
    ends = []
    for pans in _weighings(known):
        branches = judge.branches(known, pans).values()
        if len(branches) == 1:
            continue
        end = _first_dead_end(branches, budget - 1)
        if end is None:
            return None
        ends.append(end)
    if ends:
        return ends[0]
    return known if known.can_finish(budget) is False else None


def _first_dead_end(branches: Iterable[Knowledge], budget: int) -> Knowledge | None:
    for branch in sorted(branches, key=lambda branch: branch.count() or 0, reverse=True):
        if end := dead_end(branch, budget):
            return end
    return None


def _weighings(known: Knowledge) -> list[Pans]:
    """Each way to read "a third against a third", the plainest first."""
    marks = known.marks()
    by_number = known.undecided()
    count = len(by_number)
    if count < 3:
        return []
    heavy_first = sorted(by_number, key=lambda coin: marks.get(coin) != "heavy")
    light_first = sorted(by_number, key=lambda coin: marks.get(coin) != "light")
    nearest, down, up = (count + 1) // 3, count // 3, (count + 2) // 3
    choices = [
        (tuple(sorted(row[:size])), tuple(sorted(row[size : 2 * size])))
        for row in (by_number, heavy_first, light_first)
        for size in (nearest, down, up)
    ]
    return list(dict.fromkeys(choices))
