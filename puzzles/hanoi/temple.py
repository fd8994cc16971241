"""The legend's tower of 64 disks. Its position and its next move follow from the count of moves alone."""

from itertools import permutations
from math import log

from puzzles.canvas import WIDTH, Canvas, Colour
from puzzles.contract import Relay
from puzzles.controls import Rows
from puzzles.errors import Illegal, Refusal, Unreadable
from puzzles.hanoi.notation import arrow, read_steps
from puzzles.hanoi.rules.tower import Tower, check_step, fits, stack
from puzzles.hanoi.solver.recursion import spare_peg
from puzzles.hanoi.view.controls import step_buttons
from puzzles.hanoi.view.picture import disk_colour
from puzzles.i18n import _, comma, paragraph

_NUMBERED = 5  # So many disks at the top of each peg are drawn thick enough to number: all that a monk needs.
_FLOOR = 440
_LONGEST_MOVE = 200  # Characters.


def _one_at_a_time(how_to_type: str) -> Illegal:
    return Illegal(paragraph(_("A monk makes one move at a time."), how_to_type))


def position_after(moves: int, disks: int) -> str:
    """The position after so many moves of the shortest solution.

    A tower moves in two halves, and its largest disk moves between them. So the count's highest binary digit
    says whether that disk has moved, and the lower digits say the same of the smaller tower.
    """
    source, target = "A", "C"
    largest_first = []
    for index in reversed(range(disks)):
        spare = spare_peg(source, target)
        has_moved = (moves >> index) & 1
        if has_moved:
            largest_first.append(target)
            source = spare  # The smaller tower is on its way from the spare peg, to lie on this disk again.
        else:
            largest_first.append(source)
            target = spare  # The smaller tower is still on its way to the spare peg.
    return "".join(reversed(largest_first))


class Temple(Relay):
    def __init__(self, disks: int = 64) -> None:
        self.tower = Tower(start="A" * disks, goal="C" * disks)
        self.length = 2**disks - 1

    def _position(self, moves: int) -> str:
        return position_after(moves, self.tower.disks)

    def is_next(self, moves: int, text: str) -> bool:
        if len(text) > _LONGEST_MOVE:
            raise _one_at_a_time(self.how_to_type(moves))
        position = self._position(moves)
        try:
            steps = read_steps(text, self.tower.pegs, position)
        except Unreadable as error:
            raise Unreadable(f"{error} {self.how_to_type(moves)}") from error
        except Refusal as error:  # Its own words are about `/move`, and have an example.
            raise type(error)(self.how_to_type(moves)) from error
        if len(steps) > 1:
            raise _one_at_a_time(self.how_to_type(moves))
        check_step(self.tower, position, steps[0])
        return steps[0] == _step_between(position, self._position(moves + 1))

    def rules(self) -> str:
        return _("Find the next move on the shortest way to C, never onto a smaller disk.")

    def how_to_type(self, moves: int) -> str:
        """It names every legal move, since a lone example would either be the answer or cost a turn."""
        position = self._position(moves)
        steps = [source + target for source, target in permutations(self.tower.letters, 2)]
        legal = comma().join(arrow(step) for step in steps if fits(position, step))
        return _("Type `/temple` and two pegs, from and then to. The legal moves are {moves}.", moves=legal)

    def controls(self, moves: int, verb: str) -> Rows:
        return step_buttons(self.tower, self._position(moves), verb)

    def diagram(self, moves: int) -> str:
        position = self._position(moves)
        lines = []
        for peg in self.tower.letters:
            disks = [str(disk) for disk in stack(position, peg)]
            if len(disks) > 8:
                disks = [disks[0], "…", *disks[-6:]]
            lines.append(f"{peg} |{' '.join(disks)}")
        return "\n".join(lines)

    def picture(self, moves: int) -> bytes:
        position = self._position(moves)
        canvas = Canvas(height=520)
        lane = WIDTH / self.tower.pegs
        for index, peg in enumerate(self.tower.letters):
            x = lane * (index + 0.5)
            canvas.box((x - 4, 14, x + 4, _FLOOR), Colour.SLATE, radius=4, edge=0)
            self._draw_stack(canvas, x, stack(position, peg))
            canvas.text(x, _FLOOR + 46, peg, size=44)
        canvas.box((8, _FLOOR, WIDTH - 8, _FLOOR + 12), Colour.INK, radius=4)
        return canvas.png()

    def _draw_stack(self, canvas: Canvas, x: float, disks: list[int]) -> None:
        """Widths grow with the logarithm, so that the small disks, which move most, are easy to tell apart."""
        bottom = _FLOOR
        for level, disk in enumerate(disks):
            half_width = 22 + 90 * log(disk) / log(self.tower.disks)
            left, right = x - half_width, x + half_width
            colour = disk_colour(disk)
            is_near_the_top = level >= len(disks) - _NUMBERED
            if is_near_the_top:
                top = bottom - 34
                canvas.box((left, top, right, bottom + 1), colour, radius=10)
                canvas.text(x, (top + bottom) / 2, str(disk), size=26, on=colour)
            else:
                top = bottom - 4
                canvas.box((left, top, right, bottom), colour, edge=0)
            bottom = top


def _step_between(before: str, after: str) -> str:
    """The step of the smallest disk that has changed pegs."""
    return next(source + target for source, target in zip(before, after) if source != target)
