"""Column Dance."""

from dataclasses import replace
from random import Random

from puzzles.dance import examine, generator, reader
from puzzles.dance.examine import Finding
from puzzles.dance.grid import Grid
from puzzles.declarations import Level
from puzzles.tables import notes


def solve(text: str) -> Finding:
    """The text is a grid as `/dance` reads it. The verdict begins with whatever was left out of it."""
    supplied = reader.read(text)
    finding = examine.examine(supplied.grid, supplied.key)
    return replace(finding, verdict="\n".join([*notes.sentences(supplied.notes), finding.verdict]))


def generate(level: Level = "easy", seed: int | None = None) -> Grid:
    return generator.at_level(level, Random(seed))
