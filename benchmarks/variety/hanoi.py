"""Hanoi's ideas and rules, and how the obvious plans fare. Those are played by the tests' brute force."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from benchmarks.variety import Daily, counted
from puzzles.declarations import LEVELS
from puzzles.hanoi.rules.relabelling import standard_form
from puzzles.hanoi.solver import ideas
from tests import oracles

PLANS = {"the usual plan": oracles.hanoi_greedy, "the textbook recursion": oracles.hanoi_recursion}


def report(dailies: Sequence[Daily]) -> None:
    towers = [daily.instance.tower for daily in dailies]
    same_rule = sum(first.rule == second.rule for first, second in pairwise(towers))
    copies = len(towers) - len({standard_form(tower) for tower in towers})
    print(f"  rules: {counted(f'{tower.rule} on {tower.pegs}' for tower in towers)}")
    print(f"  the same rule on two days running: {same_rule} times; near copies of an earlier day: {copies}")
    for level in LEVELS:
        if at_level := [daily for daily in dailies if daily.level == level]:
            report_level(level, at_level)


def report_level(level: str, dailies: Sequence[Daily]) -> None:
    towers = [daily.instance.tower for daily in dailies]
    pars = [daily.instance.par for daily in dailies]
    print(f"  {level}: par {min(pars)} to {max(pars)}; {counted(map(ideas.of, towers))}")
    for name, plan in PLANS.items():
        costs = [plan(tower.start, tower.goal, tower.pegs, tower.rule) for tower in towers]
        extra = [cost - par for cost, par in zip(costs, pars)]
        failures = sum(moves > 0 for moves in extra)
        print(f"    {name} fails on {failures} of {len(towers)}; median moves over par: {median(extra):g}")
