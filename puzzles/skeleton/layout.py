"""Crossing a member's words in the smallest square that holds them.

Words are laid greedily. A layout is then improved by lifting a few of its words and laying them again.
"""

from collections import Counter, defaultdict
from itertools import count
from math import isqrt
from random import Random

from puzzles.skeleton.frame import Frame
from puzzles.skeleton.letters import BLOCK
from puzzles.skeleton.problem import members

_SIDES = (5, 7, 9, 11, 13, 15, 17, 19, 21, 24, 27, 31, 35, 41, 48, 56, 64)
_PHONE_SIDE = 15  # The largest grid that reads well on a phone.
_CHOICE = 8  # Placements that compete for each turn.
_LIFTED = 0.2  # The share of words taken off a layout to try for a better one.
_EFFORT = 120  # Words laid in one round of tries.
_RESTART_AFTER = 60  # Tries. A layout that still leaves words out by then is most likely a dead end.
_ACROSS = 1  # The step from a cell to the next one across. The step down is a layout's `width`.


class Layout:
    """Words crossed in a square.

    The cell in a row and column has the number `row * width + column`, and a set of cells is an integer
    with those bits. Shifting a set moves all its cells, so a word is tried everywhere at once.
    """

    def __init__(self, side: int) -> None:
        self.side = side
        self.width = side + 1  # A spare column keeps words from running round the edge.
        one_row = (1 << side) - 1
        self.room = sum(one_row << (row * self.width) for row in range(side))
        self.moves: list[tuple[str, int, int]] = []  # Each word, its first cell, and the step to its next.
        self.holding: dict[str, int] = defaultdict(int)  # The cells that hold each letter.
        self.covered = {_ACROSS: 0, self.width: 0}  # The cells of the words of each direction, by its step.
        self.taken = 0  # All cells with a letter.

    def words(self) -> list[str]:
        return [word for word, _start, _step in self.moves]

    def place(self, word: str, start: int, step: int) -> None:
        self.moves.append((word, start, step))
        for position, letter in enumerate(word):
            cell = 1 << (start + position * step)
            self.holding[letter] |= cell
            self.covered[step] |= cell
        self.taken |= self.covered[step]

    def starts(self, word: str, step: int) -> list[int]:
        """Where the word can start and make no stray run. Item n is the cells that give n crossings or more.

        This is the builder's inner loop. `cells >> (position * step)` is the set of starts from which
        that position of the word lands on one of the cells.
        """
        taken = self.taken
        sideways = self.width // step
        free = self.room & ~(taken | (taken << sideways) | (taken >> sideways))  # No letter in or beside it.
        crossable = taken ^ self.covered[step]  # Used only by a word of the other direction.
        touching_an_end = (taken << step) | (taken >> (len(word) * step))
        legal = self.room & ~touching_an_end
        for position, letter in enumerate(word):
            suits_letter = free | (self.holding[letter] & crossable)
            legal &= suits_letter >> (position * step)
            if not legal:
                return []

        at_least = [legal]
        for position in range(len(word)):
            crossing_here = legal & (taken >> (position * step))
            if crossing_here:  # Each of these starts moves up by one crossing.
                at_least.append(0)
                for crossings in range(len(at_least) - 1, 0, -1):
                    at_least[crossings] |= at_least[crossings - 1] & crossing_here
        return [cells for cells in at_least if cells]

    def would_cross(self, word: str, start: int, step: int) -> bool:
        """Whether the word fits just there, and crosses another."""
        starts = self.starts(word, step)
        return len(starts) > 1 and bool(starts[1] & (1 << start))

    def grid(self) -> Frame:
        """The letters, cropped to the smallest rectangle that holds them."""
        letters = {
            divmod(cell, self.width): letter
            for letter, cells in self.holding.items()
            for cell in members(cells)
        }
        used_rows, used_columns = zip(*letters)
        rows = range(min(used_rows), max(used_rows) + 1)
        columns = range(min(used_columns), max(used_columns) + 1)
        return tuple("".join(letters.get((row, column), BLOCK) for column in columns) for row in rows)

    def merit(self) -> int:
        """The letters placed, and three more for each crossing."""
        across, down = self.covered.values()
        return across.bit_count() + down.bit_count() + 3 * (across & down).bit_count()


