"""The balance, the coins and the weighings so far."""

from collections.abc import Mapping
from functools import lru_cache
from textwrap import wrap

from puzzles.canvas import WIDTH, Canvas, Colour
from puzzles.coins.notation import ranges
from puzzles.coins.scale import Coins, History, Pans
from puzzles.controls import in_rows

HISTORY_LINES = 9
MOST_DRAWN = 112
SIGNS = {"genuine": "✓", "heavy": "+", "light": "−", "fake": "!"}
_PAN = 280


def draw(coins: int, pans: Pans, tilt: str, history: History, budget: int, marks: Mapping[int, str]) -> bytes:
    """`tilt` is empty for pans that are loaded but not yet weighed."""
    table = in_rows(range(1, coins + 1), 9 if coins <= 27 else 14) if coins <= MOST_DRAWN else []
    pitch = 76 if coins <= 27 else 49
    listed = [
        (n, w.result, _lines(w.left), _lines(w.right))
        for n, w in list(enumerate(history, 1))[-HISTORY_LINES:]
    ]
    heights = [14 + 32 * max(len(left), len(right)) for _n, _result, left, right in listed]
    canvas = Canvas(355 + pitch * len(table) + sum(heights) + 10)
    _budget(canvas, len(history), budget)
    _balance(canvas, pans, tilt)
    y = 345
    for row in table:
        canvas.stamp(_row(tuple((coin, marks.get(coin, "")) for coin in row), pitch), 0, y)
        y += pitch
    for (number, result, left, right), height in zip(listed, heights):
        canvas.box((14, y + 6, WIDTH - 14, y + height + 2), Colour.WHITE, 10, 0)
        canvas.text(26, y + 4 + height / 2, f"{number}.", 24, Colour.WHITE, "l")
        canvas.text(380, y + 4 + height / 2, result, 36, Colour.WHITE)
        for x, anchor, lines in ((352, "r", left), (408, "l", right)):
            for index, line in enumerate(lines):
                canvas.text(x, y + 27 + 32 * index, line, 28, Colour.WHITE, anchor)
        y += height
    return canvas.png()


def shows_all(history: History) -> bool:
    return len(history) <= HISTORY_LINES and not any(
        _lines(pan)[-1].endswith("…") for w in history for pan in (w.left, w.right)
    )


@lru_cache(maxsize=256)
def _row(coins: tuple[tuple[int, str], ...], pitch: int) -> Canvas:
    tile = Canvas(pitch)
    for index, (coin, mark) in enumerate(coins):
        _coin(
            tile, WIDTH / 2 + pitch * (index - (len(coins) - 1) / 2), pitch * 0.54, pitch * 0.43, coin, mark
        )
    return tile


@lru_cache(maxsize=1024)
def _lines(coins: Coins) -> list[str]:
    """A pan on as many lines as it takes. Only one of far more than 25 coins can be cut short."""
    return [
        line.replace(" ", "")
        for line in wrap(
            ranges(coins).replace(",", ", "), 23, break_on_hyphens=False, max_lines=4, placeholder="…"
        )
    ]


def _short(coins: Coins, most: int) -> str:
    text = ranges(coins)
    return text if len(text) <= most else text[:most].rpartition(",")[0] + "…"


def _budget(canvas: Canvas, used: int, budget: int) -> None:
    """A token for each weighing, crossed out once it is spent; a count where tokens would not fit."""
    if budget > 10:
        canvas.text(WIDTH / 2, 32, f"{used} / {budget}", 32)
        return
    for index in range(budget):
        x = WIDTH / 2 + 46 * (index - (budget - 1) / 2)
        colour = Colour.GREY if index < used else Colour.GREEN
        canvas.circle(x, 32, 19, colour)
        canvas.text(x, 32, "×" if index < used else str(index + 1), 26, colour)


def _balance(canvas: Canvas, pans: Pans, tilt: str) -> None:
    middle, pivot = WIDTH / 2, 290
    drop = {">": 24, "<": -24}.get(tilt, 0)
    canvas.polygon((middle, pivot), (middle - 36, 338), (middle + 36, 338), fill=Colour.SLATE)
    canvas.line((middle - 200, pivot + drop), (middle + 200, pivot - drop), width=10)
    canvas.circle(middle, pivot, 11, Colour.WHITE)
    canvas.text(middle, 200, tilt or "?", 64)
    for x, y, pan in ((middle - 200, pivot + drop, pans[0]), (middle + 200, pivot - drop, pans[1])):
        canvas.line((x, y + 4), (x, y - 40), width=10)
        y -= 18  # Clear of the beam.
        canvas.box((x - _PAN / 2, y - 30, x + _PAN / 2, y - 18), Colour.INK, 6)
        if len(pan) > 15:
            canvas.box((x - 125, y - 120, x + 125, y - 30), Colour.GOLD, 14)
            canvas.text(x, y - 94, f"×{len(pan)}", 34, Colour.GOLD)
            canvas.text(x, y - 54, _short(pan, 14), 26, Colour.GOLD)
            continue
        pitch = 66 if len(pan) <= 8 else 53
        for level, row in enumerate(in_rows(pan, _PAN // pitch)):
            for index, coin in enumerate(row):
                centre = x + pitch * (index - (len(row) - 1) / 2), y - 30 - pitch * (level + 0.5)
                _coin(canvas, *centre, pitch / 2 - 1, coin, "")


def _coin(canvas: Canvas, x: float, y: float, radius: float, coin: int, mark: str) -> None:
    colour = {"genuine": Colour.GREY, "fake": Colour.ROSE}.get(mark, Colour.GOLD)
    canvas.circle(x, y, radius, colour)
    canvas.text(x, y, str(coin), radius * (1.05 if coin < 100 else 0.8), colour)
    if not mark:
        return
    x, y, radius = x + radius * 0.78, y - radius * 0.72, radius * 0.44
    canvas.circle(x, y, radius, Colour.INK)
    if mark == "genuine":
        tick = [(x + radius * dx, y + radius * dy) for dx, dy in ((-0.55, 0), (-0.15, 0.45), (0.55, -0.45))]
        canvas.line(*tick, width=round(radius / 3), colour=Colour.PAPER)
    else:
        canvas.text(x, y - 1, SIGNS[mark], radius * 1.9, Colour.INK)
