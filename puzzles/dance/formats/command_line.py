"""What `puzzlehost solve dance` and `puzzlehost generate dance` print."""

from dataclasses import asdict

from puzzles.dance.formats import grid_text
from puzzles.dance.rules.moves import write_move
from puzzles.dance.rules.state import Instance
from puzzles.dance.solver.verdict import ESPER, examine, grade
from puzzles.files import FileFormat, Printout
from puzzles.tables import notes


class DanceFormat(FileFormat[Instance]):
    def solve(self, text: str) -> Printout:
        """The command's own time limit bounds the search."""
        supplied = grid_text.read(text)
        finding = examine(supplied.grid, supplied.key)
        data = {
            "solutions": len(finding.solutions),
            "columns": finding.solutions[0] if finding.solutions else None,
            "grade": finding.grade,
        } | notes.as_json(supplied.notes)
        answers = [f"/{write_move('keep', solution)}" for solution in finding.solutions]
        return Printout("\n".join([*notes.sentences(supplied.notes), finding.verdict, *answers]), data)

    def write(self, instance: Instance) -> Printout:
        """The text is the puzzle alone. The key would give the solution away, so it is only in the data."""
        data = {
            "rows": instance.grid.text_rows(),
            "solution": instance.solution,
            "grade": ESPER if instance.key else grade(instance.grid),
            "key": asdict(instance.key) if instance.key else None,
        }
        return Printout(grid_text.write(instance.grid), data)