def best_layouts(words: list[str], rng: Random) -> list[Layout]:
    """A few layouts that tie for most words, best first. The square grows until it holds them all."""
    tries = max(2, _EFFORT // max(len(words), 20))
    layouts: list[Layout] = []
    for side in _sides_to_try(words):
        layouts += _attempts(words, side, tries, rng)
        if any(len(layout.moves) == len(words) for layout in layouts):
            break
    layouts.sort(key=lambda layout: (len(layout.moves), -layout.side, layout.merit()), reverse=True)
    most_words = len(layouts[0].moves)
    by_shape = {layout.taken: layout for layout in layouts if len(layout.moves) == most_words}
    return list(by_shape.values())[:tries]


def _sides_to_try(words: list[str]) -> list[int]:
    """The sides that hold the longest word, and have about three cells for every two letters."""
    lengths = [len(word) for word in words]
    least = max(*lengths, isqrt(sum(lengths) * 3 // 2))
    return [side for side in _SIDES if side >= least] or [_SIDES[-1]]


def _attempts(words: list[str], side: int, tries: int, rng: Random) -> list[Layout]:
    """Layouts in a square of one size, each a variation on the best before it."""
    layouts = []
    best = Layout(side)
    fewest_missing = len(words)
    for attempt in count(1):
        layout = _vary(best, words, rng)
        layouts.append(layout)
        best = max(layout, best, key=lambda layout: (len(layout.moves) == len(words), layout.merit()))
        fewest_missing = min(fewest_missing, len(words) - len(layout.moves))
        if attempt > tries * _rounds_worth(side, fewest_missing):
            break
        if fewest_missing and attempt % _RESTART_AFTER == 0:
            best = Layout(side)
    return layouts


def _rounds_worth(side: int, missing: int) -> int:
    """A complete layout is worth polishing, and a near miss at a phone's size is worth most of all."""
    if not missing:
        return 6
    if side == _PHONE_SIDE:
        return 1 + 80 // missing**2
    return 1


def _vary(last: Layout, words: list[str], rng: Random) -> Layout:
    """Keep most of the last layout, then add the other words: first those it left out, and long ones."""
    layout = Layout(last.side)
    for word, start, step in last.moves:
        kept = rng.random() > _LIFTED
        if kept and (not layout.moves or layout.would_cross(word, start, step)):
            layout.place(word, start, step)

    urgent = set(words) - set(last.words())
    left = Counter(words) - Counter(layout.words())
    waiting = sorted(left.elements(), key=lambda word: (word not in urgent, rng.uniform(0, 4) - len(word)))
    if not layout.moves:
        _place_first(layout, waiting.pop(0), waiting, rng)
    _place_rest(layout, waiting, urgent, rng)
    return layout


def _place_first(layout: Layout, word: str, others: list[str], rng: Random) -> None:
    """Start on a row where another word, centred from top to bottom, would cross this one."""
    row = next(
        (layout.side - len(other)) // 2 + position
        for other in others
        for position, letter in enumerate(other)
        if letter in word
    )
    column = rng.randint(0, layout.side - len(word))
    layout.place(word, row * layout.width + column, _ACROSS)


def _place_rest(layout: Layout, waiting: list[str], urgent: set[str], rng: Random) -> None:
    """Each turn, place the best of the first few waiting words that can cross, until none can."""
    while True:
        offers: list[tuple[float, str, int, int]] = []  # A score, a word, its best starts and their step.
        stuck = set()
        for word in waiting:
            if len(offers) >= _CHOICE:
                break
            offers_before = len(offers)
            for step in layout.covered:
                starts = layout.starts(word, step)
                if len(starts) > 1:
                    # Crossings count most. Urgency is worth one, and length and chance break ties.
                    urgency = 1 if word in urgent else 0
                    score = len(starts) + urgency + len(word) / 8 + rng.random() / 4
                    offers.append((score, word, starts[-1], step))
            if len(offers) == offers_before:
                stuck.add(word)
        if not offers:
            return
        _score, word, cells, step = max(offers)
        layout.place(word, rng.choice(list(members(cells))), step)
        waiting.sort(key=stuck.__contains__)  # Stuck words go last, to wait for new letters.
        waiting.remove(word)
