"""Towers as pictures."""

from collections.abc import Sequence

from puzzles.canvas import WIDTH, Canvas, Colour
from puzzles.hanoi.rules.tower import Tower, stack, top_disk
from puzzles.hanoi.view import signs
from puzzles.i18n import _

DISK_COLOURS = (Colour.GOLD, Colour.ORANGE, Colour.ROSE, Colour.VIOLET, Colour.BLUE, Colour.GREEN)

_MARGIN = 10
_SHORTEST_PEG = 3  # In disks.


def disk_colour(disk: int) -> Colour:
    return DISK_COLOURS[(disk - 1) % len(DISK_COLOURS)]


def draw(tower: Tower, position: str, note: str = "", last_step: str = "") -> Canvas:
    """The goal is drawn smaller, above the board and peg over peg, so that it reads at a phone's width."""
    thickness = min(52, max(30, 180 // _rows(tower)), 190 // tower.pegs)
    floor = _goal_floor(tower) + 96 + thickness * _rows(tower)
    canvas = _framed(tower, floor, note)
    _draw_position(canvas, tower, position, floor, thickness, scale=1)
    if last_step:
        _draw_step(canvas, tower, position, last_step, floor, thickness)
    return canvas


def compare(tower: Tower, boards: Sequence[tuple[str, str]]) -> Canvas:
    """Boards one above another, under the goal. Each is given as its heading and its position."""
    thickness = _goal_thickness(tower)
    board_height = 100 + thickness * _rows(tower)
    canvas = _framed(tower, floor=_goal_floor(tower) + 12 + board_height * len(boards))
    for index, (heading, position) in enumerate(boards):
        ceiling = _goal_floor(tower) + 12 + board_height * index
        canvas.text(16, ceiling + 52, heading, size=38, anchor="l")
        _draw_position(canvas, tower, position, ceiling + board_height, thickness, scale=1)
    return canvas


def _framed(tower: Tower, floor: int, note: str = "") -> Canvas:
    """A canvas with the goal at the top, and the pegs' letters and the rule's signs below `floor`."""
    canvas = Canvas(height=floor + 84 + signs.depth(tower))
    goal_floor = _goal_floor(tower)
    canvas.box((0, 0, WIDTH, goal_floor + 24), Colour.GREY, edge=0)
    canvas.text(16, 26, _("GOAL"), size=28, on=Colour.GREY, anchor="l")
    canvas.text(WIDTH - 16, 26, note, size=28, on=Colour.GREY, anchor="r")
    _draw_position(canvas, tower, tower.goal, goal_floor, _goal_thickness(tower), scale=0.7)

    places = {peg: _peg_x(tower, index) for index, peg in enumerate(tower.letters)}
    signs.draw(canvas, tower, places, y=floor + 48)
    return canvas


def _rows(tower: Tower) -> int:
    return max(tower.disks, _SHORTEST_PEG)


def _goal_thickness(tower: Tower) -> int:
    return min(32, max(22, 130 // _rows(tower)))


def _goal_floor(tower: Tower) -> int:
    return 62 + _goal_thickness(tower) * _rows(tower)


def _lane_width(tower: Tower) -> float:
    """Each peg stands in the middle of a lane of its own."""
    return (WIDTH - 2 * _MARGIN) / tower.pegs


def _peg_x(tower: Tower, index: int) -> float:
    return _MARGIN + _lane_width(tower) * (index + 0.5)


def _peg_top(tower: Tower, floor: int, thickness: int) -> float:
    return floor - thickness * (_rows(tower) + 0.5)


def _draw_step(canvas: Canvas, tower: Tower, position: str, step: str, floor: int, thickness: int) -> None:
    """An arrow over the pegs, from the one that a disk left to the one that it is on, with the disk's number."""
    source, target = (_peg_x(tower, tower.letters.index(peg)) for peg in step)
    tip = _peg_top(tower, floor, thickness) - 2
    y = tip - 26
    canvas.line((source, tip - 4), (source, y), (target, y), (target, tip - 12), width=6)
    canvas.polygon((target - 16, tip - 18), (target + 16, tip - 18), (target, tip))

    disk = top_disk(position, step[1])
    _draw_disk(canvas, disk, x=(source + target) / 2, y=y, width=56, thickness=34)


def _draw_position(
    canvas: Canvas, tower: Tower, position: str, floor: int, thickness: int, scale: float
) -> None:
    """The pegs, their disks, and the base that they stand on, whose top is at `floor`."""
    peg_top = _peg_top(tower, floor, thickness)
    widest = _lane_width(tower) * scale - 8
    for index, peg in enumerate(tower.letters):
        x = _peg_x(tower, index)
        canvas.box((x - 5, peg_top, x + 5, floor + 6), Colour.SLATE, radius=5, edge=0)
        for level, disk in enumerate(stack(position, peg)):
            y = floor - thickness * (level + 0.5)
            width = thickness + (widest - thickness) * disk / tower.disks
            _draw_disk(canvas, disk, x, y, width=width, thickness=thickness)
    canvas.box((_MARGIN, floor, WIDTH - _MARGIN, floor + 12 * scale), Colour.INK, radius=4)


def _draw_disk(canvas: Canvas, disk: int, x: float, y: float, width: float, thickness: int) -> None:
    colour = disk_colour(disk)
    outline = (x - width / 2, y - thickness / 2, x + width / 2, y + thickness / 2 + 2)
    canvas.box(outline, colour, radius=thickness // 3)
    canvas.text(x, y + 1, str(disk), size=min(34, thickness * 0.8), on=colour)
