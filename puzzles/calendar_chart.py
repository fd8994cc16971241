"""A calendar of days with a line beneath it, as a picture and as text."""

from collections.abc import Sequence

from puzzles.canvas import Canvas, Colour

PLAYED, FROZEN, MISSED = "#", "*", "."
"""The marks of its days."""

_CELL = 46
_LEFT = 74  # Room for the labels of the line's scale.
_LINE_HEIGHT = 130


def draw(weeks: Sequence[str], marks: Sequence[str], line: Sequence[float | None]) -> bytes:
    """A column of seven days for each week, and beneath them a line from 0 to 100 over the same days.

    `weeks` are the columns' labels. Each day has a mark, and a value or None.
    """
    top = 50
    floor = top + 7 * _CELL + 40 + _LINE_HEIGHT
    canvas = Canvas(floor + 30)
    for column, label in enumerate(weeks):
        if label:
            canvas.text(_LEFT + column * _CELL, top / 2, label, 26, anchor="l")
    for day, mark in enumerate(marks):
        column, row = divmod(day, 7)
        _draw_day(canvas, _LEFT + column * _CELL, top + row * _CELL, mark)

    for value in (0, 50, 100):
        y = floor - _LINE_HEIGHT * value / 100
        canvas.line((_LEFT, y), (_LEFT + len(weeks) * _CELL, y), width=2, colour=Colour.GREY)
        canvas.text(_LEFT / 2, y, str(value), 24)
    points = [
        (_LEFT + (day + 0.5) * _CELL / 7, floor - _LINE_HEIGHT * value / 100)
        for day, value in enumerate(line)
        if value is not None
    ]
    if points:
        canvas.line(*points, width=5)
        canvas.circle(*points[-1], 10, Colour.GOLD)
    return canvas.png()


def _draw_day(canvas: Canvas, x: int, y: int, mark: str) -> None:
    """Each kind of day has a shape of its own, so that colour is not needed."""
    fill = {PLAYED: Colour.GREEN, FROZEN: Colour.BLUE}.get(mark, Colour.GREY)
    canvas.box((x + 3, y + 3, x + _CELL - 3, y + _CELL - 3), fill, radius=8, edge=0)
    x, y = x + _CELL // 2, y + _CELL // 2
    if mark == PLAYED:
        canvas.line((x - 11, y), (x - 3, y + 9), (x + 11, y - 9), width=5)
    elif mark == FROZEN:
        for across, down in ((0, 13), (11, 7), (11, -7)):
            canvas.line((x - across, y - down), (x + across, y + down), width=4)


def diagram(marks: Sequence[str]) -> str:
    return "\n".join(" ".join(marks[row::7]) for row in range(7))
