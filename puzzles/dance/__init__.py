"""Column Dance: keep some columns of a grid, so that every row has exactly one mark left.

Each part imports only from those above it in this list:

    rules/      Grids, the state of a game, moves and points. `grid` defines the terms.
    notation    Moves as people type them.
    solver/     Solving by search, and by reasoning as a person does.
    generator/  Making puzzles.
    formats/    Grids as files and pastes, and a member's own puzzle.
    view/       What a player sees.
    teach/      Hints, review, lesson and explanation.
    game        The `Puzzle` that joins them all.
"""

from dataclasses import replace
from random import Random

from puzzles.dance.formats import grid_text
from puzzles.dance.generator import grids
from puzzles.dance.rules.grid import Grid
from puzzles.dance.solver.verdict import Finding, examine
from puzzles.declarations import Level
from puzzles.tables import notes


def solve(text: str) -> Finding:
    """The text is a grid as `/dance` reads it. The verdict begins with whatever was left out of it."""
    supplied = grid_text.read(text)
    finding = examine(supplied.grid, supplied.key)
    return replace(finding, verdict="\n".join([*notes.sentences(supplied.notes), finding.verdict]))


def generate(level: Level = "easy", seed: int | None = None) -> Grid:
    return grids.at_level(level, Random(seed))
