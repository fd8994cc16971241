"""The rules, and then each way of reasoning on a grid small enough to see it in."""

from functools import partial

from puzzles.dance import reasoning, wording
from puzzles.dance.deductions import Deduction, Rule
from puzzles.dance.grid import Grid, Position
from puzzles.dance.picture import Scene
from puzzles.i18n import N_, _
from puzzles.lessons import Lesson, Page, quiz

# On each of these, the easiest deduction is by that rule, and it names one column.
GRIDS = {
    Rule.LONE: "@1",
    Rule.NESTED: "@2",
    Rule.BLOCKER: "@3",
    Rule.TRIAL: "@4",
}

_TEXTS = {
    Rule.LONE: N_(
        "**The rules.** Keep some of the columns, so that every row has exactly one mark in them. "
        "Two columns **clash** if they mark the same row, so keeping one rules out the other. "
        "A column is **live** until it is kept or ruled out.\n\nStart with a row that has only one mark."
    ),
    Rule.NESTED: N_(
        "When no row has a lone mark, look for a column to **drop**. Suppose that one row's marks all lie in another "
        "row. Whichever of them is kept will settle both rows, so the second row's other marks are of no use."
    ),
    Rule.BLOCKER: N_(
        "A column can also rob a row that it does not mark. If it clashes with every live column of that row, "
        "keeping it would leave the row nothing. Medium grids need this."
    ),
    Rule.TRIAL: N_(
        "Hard grids need a **trial**. Keep a column in your head, and follow the rows that are left with one mark. "
        "If some row ends up with none, drop the column. Do not try it on the board: taking it back costs points."
    ),
}
_MOST_CHOICES = 5  # A row of buttons.


def example(rule: Rule) -> tuple[Position, Deduction]:
    position = Position(Grid.of(GRIDS[rule].split("/")))
    return position, reasoning.easiest(position)[0]


def _page(rule: Rule, answer: str) -> Page:
    position, step = example(rule)
    [right] = step.columns
    question, rows = quiz(
        _question(position, step), answer, right, _choices(position), why=wording.argument(position, step)
    )
    is_answered = not rows
    scene = Scene(step.made(position), step.rows, [right]) if is_answered else Scene(position)
    practice = {
        Rule.NESTED: "dance level:easy",
        Rule.BLOCKER: "dance level:medium",
        Rule.TRIAL: "dance level:hard",
    }
    return Page(f"{_(_TEXTS[rule])}\n{question}", rows, scene.png(), scene.diagram(), practice.get(rule, ""))


def _choices(position: Position) -> list[int]:
    return list(position.grid.columns[:_MOST_CHOICES])


def _question(position: Position, step: Deduction) -> str:
    row = position.grid.row_name(step.row)
    if step.rule is Rule.LONE:
        return _("Which column must be kept?")
    if step.rule is Rule.TRIAL:
        return _("Which of columns 1 to 5 fails in a trial, by leaving row {row} no mark?", row=row)
    return _("Look at row {row}. Which column can be dropped?", row=row)


def _the_key(answer: str) -> Page:
    text = _(
        "Programmers know this puzzle as exact cover, and no quick method solves every grid. "
        "`/dance level:habanero`, the hottest level, sends a grid of 120 rows as a file, for you to write a solver for. "
        "The bot knows that it has one solution, because it was built around a hidden key. "
        "You see the key when the game ends."
    )
    return Page(text, practice="dance level:easy")


LESSON: Lesson = (*(partial(_page, rule) for rule in Rule), _the_key)
