"""The idea that a grid turns on: the hardest deduction that it needs, and when that comes."""

from puzzles.dance.rules.grid import Grid, Position
from puzzles.dance.rules.state import Instance
from puzzles.dance.solver import reasoning
from puzzles.dance.solver.deductions import Deduction, Rule

SEARCH = "search"
KEY = "key"


def of_instance(instance: Instance) -> str:
    return KEY if instance.key else of(instance.grid)


def of(grid: Grid) -> str:
    """The idea's name. `teach/ideas.py` has a sentence for each."""
    return of_steps(grid, reasoning.all_steps(Position(grid)))


def of_steps(grid: Grid, steps: list[Deduction]) -> str:
    """The same, for a caller who has the grid's `all_steps`."""
    start = Position(grid)
    if not reasoning.after(start, steps).is_solved:
        return SEARCH
    rules = [step.rule for step in steps]
    hardest = max(rules)
    turning_point = rules.index(hardest)
    comes_late = Rule.LONE in rules[:turning_point]
    match hardest:
        case Rule.LONE:
            return "chain"
        case Rule.NESTED:
            return "late nest" if comes_late else "nest"
        case Rule.BLOCKER if _has_wide_blocker(start, steps):
            return "wide blocker"
        case Rule.BLOCKER:
            return "late blocker" if comes_late else "blocker"
    if rules.count(Rule.TRIAL) > 1:
        return "two trials"
    return "either way" if rules[turning_point + 1] is Rule.LONE else "clearing"


def _has_wide_blocker(position: Position, steps: list[Deduction]) -> bool:
    for step in steps:
        if step.rule is Rule.BLOCKER and len(position.options[step.row]) > 2:
            return True
        position = step.applied_to(position)
    return False
