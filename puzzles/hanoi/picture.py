"""Towers as pictures and as text."""

from puzzles.canvas import WIDTH, Canvas, Colour
from puzzles.hanoi.rules import Tower, stack

_DISKS = (Colour.GOLD, Colour.ORANGE, Colour.ROSE, Colour.VIOLET, Colour.BLUE, Colour.GREEN)


def draw(tower: Tower, position: str) -> Canvas:
    thickness = min(52, 340 // tower.disks)
    floor = 50 + thickness * max(tower.disks, 3)
    canvas = Canvas(floor + 90)
    _pegs(canvas, tower, position, 10, WIDTH - 20, floor, thickness)
    return canvas


def _pegs(canvas: Canvas, tower: Tower, position: str, left: int, width: int, floor: int, thick: int) -> None:
    lane = width / tower.pegs
    for index, peg in enumerate(tower.letters):
        x = left + lane * (index + 0.5)
        canvas.box((x - 6, floor - thick * (max(tower.disks, 3) + 0.5), x + 6, floor + 6), Colour.SLATE, 6, 0)
        canvas.text(x, floor + 50, peg, 44)
        for height, disk in enumerate(stack(position, peg)):
            half = (thick * 1.3 + (lane - 8 - thick * 1.3) * disk / tower.disks) / 2
            y = floor - thick * (height + 0.5)
            colour = _DISKS[(disk - 1) % len(_DISKS)]
            canvas.box((x - half, y - thick / 2, x + half, y + thick / 2 + 2), colour, thick // 3)
            canvas.text(x, y + 1, str(disk), thick * 0.68, colour)
    canvas.box((left, floor, left + width, floor + 14), Colour.INK, 7)


def diagram(tower: Tower, position: str) -> str:
    """Disks as bars where that fits a phone's width, and as bare numbers where it does not."""
    bars = (2 * tower.disks + 2) * tower.pegs <= 36
    lane = 2 * tower.disks + 2 if bars else 6
    columns = []
    for peg in tower.letters:
        disks = [f"{'=' * d}{d}{'=' * d}" if bars else f"[{d}]" for d in reversed(stack(position, peg))]
        columns.append(["|"] * (tower.disks - len(disks)) + disks + [peg])
    return "\n".join("".join(f"{cell:^{lane}}" for cell in row).rstrip() for row in zip(*columns))
