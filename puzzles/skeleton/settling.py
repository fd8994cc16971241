"""The fewest given letters that leave a solved grid as the only fill of its words.

A rival is any other fill, known here by the cells in which it differs from the solution. Giving the letter
in one of those cells rules it out. So the search takes the fewest cells that rule out the rivals met so far,
asks the solver for a rival that is left, and repeats. When none is left, no fewer letters could do.

That can take too long on a large or loose grid. The fallback gives letters until no guess is needed, and
takes back as many as it has time to check. Either way, the result has exactly one fill.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from time import process_time

from puzzles.skeleton.examine import two_fills
from puzzles.skeleton.frame import Cell, Frame, open_cells, slots_of, with_letters
from puzzles.skeleton.letters import OPEN
from puzzles.skeleton.problem import Problem, WordIndex
from puzzles.skeleton.solver import OutOfPatience, narrow

SECONDS = 3.0
"""The processor time for the search and the fallback together. Each has half."""

_CHECKS_AT_LEAST = 10  # One letter that is slow to check must not use up all of the fallback's time.

Cells = frozenset[Cell]
Timer = Callable[[], bool]  # Whether the time is up.


def letters_to_give(
    frame: Frame, words: Sequence[str], solution: Frame, seconds: float = SECONDS
) -> dict[Cell, str]:
    """The letters to add to the frame, in reading order. `solution` must be a fill of it."""
    strays = _stray_cells(frame)
    search = _Search(with_letters(frame, _letters(solution, strays)), words, solution)
    try:
        cells = search.fewest(_timer(seconds / 2))
    except OutOfPatience:
        cells = search.thinned(search.enough(), seconds / 2)
    return _letters(solution, strays | cells)


def _timer(seconds: float) -> Timer:
    deadline = process_time() + seconds
    return lambda: process_time() >= deadline


def _letters(solution: Frame, cells: Cells) -> dict[Cell, str]:
    return {(row, column): solution[row][column] for row, column in sorted(cells)}


def _stray_cells(frame: Frame) -> Cells:
    """No word fills a cell that is outside every slot, so it has to be given."""
    blank = {(row, column) for row, column in open_cells(frame) if frame[row][column] == OPEN}
    return frozenset(blank.difference(*(slot.cells for slot in slots_of(frame).values())))


class _Search:
    def __init__(self, frame: Frame, words: Sequence[str], solution: Frame) -> None:
        self._frame = frame
        self._words = words
        self._solution = solution

    def fewest(self, is_late: Timer) -> Cells:
        rivals: list[Cells] = []
        given: Cells = frozenset()
        while found := self._rivals(given, is_late):
            rivals += found
            most = len(given)  # More rivals never need fewer cells.
            while (cells := _ruling_out(rivals, most, is_late)) is None:
                most += 1
            given = cells
        return given

    def enough(self) -> list[Cell]:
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
                narrow(problem, options, {number})
        return given

    def thinned(self, enough: list[Cell], seconds: float) -> Cells:
        """Take back each letter that proves not to be needed."""
        given = frozenset(enough)
        is_late = _timer(seconds)
        for cell in enough:
            if is_late():
                break
            with suppress(OutOfPatience):
                if not self._rivals(given - {cell}, _timer(seconds / _CHECKS_AT_LEAST)):
                    given -= {cell}
        return given

    def _rivals(self, given: Cells, is_late: Timer) -> list[Cells]:
        """One or two of the rivals that these letters leave, if they leave any."""
        frame = with_letters(self._frame, _letters(self._solution, given))
        found = two_fills(frame, self._words, is_late)
        return [self._differences(fill) for fill in found if fill != self._solution]

    def _differences(self, fill: Frame) -> Cells:
        return frozenset(
            (row, column)
            for row, column in open_cells(fill)
            if fill[row][column] != self._solution[row][column]
        )


def _ruling_out(rivals: list[Cells], most: int, is_late: Timer) -> Cells | None:
    """Up to `most` cells, with one in every rival. None if it takes more."""
    if not rivals:
        return frozenset()
    if is_late():
        raise OutOfPatience
    if _count_apart(rivals) > most:
        return None
    choices = {
        cell: [rival for rival in rivals if cell not in rival] for cell in sorted(min(rivals, key=len))
    }
    for cell in sorted(
        choices, key=lambda cell: len(choices[cell])
    ):  # The cell that leaves fewest goes first.
        others = _ruling_out(choices[cell], most - 1, is_late)
        if others is not None:
            return others | {cell}
    return None


def _count_apart(rivals: list[Cells]) -> int:
    """Count some rivals that share no cell. Each of them needs a letter of its own."""
    count = 0
    taken: set[Cell] = set()
    for rival in sorted(rivals, key=len):
        if taken.isdisjoint(rival):
            count += 1
            taken |= rival
    return count
