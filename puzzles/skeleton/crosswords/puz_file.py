"""Reading Across Lite's `.puz`. It has no given letters: its second grid is a solver's progress."""

import puz

from puzzles.errors import Illegal
from puzzles.i18n import _
from puzzles.skeleton.crosswords.grid import check_sides, crossword_of, damaged, no_solution, rebus
from puzzles.skeleton.reader import Understood


def read(data: bytes) -> Understood:
    puzzle = _load(data)
    check_sides(puzzle.height, puzzle.width)
    if puzzle.solution_state == puz.SolutionState.NotProvided:
        raise no_solution()
    if puzzle.is_solution_locked():
        raise Illegal(
            _(
                "That `.puz` file's solution is locked. Unlock it in your crossword program, and save it again."
            )
        )
    for index, is_rebus in enumerate(puzzle.extensions.get(puz.Extensions.Rebus, b"")):
        if is_rebus:
            raise rebus(divmod(index, puzzle.width))
    cells = [None if puz.is_blacksquare(mark) else mark for mark in puzzle.solution]
    rows = [cells[start : start + puzzle.width] for start in range(0, len(cells), puzzle.width)]
    return crossword_of(rows, givens={})


def _load(data: bytes) -> puz.Puzzle:
    try:
        puzzle = puz.load(data)
    except (puz.PuzzleFormatError, ValueError):
        raise damaged("puz") from None
    if not puzzle.solution or len(puzzle.solution) != puzzle.width * puzzle.height:
        raise damaged("puz")
    return puzzle
