"""A grid from a member's own words: cross them in the smallest square that holds them, then prove it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count, islice
from math import isqrt
from random import Random

from puzzles.errors import Illegal
from puzzles.i18n import _
from puzzles.skeleton.frame import Cell, Frame
from puzzles.skeleton.letters import BLOCK, OPEN, in_list_order
from puzzles.skeleton.problem import Problem, WordIndex, members
from puzzles.skeleton.solver import OutOfPatience, fills, narrow

_SIDES = (5, 7, 9, 11, 13, 15, 17, 19, 21, 24, 27, 31, 35, 41, 48, 56, 64)
_CHOICE = 8  # Placements that compete for each turn.
_LIFTED = 0.2  # The share of words taken off a layout to try for a better one.
_LAYOUT_EFFORT = 120  # Words laid in one round of tries.
_PROOF_EFFORT = 6000  # Guesses times words in one proof, and proofs times words in taking letters back.

_Move = tuple[str, int, int]  # A word, its first cell, and the step to its next: 1 across, a row down.


@dataclass(frozen=True)
class Built:
    frame: Frame
    words: tuple[str, ...]
    solution: Frame
    unused: tuple[str, ...]


def build(words: Sequence[str], rng: Random) -> Built:
    """A connected puzzle with one fill, from as many of the folded words as will cross."""
    if len(words) < 2:
        raise Illegal(_("A grid needs at least two words."))
    group = _largest_group(words)
    if len(group) < 2:
        raise Illegal(_("No two of those words share a letter, so none of them can cross."))
    puzzles = []
    for board in _best_boards(group, rng):
        solution, used = board.grid(), in_list_order([move[0] for move in board.moves])
        given = _letters_to_give(solution, used)
        unused = in_list_order(list((Counter(words) - Counter(used)).elements()))
        puzzles.append((len(given), Built(_showing(solution, given), used, solution, unused)))
        if not given:
            break
    return min(puzzles, key=lambda puzzle: puzzle[0])[1]


def _largest_group(words: Sequence[str]) -> list[str]:
    """The most words that are linked by shared letters. No others could join their grid."""
    alphabets: list[set[str]] = []
    for letters in map(set, words):
        linked = letters.union(*(other for other in alphabets if other & letters))
        alphabets = [other for other in alphabets if not other & letters] + [linked]
    return max(([word for word in words if word[0] in letters] for letters in alphabets), key=len)


class _Board:
    """Crossed words. A set of cells is an integer's bits, so a word is tried everywhere at once."""

    def __init__(self, side: int) -> None:
        self.side, self.width = side, side + 1  # A spare column keeps words from running round the edge.
        self.room = sum((1 << side) - 1 << row * self.width for row in range(side))
        self.moves: list[_Move] = []
        self.holding: dict[str, int] = defaultdict(int)
        self.taken, self.covered = 0, {1: 0, self.width: 0}  # All cells, and those of each direction.

    def place(self, word: str, start: int, step: int) -> None:
        self.moves.append((word, start, step))
        for position, letter in enumerate(word):
            self.holding[letter] |= (cell := 1 << start + position * step)
            self.covered[step] |= cell
        self.taken |= self.covered[step]

    def starts(self, word: str, step: int) -> list[int]:
        """Where the word can start and make no stray run. Item n: the cells that give n crossings or more."""
        taken, aside = self.taken, self.width // step
        free = self.room & ~(taken | taken << aside | taken >> aside)
        crossable = taken ^ self.covered[step]
        legal = self.room & ~(taken << step | taken >> len(word) * step)
        for position, letter in enumerate(word):
            if not (legal := legal & (free | self.holding[letter] & crossable) >> position * step):
                return []
        at_least = [legal]
        for position in range(len(word)):
            if crossing := legal & taken >> position * step:
                at_least = [legal, *[a | b & crossing for a, b in zip([*at_least[1:], 0], at_least)]]
        return [cells for cells in at_least if cells]

    def grid(self) -> Frame:
        letters = {divmod(i, self.width): x for x, cells in self.holding.items() for i in members(cells)}
        rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*letters))
        return tuple("".join(letters.get((r, c), BLOCK) for c in columns) for r in rows)

    def merit(self) -> int:
        """The letters placed, and three more for each crossing."""
        across, down = self.covered.values()
        return across.bit_count() + down.bit_count() + 3 * (across & down).bit_count()


