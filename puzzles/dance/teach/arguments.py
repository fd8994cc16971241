"""A deduction in words. A hint gives the `clue` first, and the argument `in_full` when it is asked for again."""

from puzzles.dance.notation import listed
from puzzles.dance.rules.grid import Position
from puzzles.dance.solver.deductions import Deduction, Rule
from puzzles.i18n import N_, _

NAMES = {
    Rule.LONE: N_("Lone mark"),
    Rule.NESTED: N_("Nest"),
    Rule.BLOCKER: N_("Blocker"),
    Rule.TRIAL: N_("Trial"),
}


def named(rule: Rule, words: str) -> str:
    return _("**{name}**: {words}", name=_(NAMES[rule]), words=words)


def clue(position: Position, step: Deduction) -> str:
    """Where to look and what for, without the column that it leads to."""
    return named(step.rule, _clue(position, step))


def in_full(position: Position, step: Deduction) -> str:
    """The whole reasoning, up to its conclusion."""
    return named(step.rule, _argument(position, step))


def _clue(position: Position, step: Deduction) -> str:
    name = position.grid.row_name
    row = name(step.row)
    if step.rule is Rule.LONE:
        return _("Row {row} has only one mark left.", row=row)
    if step.outer is not None:
        return _(
            "Any column for row {row} settles row {outer} too. What does that rule out?",
            row=row,
            outer=name(step.outer),
        )
    if step.rule is Rule.BLOCKER:
        return _("Which column would leave row {row} no mark?", row=row)
    return _(
        "Which column would leave row {first} one mark, and then row {row} none?",
        first=name(step.rows[0]),
        row=row,
    )


def _argument(position: Position, step: Deduction) -> str:
    name = position.grid.row_name
    row = name(step.row)
    columns = listed(step.columns)
    if step.rule is Rule.LONE:
        return _("Row {row} has only column {column} left, so keep it.", row=row, column=columns)
    if step.rule is Rule.TRIAL:
        return _trial(position, step)
    options = listed(position.options[step.row])
    if step.outer is not None:
        return _(
            "Row {row} needs one of {options}. Each settles row {outer} too, so drop {columns}.",
            row=row,
            options=options,
            outer=name(step.outer),
            columns=columns,
        )
    return _(
        "Row {row} needs one of {options}. Each clashes with {columns}, so drop {columns}.",
        row=row,
        options=options,
        columns=columns,
    )


def _trial(position: Position, step: Deduction) -> str:
    name = position.grid.row_name
    [column] = step.columns
    return _(
        "Keeping {column} forces {chain}, and leaves row {row} no mark. Drop {column}.",
        column=column,
        chain=forced_columns(position, step),
        row=name(step.row),
    )


def forced_columns(position: Position, trial: Deduction) -> str:
    name = position.grid.row_name
    return " → ".join(_("{column} in {row}", column=forced, row=name(row)) for row, forced in trial.chain)
