"""A grid's level, and the idea that it turns on. Both come from the reasoning that solves it."""

from puzzles.dance import reasoning
from puzzles.dance.deductions import Deduction, Rule
from puzzles.dance.grid import Grid, Position
from puzzles.i18n import N_

SEARCH = "search"
KEY = "key"

LEVEL_OF = {Rule.LONE: "easy", Rule.NESTED: "easy", Rule.BLOCKER: "medium", Rule.TRIAL: "hard", None: "hard"}

SENTENCES = {
    "chain": N_("A row with one mark starts a chain: each column that you keep leaves another row with one."),
    "nest": N_("No row starts with one mark, but one row's marks all lie in another row."),
    "late nest": N_("The lone marks run out. By then, one row's live marks all lie in another row."),
    "blocker": N_("To get started, find a column that clashes with both marks of a row."),
    "late blocker": N_(
        "The start is easy. Then look for a column that clashes with both live marks of a row."
    ),
    "wide blocker": N_(
        "Rows with two marks are not enough: one column clashes with three or more marks of a row."
    ),
    "either way": N_(
        "A row is down to two marks. Suppose one of them: it soon fails, so the other is right."
    ),
    "clearing": N_("One short trial rules out a column, and without it the easier rules work again."),
    "two trials": N_("One trial is not enough: rule out a column, and then try another."),
    SEARCH: N_("No short reasoning finishes this grid. It takes trials within trials."),
    KEY: N_("Each row has a hidden weight, and the weights tell the right columns from all the others."),
}


def of(grid: Grid) -> str:
    start = Position(grid)
    steps = reasoning.path(start)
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
        position = step.made(position)
    return False
