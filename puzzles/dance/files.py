"""`solve dance` and `generate dance`."""

from dataclasses import asdict

from puzzles.dance import examine, reader
from puzzles.dance.instance import Instance
from puzzles.dance.notation import spelt
from puzzles.files import FileFormat, Printout


class DanceFormat(FileFormat[Instance]):
    def solve(self, text: str) -> Printout:
        """The command's own time limit bounds the search."""
        finding = examine.examine(text)
        data = {
            "solutions": len(finding.solutions),
            "columns": finding.solutions[0] if finding.solutions else None,
            "grade": finding.grade,
        }
        answers = [f"/{spelt('keep', solution)}" for solution in finding.solutions]
        return Printout("\n".join([finding.verdict, *answers]), data)

    def write(self, instance: Instance) -> Printout:
        """The text is the puzzle alone. The key would give the solution away, so it is only in the data."""
        data = {
            "rows": instance.grid.text_rows(),
            "solution": instance.solution,
            "grade": examine.ESPER if instance.key else examine.grade(instance.grid),
            "key": asdict(instance.key) if instance.key else None,
        }
        return Printout(reader.written(instance.grid), data)
