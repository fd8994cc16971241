"""A puzzle from a member's own words: lay them out, then give letters until only one fill is left."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random

from puzzles.errors import Illegal
from puzzles.i18n import _
from puzzles.skeleton.generator.word_list.search import PHONE_SIDE, best_layouts
from puzzles.skeleton.rules.frame import BLOCK, OPEN, Cell, Frame, in_list_order
from puzzles.skeleton.solver.problem import Problem, WordIndex
from puzzles.skeleton.solver.search import SearchLimitReached, fills, narrow

_PROOF_EFFORT = 6000  # Divided by the number of words, this is how many guesses one proof may take.
_CELLS_COMPARED = 400  # For each letter to give. On a big grid, this works down from the top.


@dataclass(frozen=True)
class BuiltPuzzle:
    frame: Frame
    words: tuple[str, ...]
    solution: Frame
    unused: tuple[str, ...]


def build(words: Sequence[str], rng: Random, aim: int = PHONE_SIDE) -> BuiltPuzzle:
    """A connected puzzle with one fill, from as many of the words as will cross.

    `aim` is the side of grid that is worth most effort to fit.
    """
    if len(words) < 2:
        raise Illegal(_("A grid needs at least two words."))
    group = _largest_group(words)
    if len(group) < 2:
        raise Illegal(_("No two of those words share a letter, so none of them can cross."))

    letters_given: dict[BuiltPuzzle, int] = {}
    for layout in best_layouts(group, rng, aim):
        solution = layout.grid()
        used = in_list_order(layout.words())
        left_out = Counter(words) - Counter(used)
        given = _letters_to_give(solution, used)
        puzzle = BuiltPuzzle(
            frame=_frame_with(solution, given),
            words=used,
            solution=solution,
            unused=in_list_order(list(left_out.elements())),
        )
        if not given:
            return puzzle
        letters_given[puzzle] = len(given)
    return min(letters_given, key=lambda puzzle: letters_given[puzzle])


def _largest_group(words: Sequence[str]) -> list[str]:
    """The most words that are linked by shared letters. No others could join their grid."""
    alphabets: list[set[str]] = []  # The letters of each group so far. No two groups share one.
    for word in words:
        letters = set(word)
        touched = [alphabet for alphabet in alphabets if alphabet & letters]
        alphabets = [alphabet for alphabet in alphabets if not alphabet & letters]
        alphabets.append(letters.union(*touched))
    groups = [[word for word in words if word[0] in alphabet] for alphabet in alphabets]
    return max(groups, key=len)


def _frame_with(solution: Frame, given: Sequence[Cell]) -> Frame:
    """The solution's frame, empty but for the letters in the given cells."""
    rows = [[BLOCK if mark == BLOCK else OPEN for mark in row] for row in solution]
    for row, column in given:
        rows[row][column] = solution[row][column]
    return tuple("".join(row) for row in rows)


def _letters_to_give(solution: Frame, words: tuple[str, ...]) -> list[Cell]:
    """Cells whose letters leave one fill. Each is needed, unless the grid is too big to check them all."""
    most_guesses = _PROOF_EFFORT // len(words)

    def leaves_one_fill(given: Sequence[Cell]) -> bool:
        try:
            return fills(_frame_with(solution, given), words, most_guesses=most_guesses) == [solution]
        except SearchLimitReached:
            return False

    if leaves_one_fill([]):
        return []
    given = list(_most_useful_cells(solution, words))
    # A later letter can make an earlier one needless, so try taking each back. Each try costs a proof.
    for cell in given[: most_guesses // 2]:
        fewer = [other for other in given if other != cell]
        if leaves_one_fill(fewer):
            given = fewer
    assert leaves_one_fill(given)
    return given


def _most_useful_cells(solution: Frame, words: tuple[str, ...]) -> Iterator[Cell]:
    """Give the letter that rules out most of its slot's words, until the rest follows without a guess."""
    problem = Problem(_frame_with(solution, []), WordIndex(words))
    options = list(problem.options)

    def share_kept(clue: tuple[Cell, int, int]) -> float:
        _cell, slot, kept = clue
        return kept.bit_count() / options[slot].bit_count()

    changed = set(range(len(words)))
    while narrow(problem, options, changed):
        clues = list(islice(_clues(problem, options, solution), _CELLS_COMPARED))
        if not clues:
            return
        cell, slot, kept = min(clues, key=share_kept)
        options[slot] = kept
        changed = {slot}
        yield cell


def _clues(problem: Problem, options: list[int], solution: Frame) -> Iterator[tuple[Cell, int, int]]:
    """Each cell of each undecided slot, that slot, and the words it keeps if the cell's letter is given."""
    for slot, bits in enumerate(options):
        if bits.bit_count() > 1:
            cells = problem.slots[slot].cells
            for position, (row, column) in enumerate(cells):
                by_letter = problem.index.having[len(cells), position]
                yield (row, column), slot, bits & by_letter[solution[row][column]]
