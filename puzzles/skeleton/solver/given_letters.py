"""The fewest given letters that leave a solved grid as the only fill of its words.

A rival is any other fill, known here by the cells in which it differs from the solution. Giving the letter
in one of those cells rules it out. So the search takes the fewest cells that rule out the rivals met so far,
asks the solver for a rival that is left, and repeats. When none is left, no fewer letters could do.

That can take too long on a large or loose grid. The fallback gives letters until no guess is needed, and
takes back as many as it can afford to check. Either way, the result has exactly one fill.

Work is counted and not timed, so a file gives the same puzzle on every machine.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from puzzles.skeleton.rules.frame import Cell, Frame, open_cells, with_letters
from puzzles.skeleton.solver.problem import Problem, WordIndex
from puzzles.skeleton.solver.search import SearchLimitReached, narrow
from puzzles.skeleton.solver.verdict import two_fills

EFFORT = 4_000_000
"""The work allowed: half for the search, and half for the fallback. A unit is a look at one cell."""

_LOOKS_TO_START_THE_SOLVER = 20  # At each cell.
_SHARE_OF_ONE_CHECK = 0.05  # One letter that is slow to check must not use up all of the fallback's work.

Cells = frozenset[Cell]


def letters_to_give(
    frame: Frame, words: Sequence[str], solution: Frame, effort: float = EFFORT
) -> dict[Cell, str]:
    """The letters to add to the frame, in reading order. `solution` must be a fill of it."""
    search = _Search(frame, words, solution)
    try:
        cells = search.fewest(_Budget(effort / 2))
    except SearchLimitReached:
        budget = _Budget(effort / 2)
        cells = search.without_needless(search.enough(budget), budget, most_each=effort * _SHARE_OF_ONE_CHECK)
    return _letters(solution, cells)


@dataclass
class _Budget:
    left: float

    def spend(self, work: float) -> None:
        self.left -= work
        if self.left < 0:
            raise SearchLimitReached


def _letters(solution: Frame, cells: Cells) -> dict[Cell, str]:
    return {(row, column): solution[row][column] for row, column in sorted(cells)}


class _Search:
    def __init__(self, frame: Frame, words: Sequence[str], solution: Frame) -> None:
        self._frame = frame
        self._words = words
        self._solution = solution
        self._cell_count = len(open_cells(frame))

    def fewest(self, budget: _Budget) -> Cells:
        rivals: list[Cells] = []
        given: Cells = frozenset()
        while found := self._rivals(given, budget):
            rivals += found
            most = len(given)  # More rivals never need fewer cells.
            while (cells := _cells_ruling_out(rivals, most, budget)) is None:
                most += 1
            given = cells
        return given

    def enough(self, budget: _Budget) -> list[Cell]:
        """Give one letter after another, until striking out words decides every slot."""
        index = WordIndex(self._words)
        problem = Problem(self._frame, index)
        options = list(problem.options)
        narrow(problem, options, set(range(len(options))))
        given = []
        for number, slot in enumerate(problem.slots):
            word = slot.read(self._solution)
            agreeing = {cell: index.having[len(word), at][word[at]] for at, cell in enumerate(slot.cells)}
            while options[number].bit_count() > 1:
                _words_left, cell = min(
                    ((options[number] & bits).bit_count(), cell) for cell, bits in agreeing.items()
                )
                given.append(cell)
                options[number] &= agreeing[cell]
                with suppress(SearchLimitReached):  # This only saves letters in later slots.
                    budget.spend(self._cell_count)
                    narrow(problem, options, {number})
        return given

    def without_needless(self, enough: list[Cell], budget: _Budget, most_each: float) -> Cells:
        """Take back each letter that proves not to be needed."""
        given = frozenset(enough)
        for cell in enough:
            share = min(most_each, budget.left)
            for_this_letter = _Budget(share)
            with suppress(SearchLimitReached):
                if not self._rivals(given - {cell}, for_this_letter):
                    given -= {cell}
            budget.left -= share - for_this_letter.left
        return given

    def _rivals(self, given: Cells, budget: _Budget) -> list[Cells]:
        """One or two of the rivals that these letters leave, if they leave any."""
        budget.spend(self._cell_count * _LOOKS_TO_START_THE_SOLVER)
        frame = with_letters(self._frame, _letters(self._solution, given))
        found = two_fills(frame, self._words, before_guess=lambda: budget.spend(self._cell_count))
        return [self._differences(fill) for fill in found if fill != self._solution]

    def _differences(self, fill: Frame) -> Cells:
        return frozenset(
            (row, column)
            for row, column in open_cells(fill)
            if fill[row][column] != self._solution[row][column]
        )


def _cells_ruling_out(rivals: list[Cells], most: int, budget: _Budget) -> Cells | None:
    """Up to `most` cells, with one in every rival. None if it takes more."""
    if not rivals:
        return frozenset()
    budget.spend(sum(map(len, rivals)))
    if _count_disjoint(rivals) > most:
        return None
    smallest = min(rivals, key=len)
    left_by = {cell: [rival for rival in rivals if cell not in rival] for cell in sorted(smallest)}
    for cell in sorted(left_by, key=lambda cell: len(left_by[cell])):
        others = _cells_ruling_out(left_by[cell], most - 1, budget)
        if others is not None:
            return others | {cell}
    return None


def _count_disjoint(rivals: list[Cells]) -> int:
    """Count some rivals that share no cell. Each of them needs a letter of its own."""
    count = 0
    taken: set[Cell] = set()
    for rival in sorted(rivals, key=len):
        if taken.isdisjoint(rival):
            count += 1
            taken |= rival
    return count
