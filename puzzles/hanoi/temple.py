"""The legend's tower of 64 disks. Its position and its next move follow from the count of moves alone."""

from math import log

from puzzles.canvas import WIDTH, Canvas, Colour
from puzzles.contract import Relay
from puzzles.controls import Rows
from puzzles.errors import Illegal
from puzzles.hanoi.notation import read_steps
from puzzles.hanoi.picture import DISK_COLOURS
from puzzles.hanoi.rules import Tower, check, stack
from puzzles.hanoi.solver import third
from puzzles.hanoi.view import step_buttons
from puzzles.i18n import _

_NUMBERED = 5


def position_after(moves: int, disks: int) -> str:
    """Each binary digit of the count says whether that disk has made its move in the tower that it heads."""
    source, target, pegs = "A", "C", ""
    for disk in reversed(range(disks)):
        if moves >> disk & 1:
            pegs, source = target + pegs, third(source, target)
        else:
            pegs, target = source + pegs, third(source, target)
    return pegs


class Temple(Relay):
    def __init__(self, disks: int = 64) -> None:
        self.tower = Tower("A" * disks, "C" * disks)
        self.length = 2**disks - 1

    def _position(self, moves: int) -> str:
        return position_after(moves, self.tower.disks)

    def is_next(self, moves: int, text: str) -> bool:
        steps, here = read_steps(text, 3), self._position(moves)
        if len(steps) > 1:
            raise Illegal(_("A monk makes one move at a time, as in `/temple AB`."))
        check(self.tower, here, steps[0])
        return steps[0] == next(a + b for a, b in zip(here, self._position(moves + 1)) if a != b)

    def controls(self, moves: int, verb: str) -> Rows:
        return step_buttons(self.tower, self._position(moves), verb)

    def diagram(self, moves: int) -> str:
        lines = []
        for peg in "ABC":
            disks = stack(self._position(moves), peg)
            shown = [*map(str, disks[:1]), "…", *map(str, disks[-6:])] if len(disks) > 8 else map(str, disks)
            lines.append(f"{peg} |{' '.join(shown)}")
        return "\n".join(lines)

    def picture(self, moves: int) -> bytes:
        """Only the top few disks of each peg are thick enough to number: they are all that a monk needs."""
        canvas, floor, lane = Canvas(520), 440, WIDTH / 3
        for index, peg in enumerate("ABC"):
            x, y, disks = lane * (index + 0.5), floor, stack(self._position(moves), peg)
            canvas.box((x - 4, 14, x + 4, floor), Colour.SLATE, 4, 0)
            for height, disk in enumerate(disks):
                numbered = len(disks) - height <= _NUMBERED
                half, thick = 22 + 90 * log(disk) / log(self.tower.disks), 34 if numbered else 4
                colour = DISK_COLOURS[(disk - 1) % len(DISK_COLOURS)]
                canvas.box((x - half, y - thick, x + half, y + numbered), colour, 10 * numbered, 3 * numbered)
                if numbered:
                    canvas.text(x, y - thick / 2, str(disk), 26, colour)
                y -= thick
            canvas.text(x, floor + 46, peg, 44)
        canvas.box((8, floor, WIDTH - 8, floor + 12), Colour.INK, 4)
        return canvas.png()
