"""Towers as pictures and as text."""

from puzzles.canvas import WIDTH, Canvas, Colour
from puzzles.hanoi.rules import Tower, stack
from puzzles.i18n import _

DISK_COLOURS = (Colour.GOLD, Colour.ORANGE, Colour.ROSE, Colour.VIOLET, Colour.BLUE, Colour.GREEN)


def draw(tower: Tower, position: str, note: str = "") -> Canvas:
    """The goal is drawn smaller, above the board and peg over peg, so that it reads at a phone's width."""
    rows = max(tower.disks, 3)
    thick, thin = min(52, 340 // rows, 190 // tower.pegs), min(32, 220 // rows)
    goal_floor = 62 + thin * rows
    floor = goal_floor + 70 + thick * rows
    canvas = Canvas(floor + 84)
    canvas.box((0, 0, WIDTH, goal_floor + 24), Colour.GREY, edge=0)
    canvas.text(16, 26, _("GOAL"), 28, Colour.GREY, "l")
    canvas.text(WIDTH - 16, 26, note, 28, Colour.GREY, "r")
    _pegs(canvas, tower, tower.goal, goal_floor, thin, 0.7)
    _pegs(canvas, tower, position, floor, thick, 1)
    for index, peg in enumerate(tower.letters):
        canvas.text(10 + (WIDTH - 20) / tower.pegs * (index + 0.5), floor + 48, peg, 44)
    return canvas


def _pegs(canvas: Canvas, tower: Tower, position: str, floor: int, thick: int, scale: float) -> None:
    lane = (WIDTH - 20) / tower.pegs
    for index, peg in enumerate(tower.letters):
        x = 10 + lane * (index + 0.5)
        canvas.box((x - 5, floor - thick * (max(tower.disks, 3) + 0.5), x + 5, floor + 6), Colour.SLATE, 5, 0)
        for height, disk in enumerate(stack(position, peg)):
            half = (thick + (lane * scale - 8 - thick) * disk / tower.disks) / 2
            y = floor - thick * (height + 0.5)
            colour = DISK_COLOURS[(disk - 1) % len(DISK_COLOURS)]
            canvas.box((x - half, y - thick / 2, x + half, y + thick / 2 + 2), colour, thick // 3)
            canvas.text(x, y + 1, str(disk), min(34, thick * 0.8), colour)
    canvas.box((10, floor, WIDTH - 10, floor + 12 * scale), Colour.INK, 4)


def diagram(tower: Tower, position: str) -> str:
    """Disks as bars where that fits a phone's width, and as bare numbers where it does not."""
    bars = (2 * tower.disks + 2) * tower.pegs <= 36
    lane = 2 * tower.disks + 2 if bars else 6
    height = min(tower.disks, 1 + max(map(position.count, tower.letters)))
    columns = []
    for peg in tower.letters:
        disks = [f"{'=' * d}{d}{'=' * d}" if bars else f"[{d}]" for d in reversed(stack(position, peg))]
        columns.append(["|"] * (height - len(disks)) + disks + [peg])
    return "\n".join("".join(f"{cell:^{lane}}" for cell in row).rstrip() for row in zip(*columns))
