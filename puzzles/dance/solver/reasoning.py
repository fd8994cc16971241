"""Solving as a person would: always by the easiest rule that gets anywhere."""

from collections.abc import Sequence

from puzzles.dance.rules.grid import Grid, Position
from puzzles.dance.solver.deductions import FINDERS, Deduction, Rule

# A grid's level, by the hardest rule that it needs. None is for a grid that no rule finishes.
LEVEL_OF = {Rule.LONE: "easy", Rule.NESTED: "easy", Rule.BLOCKER: "medium", Rule.TRIAL: "hard", None: "hard"}


def easiest(position: Position, up_to: Rule = Rule.TRIAL) -> list[Deduction]:
    """Every deduction of the easiest rule that has any."""
    for rule, find in FINDERS.items():
        if rule <= up_to and (found := list(find(position))):
            return found
    return []


def deduce_all(position: Position, up_to: Rule) -> Position:
    """The position once rules up to that one find nothing more. The order of the steps makes no difference."""
    while found := easiest(position, up_to):
        position = found[0].applied_to(position)
    return position


def hardest_needed(grid: Grid) -> Rule | None:
    """The weakest reasoning that finishes a grid, or None if even trials do not."""
    position = Position(grid)
    for rule in Rule:
        position = deduce_all(position, rule)
        if position.is_solved:
            return rule
    return None


def steps_to_next_keep(position: Position) -> list[Deduction]:
    """The drops that leave some row a lone mark, and then that keep. Empty if the rules find none."""
    drops: list[Deduction] = []
    while found := easiest(position):
        if found[0].rule is Rule.LONE:
            return _only_needed_steps(position.grid, drops, keep=found[0])
        drops.append(min(found, key=lambda drop: _effort(position, drop)))
        position = drops[-1].applied_to(position)
    return []


def all_steps(position: Position) -> list[Deduction]:
    """From one keep to the next, until the grid is solved or the rules run out."""
    steps = []
    while way := steps_to_next_keep(position):
        steps += way
        position = after(position, way)
    return steps


def after(position: Position, steps: Sequence[Deduction]) -> Position:
    for step in steps:
        position = step.applied_to(position)
    return position


def _effort(position: Position, step: Deduction) -> tuple[int, int]:
    """Lower is better. A trial should be the last one needed, and any other step should be easy to see."""
    if step.rule is Rule.TRIAL:
        still_live = deduce_all(step.applied_to(position), Rule.BLOCKER).live
        return len(still_live), len(step.chain)
    fewest_left = min(map(len, step.applied_to(position).options.values()), default=0)
    return len(position.options[step.row]), fewest_left


def _only_needed_steps(grid: Grid, drops: list[Deduction], keep: Deduction) -> list[Deduction]:
    """Work back from the keep. A drop matters only if it takes a mark from a row that a later step looks at."""
    needed = [keep]
    watched = set(keep.rows)
    for drop in reversed(drops):
        if watched & grid.marked_by(drop.columns):
            needed.insert(0, drop)
            watched.update(drop.rows)
    return needed
