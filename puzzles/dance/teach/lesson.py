"""The rules, and then each way of reasoning on a grid small enough to see it in."""

from functools import partial

from puzzles.dance.rules.grid import Grid, Position
from puzzles.dance.solver import reasoning
from puzzles.dance.solver.deductions import Deduction, Rule
from puzzles.dance.teach import arguments
from puzzles.dance.view.scene import Scene
from puzzles.i18n import N_, _
from puzzles.lessons import Lesson, Page, quiz

# On each of these, the easiest deduction is by that rule, and it names one column.
GRIDS = {
    Rule.LONE: "oo../.ooo/..o./o..o",
    Rule.NESTED: ".o.o./oo.../ooo../..o.o/..ooo",
    Rule.BLOCKER: ".oo.o../.o.o.../o.o..o./.....oo/o.....o/...oo..",
    Rule.TRIAL: (
        "......oo..o./......o.oo../....oo...o../.oo.o......./.....ooo.o../"
        "oo........o./..o.....o..o/.o...o.....o/o.oo......../...o......oo"
    ),
}

_TEXTS = {
    Rule.LONE: N_(
        "**The rules.** Keep columns so that each row has exactly one mark. "
        "Start with a **lone mark**: a row that has only one."
    ),
    Rule.NESTED: N_(
        "In a **nest**, one row's marks all lie in another row. Any of them settles both, "
        "so **drop** the second row's other columns."
    ),
    Rule.BLOCKER: N_(
        "Columns **clash** if they mark the same row. Drop a **blocker**, which clashes with all the columns of a row."
    ),
    Rule.TRIAL: N_(
        "Hard grids need a **trial**: keep a column in your head, and follow the lone marks. "
        "If a row runs out, drop that column."
    ),
}
_PRACTICE = {
    Rule.NESTED: "dance level:easy",
    Rule.BLOCKER: "dance level:medium",
    Rule.TRIAL: "dance level:hard",
}
_MOST_CHOICES = 5  # A row of buttons.


def example(rule: Rule) -> tuple[Position, Deduction]:
    position = Position(Grid.of(GRIDS[rule].split("/")))
    return position, reasoning.easiest(position)[0]


def _rule_page(rule: Rule, answer: str) -> Page:
    position, step = example(rule)
    asked, right, choices = _question(position, step)
    question, buttons = quiz(asked, answer, right, choices, why=arguments.in_full(position, step))
    scene = Scene(position) if buttons else Scene(step.applied_to(position), step.rows, step.columns)
    text = f"{_(_TEXTS[rule])}\n{question}"
    return Page(text, buttons, scene.png(), scene.diagram(), practice=_PRACTICE.get(rule, ""))


def _question(position: Position, step: Deduction) -> tuple[str, int, list[int]]:
    """What to ask, the right column, and the columns to choose from."""
    name = position.grid.row_name
    [column] = step.columns
    if step.rule is Rule.TRIAL:
        row, forced = step.chain[0]
        asked = _(
            "If you kept column {column}, which would row {row} have left?", column=column, row=name(row)
        )
        return asked, forced, sorted(position.options[row])
    choices = list(position.grid.columns[:_MOST_CHOICES])
    if step.rule is Rule.LONE:
        return _("Which column does a lone mark tell you to keep?"), column, choices
    return _("Which column does row {row} rule out?", row=name(step.row)), column, choices


def _habanero_page(answer: str) -> Page:
    text = _(
        "Programmers call this puzzle exact cover, and no known method solves every grid quickly. "
        "`/dance level:habanero` sends a huge one, for your own solver."
    )
    return Page(text, practice="dance level:easy")


LESSON: Lesson = (*(partial(_rule_page, rule) for rule in Rule), _habanero_page)
