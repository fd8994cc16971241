"""A square in which words are crossed, kept so that a word is tried everywhere at once.

The square is held twice: as it is, and below that with across and down exchanged. So every word runs along a
row, which is its lane. The cell in a row and column has the number `row * width + column`, and a set of cells
is an integer with those bits. `cells >> n` is then the starts from which a word's letter n lands on the cells.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

from puzzles.skeleton.rules.frame import BLOCK, Frame


class Square:
    """The cells of both copies. A spare row and column keep words from running over an edge."""

    def __init__(self, side: int) -> None:
        self.side = side
        self.width = width = side + 1
        self.twin: dict[int, int] = {}  # The same cell in the other copy.
        for row in range(side):
            for column in range(side):
                cell = row * width + column
                turned = (width + column) * width + row
                self.twin[cell] = turned
                self.twin[turned] = cell
        self.room = sum(1 << cell for cell in self.twin)
        self._rows = [(1 << length) - 1 for length in range(width)]
        self._columns = [sum(1 << (row * width) for row in range(length)) for length in range(width)]

    def cells(self, start: int, length: int) -> int:
        """The cells of a word, in both copies."""
        return self._rows[length] << start | self._columns[length] << self.twin[start]

    def with_sides(self, cells: int) -> int:
        """These cells, and those beside them in the next lanes."""
        return cells | cells << self.width | cells >> self.width


square_of = cache(Square)


class Layout:
    """Words crossed in a square."""

    def __init__(self, side: int) -> None:
        self.square = square_of(side)
        self.moves: list[tuple[str, int]] = []  # Each word and its first cell.
        self.taken = 0  # The cells with a letter.
        self.free = self.square.room  # The cells with no letter in or beside them.
        self._crossable: dict[str, int] = defaultdict(int)  # For each letter, where a new word may cross it.

    def words(self) -> list[str]:
        return [word for word, _start in self.moves]

    def place(self, word: str, start: int) -> None:
        square = self.square
        for cell, letter in enumerate(word, start):
            is_crossing = self.taken >> cell & 1
            # A crossing uses up its letter. A new letter can be crossed from the other copy.
            self._crossable[letter] ^= 1 << (cell if is_crossing else square.twin[cell])
        cells = square.cells(start, len(word))
        self.moves.append((word, start))
        self.taken |= cells
        self.free &= ~square.with_sides(cells)

    def can_return(self, word: str, start: int) -> bool:
        """Whether a word of the layout that this is part of crosses a word here, and lies beside none."""
        lane = ((1 << len(word)) - 1) << start
        return bool(lane & self.taken) and not lane & ~(self.taken | self.free)

    def openings(self, words: Sequence[str]) -> Iterator[tuple[str, int, bool]]:
        """Each word, the starts from which it crosses best (0 if none), and whether it crosses twice there.

        This is the builder's inner loop. What depends only on a word's length is worked out once.
        """
        free, crossable = self.free, self._crossable
        by_length = self._starts_by_length(max(map(len, words)))
        for word in words:
            starts, crossing_twice = by_length[len(word)]
            for position, letter in enumerate(word):
                starts &= (free | crossable[letter]) >> position
                if not starts:
                    break
            best = starts & crossing_twice
            yield word, best or starts, bool(best)

    def _starts_by_length(self, longest: int) -> list[tuple[int, int]]:
        """For each length, the starts that meet a letter and have clear ends, and those that meet two."""
        clear_before = ~(self.taken << 1)
        once = twice = 0
        found = []
        for length in range(longest + 1):
            just_after = self.taken >> length
            found.append((once & clear_before & ~just_after, twice))
            twice |= once & just_after
            once |= just_after
        return found

    def room_lost(self, start: int, length: int) -> int:
        """How many free cells a word would use up or lie beside."""
        return (self.free & self.square.with_sides(self.square.cells(start, length))).bit_count()

    def letters(self) -> int:
        return sum(len(word) for word, _start in self.moves)

    def crossings(self) -> int:
        return self.letters() - self.taken.bit_count() // 2

    def grid(self) -> Frame:
        """The letters, cropped to the smallest rectangle that holds them."""
        square = self.square
        letters = {
            divmod(min(cell, square.twin[cell]), square.width): letter
            for word, start in self.moves
            for cell, letter in enumerate(word, start)
        }
        used_rows, used_columns = zip(*letters)
        rows = range(min(used_rows), max(used_rows) + 1)
        columns = range(min(used_columns), max(used_columns) + 1)
        return tuple("".join(letters.get((row, column), BLOCK) for column in columns) for row in rows)
