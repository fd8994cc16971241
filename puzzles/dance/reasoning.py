"""Solving as a person would: always by the easiest rule that gets anywhere."""

from collections.abc import Sequence

from puzzles.dance.deductions import FINDERS, Deduction, Rule
from puzzles.dance.grid import Grid, Position


def easiest(position: Position, up_to: Rule = Rule.TRIAL) -> list[Deduction]:
    """Every deduction of the easiest rule that has any."""
    for rule, find in FINDERS.items():
        if rule <= up_to and (found := list(find(position))):
            return found
    return []


def exhausted(position: Position, up_to: Rule) -> Position:
    """As far as those rules go. The order of the steps makes no difference to that."""
    while found := easiest(position, up_to):
        position = found[0].made(position)
    return position


def hardest_needed(grid: Grid) -> Rule | None:
    """The weakest reasoning that finishes a grid, or None if even trials do not."""
    position = Position(grid)
    for rule in Rule:
        position = exhausted(position, rule)
        if position.is_solved:
            return rule
    return None


def way_to_a_keep(position: Position) -> list[Deduction]:
    """The drops that leave some row a lone mark, and then that keep. Empty if the rules find none."""
    drops: list[Deduction] = []
    while found := easiest(position):
        if found[0].rule is Rule.LONE:
            return _without_asides(position.grid, drops, keep=found[0])
        drops.append(min(found, key=lambda drop: _effort(position, drop)))
        position = drops[-1].made(position)
    return []


def path(position: Position) -> list[Deduction]:
    """From one keep to the next, until the grid is solved or the rules run out."""
    steps = []
    while way := way_to_a_keep(position):
        steps += way
        position = after(position, way)
    return steps


def after(position: Position, steps: Sequence[Deduction]) -> Position:
    for step in steps:
        position = step.made(position)
    return position


def _effort(position: Position, step: Deduction) -> tuple[int, int]:
    """Lower is better. A trial should be the last one needed, and any other step should be easy to see."""
    if step.rule is Rule.TRIAL:
        still_live = exhausted(step.made(position), Rule.BLOCKER).live
        return len(still_live), len(step.chain)
    fewest_left = min(map(len, step.made(position).options.values()), default=0)
    return len(position.options[step.row]), fewest_left


def _without_asides(grid: Grid, drops: list[Deduction], keep: Deduction) -> list[Deduction]:
    """Work back from the keep. A drop matters only if it takes a mark from a row that a later step looks at."""
    needed = [keep]
    watched = set(keep.rows)
    for drop in reversed(drops):
        if watched & grid.marked_by(drop.columns):
            needed.insert(0, drop)
            watched.update(drop.rows)
    return needed
