"""Column Dance's ideas, how the obvious plan fares, and whether guessing pays."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from statistics import mean

from benchmarks.variety import Daily
from puzzles.dance.rules.relabelling import shape
from puzzles.dance.rules.state import Instance
from puzzles.dance.solver import ideas
from puzzles.dance.teach import review
from puzzles.declarations import LEVELS
from tests.puzzles.dance import strategies

GAMES_PER_GRID = 10


def report(dailies: Sequence[Daily]) -> None:
    shapes = {shape(daily.instance.grid) for daily in dailies}
    print(f"  near copies of an earlier day: {len(dailies) - len(shapes)}")
    for level in LEVELS:
        if instances := [daily.instance for daily in dailies if daily.level == level]:
            report_level(level, instances)


def report_level(level: str, instances: Sequence[Instance]) -> None:
    named = Counter(ideas.of(instance.grid) for instance in instances)
    print(f"  {level}: {', '.join(f'{idea} {days}' for idea, days in named.most_common())}")
    finished = sum(strategies.lone_marks_finish(instance.grid.text_rows()) for instance in instances)
    print(f"    keeping only lone marks finishes {finished} of {len(instances)}")
    hinted = mean(strategies.by_hints_when_stuck(instance).points for instance in instances)
    print(f"    taking hints when no row has a lone mark: {hinted:.0f} points")
    copied = sum(map(copying_passes_for_proof, instances))
    print(f"    copying the answer from left to right is reviewed as proved: {copied} times")
    rng = Random(0)
    for name, choose in strategies.GUESSES.items():
        games = [strategies.by_guessing(one, choose, rng) for one in instances for _ in range(GAMES_PER_GRID)]
        points = mean(game.points for game in games)
        perfect = mean(game.points == 100 for game in games)
        print(f"    guessing {name}: {points:.0f} points, and 100 in {perfect:.0%} of games")


def copying_passes_for_proof(instance: Instance) -> bool:
    log = [(f"keep {column}", "") for column in instance.solution]
    return set(review.verdicts(instance, log).values()) == {review.FORCED}
