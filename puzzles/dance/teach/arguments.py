"""A deduction in words. A hint gives the `clue` first, and the argument `in_full` when it is asked for again."""

from puzzles.dance.notation import listed
from puzzles.dance.rules.grid import Position
from puzzles.dance.solver.deductions import Deduction, Rule
from puzzles.i18n import _, ngettext


def clue(position: Position, step: Deduction) -> str:
    """Where to look and what for, without the column that it leads to."""
    name = position.grid.row_name
    row = name(step.row)
    if step.rule is Rule.LONE:
        return _("Row {row} has only one live mark.", row=row)
    if step.outer is not None:
        return _(
            "Every live column of row {row} marks row {outer} too. Can row {outer} use any other?",
            row=row,
            outer=name(step.outer),
        )
    if step.rule is Rule.BLOCKER:
        return _("Look for a column that clashes with every live column of row {row}.", row=row)
    return _(
        "Try a column in your head. One of them leaves row {first} a single mark, and soon row {row} has none.",
        first=name(step.rows[0]),
        row=row,
    )


def in_full(position: Position, step: Deduction) -> str:
    """The whole reasoning, up to its conclusion."""
    name = position.grid.row_name
    row = name(step.row)
    columns = listed(step.columns)
    if step.rule is Rule.LONE:
        return _("Row {row} has only column {column} left, so keep it.", row=row, column=columns)
    if step.rule is Rule.TRIAL:
        return _trial(position, step)
    needs = _(
        "Row {row} needs one of columns {options}.", row=row, options=listed(position.options[step.row])
    )
    if step.outer is not None:
        so = _(
            "Each of them marks row {outer} too, so drop that row's others: {columns}.",
            outer=name(step.outer),
            columns=columns,
        )
    else:
        so = ngettext(
            "Column {columns} clashes with each of them, so drop it.",
            "Columns {columns} clash with each of them, so drop those.",
            len(step.columns),
            columns=columns,
        )
    return f"{needs} {so}"


def _trial(position: Position, step: Deduction) -> str:
    name = position.grid.row_name
    [column] = step.columns
    sentences = [_("Suppose you keep column {column}.", column=column)]
    sentences += [
        _("Then row {row} has only {column} left.", row=name(row), column=forced)
        for row, forced in step.chain
    ]
    sentences.append(
        _("That leaves row {row} no mark, so drop column {column}.", row=name(step.row), column=column)
    )
    return " ".join(sentences)
