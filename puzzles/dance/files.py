"""`solve dance` and `generate dance`."""

from dataclasses import asdict

from puzzles.dance import examine, reader
from puzzles.dance.instance import Instance
from puzzles.dance.notation import spelt
from puzzles.files import FileFormat, Printout
from puzzles.tables import notes


class DanceFormat(FileFormat[Instance]):
    def solve(self, text: str) -> Printout:
        """The command's own time limit bounds the search."""
        supplied = reader.read(text)
        finding = examine.examine(supplied.grid, supplied.key)
        data = {
            "solutions": len(finding.solutions),
            "columns": finding.solutions[0] if finding.solutions else None,
            "grade": finding.grade,
        } | notes.as_json(supplied.notes)
        answers = [f"/{spelt('keep', solution)}" for solution in finding.solutions]
        return Printout("\n".join([*notes.sentences(supplied.notes), finding.verdict, *answers]), data)

    def write(self, instance: Instance) -> Printout:
        """The text is the puzzle alone. The key would give the solution away, so it is only in the data."""
        data = {
            "rows": instance.grid.text_rows(),
            "solution": instance.solution,
            "grade": examine.ESPER if instance.key else examine.grade(instance.grid),
            "key": asdict(instance.key) if instance.key else None,
        }
        return Printout(reader.written(instance.grid), data)