def _lay(words: list[str], last: _Board, rng: Random) -> _Board:
    """Keep most of the last layout, then add words: those it left out, long ones, those that cross most."""
    board, side, urgent = _Board(last.side), last.side, set(words) - {move[0] for move in last.moves}
    for word, start, step in (move for move in last.moves if rng.random() > _LIFTED):
        if not board.moves or any(cells >> start & 1 for cells in board.starts(word, step)[1:2]):
            board.place(word, start, step)
    left = Counter(words) - Counter(move[0] for move in board.moves)
    waiting = sorted(left.elements(), key=lambda word: (word not in urgent, rng.uniform(0, 4) - len(word)))
    if not board.moves:  # Start on a row where another word has room to cross.
        word = waiting.pop(0)
        rows = (i + (side - len(other)) // 2 for other in waiting for i, x in enumerate(other) if x in word)
        board.place(word, next(rows) * board.width + rng.randint(0, side - len(word)), 1)
    while True:
        offers: list[tuple[float, str, int, int]] = []
        tried = 0
        while tried < len(waiting) and len(offers) < _CHOICE:
            word, tried = waiting[tried], tried + 1
            for step in board.covered:
                if len(starts := board.starts(word, step)) > 1:
                    score = len(starts) + (word in urgent) + len(word) / 8 + rng.random() / 4
                    offers.append((score, word, starts[-1], step))
        if not offers:
            return board
        _score, word, cells, step = max(offers)
        board.place(word, rng.choice(list(members(cells))), step)
        stuck = set(waiting[:tried]) - {offer[1] for offer in offers}
        waiting.sort(key=stuck.__contains__)  # They go last, to wait for new letters.
        waiting.remove(word)


def _best_boards(words: list[str], rng: Random) -> list[_Board]:
    """A few layouts that tie for most words, best first. The square grows until it holds them all."""
    tries = max(2, _LAYOUT_EFFORT // max(len(words), 20))
    least = max(*map(len, words), isqrt(sum(map(len, words)) * 3 // 2))
    boards: list[_Board] = []
    for side in [side for side in _SIDES if side >= least] or _SIDES[-1:]:
        best, missing = _Board(side), len(words)
        for attempt in count(1):
            boards.append(board := _lay(words, best, rng))
            best = max(board, best, key=lambda board: (len(board.moves) == len(words), board.merit()))
            missing = min(missing, len(words) - len(board.moves))
            # A complete layout is worth polishing, and a near miss at a phone's size is worth most of all.
            if attempt > tries * (6 if not missing else 1 + 80 // missing**2 * (side == 15)):
                break
            if missing and attempt % 60 == 0:
                best = _Board(side)  # A dead end, most likely: start again.
        if not missing:
            break
    boards.sort(key=lambda board: (len(board.moves), -board.side, board.merit()), reverse=True)
    most = [board for board in boards if len(board.moves) == len(boards[0].moves)]
    return list({board.taken: board for board in most}.values())[:tries]


def _showing(solution: Frame, given: Sequence[Cell]) -> Frame:
    rows = [[BLOCK if mark == BLOCK else OPEN for mark in row] for row in solution]
    for row, column in given:
        rows[row][column] = solution[row][column]
    return tuple("".join(row) for row in rows)


def _letters_to_give(solution: Frame, words: tuple[str, ...]) -> list[Cell]:
    """Cells that leave one fill. None is spare, unless the grid is too big to try without each."""
    effort = _PROOF_EFFORT // len(words)

    def settles(given: Sequence[Cell]) -> bool:
        with suppress(OutOfPatience):
            return fills(_showing(solution, given), words, patience=effort) == [solution]
        return False

    if settles([]):
        return []
    given = list(_telling_cells(solution, words))
    for cell in given[: effort // 2]:
        if settles(fewer := [other for other in given if other != cell]):
            given = fewer
    assert settles(given)
    return given


def _telling_cells(solution: Frame, words: tuple[str, ...]) -> Iterator[Cell]:
    """Give the letter that rules out most of its slot's words, until the rest follows without a guess."""
    problem = Problem(_showing(solution, []), WordIndex(words))
    options, changed = list(problem.options), set(range(len(words)))
    while narrow(problem, options, changed):
        cells = (
            (problem.index.having[len(slot.cells), position][solution[r][c]] & options[this], this, (r, c))
            for this, slot in enumerate(problem.slots)
            if options[this].bit_count() > 1
            for position, (r, c) in enumerate(slot.cells)
        )
        if not (choices := list(islice(cells, 400))):  # On a big grid, work down from the top.
            return
        kept, this, cell = min(choices, key=lambda it: it[0].bit_count() / options[it[1]].bit_count())
        options[this], changed = kept, {this}
        yield cell
