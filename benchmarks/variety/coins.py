"""Repeated situations, wins by equal thirds, lengths and ideas."""

from collections.abc import Sequence

from benchmarks.variety import Daily, counted
from puzzles.coins.generator import freshness
from puzzles.coins.solver import equal_thirds, ideas
from puzzles.coins.solver.kinds import known_at_start
from puzzles.declarations import LEVELS

WINDOW = 30


def report(dailies: Sequence[Daily]) -> None:
    situations = [freshness.situation(known_at_start(daily.instance)) for daily in dailies]
    starts = range(max(1, len(situations) - WINDOW + 1))
    different = [len(set(situations[start : start + WINDOW])) for start in starts]
    print(f"  different situations in {WINDOW} days: {min(different)} to {max(different)}")
    print(f"  different situations in all: {len(set(situations))}")
    for level in LEVELS:
        instances = [daily.instance for daily in dailies if daily.level == level]
        obvious = sum(
            equal_thirds.wins(known_at_start(instance), instance.to_finish) for instance in instances
        )
        print(f"  {level}: equal thirds win {obvious} of {len(instances)} at par")
        print(f"    weighings to finish: {counted(instance.to_finish for instance in instances)}")
        print(f"    ideas: {counted(ideas.of(known_at_start(instance)) for instance in instances)}")
