"""Bar charts, as pictures and as text."""

from collections.abc import Sequence

from puzzles.canvas import WIDTH, Canvas, Colour
from puzzles.i18n import comma

Bars = Sequence[tuple[str, int]]
_COLOURS = (Colour.BLUE, Colour.GOLD, Colour.GREEN, Colour.ROSE, Colour.VIOLET)


def draw(bars: Bars, top: int) -> bytes:
    """Each bar has its value above it and its label below. Bars with one label share a colour."""
    canvas = Canvas(360)
    floor = 300
    lane = (WIDTH - 30) / max(len(bars), 4)
    labels = sorted({label for label, _value in bars})
    for index, (label, value) in enumerate(bars):
        x = 15 + lane * (index + 0.5)
        y = floor - 240 * value / top
        canvas.box(
            (x - lane * 0.4, y, x + lane * 0.4, floor + 2), _COLOURS[labels.index(label) % len(_COLOURS)]
        )
        canvas.text(x, y - 22, str(value), min(36, lane * 0.5))
        canvas.text(x, floor + 30, label, min(30, lane * 1.5 / len(label)))
    canvas.line((15, floor + 1), (WIDTH - 15, floor + 1), width=4)
    return canvas.png()


def diagram(bars: Bars, top: int) -> str:
    width = max(len(label) for label, _value in bars)
    return "\n".join(f"{label:<{width}} {'█' * round(20 * value / top)} {value}" for label, value in bars)


def in_words(bars: Bars) -> str:
    return comma().join(f"{label} {value}" for label, value in bars)
