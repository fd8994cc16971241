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
from puzzles.skeleton.frame import Cell, Frame, open_cells, with_letters
from puzzles.skeleton.problem import Problem, WordIndex
from puzzles.skeleton.solver import OutOfPatience, narrow

SECONDS = 3.0
"""The processor time that settling may take: half for the search, and half for the fallback."""

_SHARE_OF_ONE_CHECK = 0.05  # One letter that is slow to check must not use up all of the fallback's time.

Cells = frozenset[Cell]
Timer = Callable[[], bool]  # Whether the time is up.


def letters_to_give(
    frame: Frame, words: Sequence[str], solution: Frame, seconds: float = SECONDS
) -> dict[Cell, str]:
    """The letters to add to the frame, in reading order. `solution` must be a fill of it."""
    search = _Search(frame, words, solution)
    try:
        cells = search.fewest(_timer(seconds / 2))
    except OutOfPatience:
        is_late = _timer(seconds / 2)
        cells = search.thinned(search.enough(is_late), is_late, seconds_each=seconds * _SHARE_OF_ONE_CHECK)
    return _letters(solution, cells)


def _timer(seconds: float) -> Timer:
    deadline = process_time() + seconds
    return lambda: process_time() >= deadline


def _letters(solution: Frame, cells: Cells) -> dict[Cell, str]:
    return {(row, column): solution[row][column] for row, column in sorted(cells)}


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

    def enough(self, is_late: Timer) -> list[Cell]:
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
                if not is_late():  # This only saves letters in later slots.
                    narrow(problem, options, {number})
        return given

    def thinned(self, enough: list[Cell], is_late: Timer, seconds_each: float) -> Cells:
        """Take back each letter that proves not to be needed."""
        given = frozenset(enough)
        for cell in enough:
            if is_late():
                break
            with suppress(OutOfPatience):
                if not self._rivals(given - {cell}, _timer(seconds_each)):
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
    smallest = min(rivals, key=len)
    left_by = {cell: [rival for rival in rivals if cell not in rival] for cell in sorted(smallest)}
    for cell in sorted(left_by, key=lambda cell: len(left_by[cell])):
        others = _ruling_out(left_by[cell], most - 1, is_late)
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
