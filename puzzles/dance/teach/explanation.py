"""A solution that teaches: the idea, and then a picture for each deduction."""

from collections.abc import Iterator

from puzzles.dance.notation import listed
from puzzles.dance.rules.grid import Position
from puzzles.dance.rules.state import Instance
from puzzles.dance.solver import ideas, reasoning
from puzzles.dance.solver.deductions import Deduction, Rule
from puzzles.dance.teach import arguments
from puzzles.dance.teach.ideas import SENTENCES
from puzzles.dance.view.scene import Scene
from puzzles.explanations import Explanation, Step
from puzzles.i18n import _


def explain(instance: Instance) -> Explanation:
    steps = list(_steps(instance)) if instance.grid.fits_a_board else []
    return Explanation(_(SENTENCES[ideas.of_instance(instance)]), steps)


def _steps(instance: Instance) -> Iterator[Step]:
    position = Position(instance.grid)
    for deduction in reasoning.all_steps(position):
        yield _screen(arguments.in_full(position, deduction), _scene(position, deduction))
        position = deduction.applied_to(position)
    if rest := set(instance.solution) - position.kept:
        text = _("I see no forced column. A search finds the rest: {columns}.", columns=listed(rest))
        yield _screen(text, Scene(position, columns=rest))
    text = _("Every row has exactly one mark. The solution is {columns}.", columns=listed(instance.solution))
    yield _screen(text, Scene(position.keeping(instance.solution)))


def _scene(position: Position, deduction: Deduction) -> Scene:
    """The board before the step. A trial's is the dead end that it leads to."""
    if deduction.rule is Rule.TRIAL:
        position = position.keeping([*deduction.columns, *(column for _row, column in deduction.chain)])
    return Scene(position, deduction.rows, deduction.columns)


def _screen(text: str, scene: Scene) -> Step:
    return Step(text, scene.png, scene.diagram(), scene.alt())
