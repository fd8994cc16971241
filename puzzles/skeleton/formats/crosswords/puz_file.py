"""Reading Across Lite's `.puz`. It has no given letters: its second grid is a solver's progress."""

import puz

from puzzles.errors import Illegal
from puzzles.i18n import _
from puzzles.skeleton.formats.crosswords.grid import check_sides, crossword_of, damaged, no_answers, rebus
from puzzles.skeleton.formats.parsed import ParsedPuzzle

_HEADER_SIZE = 52
# Four low bytes, then four high: of the header, solution, progress and text.
_MASKED_CHECKSUMS = slice(16, 24)
_OF_THE_HEADER, _OF_THE_SOLUTION = 0, 1


def read(data: bytes) -> ParsedPuzzle:
    puzzle = _load(data)
    check_sides(puzzle.height, puzzle.width)
    if puzzle.solution_state == puz.SolutionState.NotProvided:
        raise no_answers()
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
    puzzle = puz.Puzzle()
    try:
        puzzle.load(data)
    except puz.PuzzleFormatError as error:
        # The library compares checksums last, so by then it has read everything.
        if "checksum" not in str(error):
            raise damaged("puz") from None
    except ValueError:
        raise damaged("puz") from None
    body = data[len(puzzle.preamble) :]
    if _is_cut_short(puzzle, body) or _has_a_changed_solution(puzzle, body):
        raise damaged("puz")
    return puzzle


def _is_cut_short(puzzle: puz.Puzzle, body: bytes) -> bool:
    """The two grids are followed by a title, an author, a copyright and the clues, each ending in a zero."""
    cells = puzzle.width * puzzle.height
    texts = body[_HEADER_SIZE + 2 * cells :]
    return not cells or len(puzzle.solution) != cells or texts.count(0) < 3 + len(puzzle.clues)


def _has_a_changed_solution(puzzle: puz.Puzzle, body: bytes) -> bool:
    """Some programs save progress and leave the checksums stale, and some write none. Neither is damage."""
    stored = body[_MASKED_CHECKSUMS]
    right = puzzle.magic_cksum().to_bytes(len(stored), "little")

    def is_right(part: int) -> bool:
        return bool(stored[part::4] == right[part::4])

    return is_right(_OF_THE_HEADER) and not is_right(_OF_THE_SOLUTION)
