"""The obvious plan, as a program: cut the suspects into three equal heaps, weigh two of them, and repeat.

The plan gets the benefit of every doubt. At each weighing it may round a third up or down, and may line the
suspects up by number or by direction. Once they are too few to cut in three, it plays perfectly.
"""

from puzzles.coins import judge
from puzzles.coins.knowledge import Knowledge
from puzzles.coins.scale import Pans


def wins(known: Knowledge, budget: int) -> bool:
    """Whether the plan proves the answer within the budget, whatever the scale shows."""
    return dead_end(known, budget) is None


def dead_end(known: Knowledge, budget: int) -> Knowledge | None:
    """A position that the plan leads to and that nobody could finish in time, or None if the plan wins."""
    if (known.count() or 0) > 3**budget:
        return known
    choices = _weighings(known)
    if not choices:
        return None if known.can_finish(budget) else known
    ends = []
    for pans in choices:
        end = _dead_end_after(known, pans, budget - 1)
        if end is None:
            return None
        ends.append(end)
    return ends[0]


def _dead_end_after(known: Knowledge, pans: Pans, budget: int) -> Knowledge | None:
    branches = judge.branches(known, pans).values()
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
