"""The balance, the coins and the weighings so far."""

from collections.abc import Mapping
from functools import lru_cache
from textwrap import wrap

from puzzles.canvas import WIDTH, Canvas, Colour
from puzzles.coins.notation.writer import write_coins
from puzzles.coins.rules.scale import Coins, History, Pans, Weighing
from puzzles.controls import in_rows

HISTORY_LINES = 9
MOST_DRAWN = 112
SIGNS = {"genuine": "✓", "heavy": "+", "light": "−", "fake": "!", "accused": "?"}

_MIDDLE = WIDTH / 2
_PAN_WIDTH = 280
_TABLE_TOP = 345
_LINE_HEIGHT = 32
_LARGE_PITCH = 76
_SMALL_PITCH = 49
_MOST_TOKENS = 10
_TALLEST = 900  # A phone has room for this much above the prompt and the controls.
_MOST_ON_A_PAN = 15  # More coins than this are drawn as one block.
_COIN_COLOURS = {"genuine": Colour.GREY, "fake": Colour.ROSE, "accused": Colour.ROSE}


def draw(
    coins: int,
    pans: Pans,
    tilt: str,
    history: History,
    budget: int,
    marks: Mapping[int, str],
    free: int | None = None,
) -> bytes:
    """From the top: the budget, the balance, a table of all the coins, and the latest weighings.

    `tilt` is empty for pans that are loaded but not yet weighed. Weighings after the first `free` cost points.
    """
    listed = list(enumerate(history, 1))[-HISTORY_LINES:]
    heights = [_weighing_height(weighing) for _number, weighing in listed]
    without_table = _TABLE_TOP + sum(heights) + 20
    table, pitch = _table(coins, room=_TALLEST - without_table)

    canvas = Canvas(height=without_table + pitch * len(table))
    _draw_budget(canvas, used=len(history), budget=budget, free=budget if free is None else free)
    _draw_balance(canvas, pans, tilt)
    y = _TABLE_TOP
    for row in table:
        marked_coins = tuple((coin, marks.get(coin, "")) for coin in row)
        canvas.stamp(_row_tile(marked_coins, pitch), 0, y)
        y += pitch
    for (number, weighing), height in zip(listed, heights):
        _draw_weighing(canvas, number, weighing, top=y, height=height, is_latest=number == len(history))
        y += height
    return canvas.png()


def _table(coins: int, room: int) -> tuple[list[list[int]], int]:
    """The rows of coins, and their pitch: the distance between centres. Coins are large while there is room."""
    if coins > MOST_DRAWN:
        return [], 0
    numbers = range(1, coins + 1)
    large = in_rows(numbers, 9)
    if len(large) <= 3 and len(large) * _LARGE_PITCH <= room:
        return large, _LARGE_PITCH
    return in_rows(numbers, 14), _SMALL_PITCH


def shows_all(history: History) -> bool:
    """Whether the picture lists every weighing, with no pan cut short."""
    if len(history) > HISTORY_LINES:
        return False
    return not any(_pan_lines(pan)[-1].endswith("…") for weighing in history for pan in weighing.pans)


def _weighing_height(weighing: Weighing) -> int:
    lines = max(len(_pan_lines(weighing.left)), len(_pan_lines(weighing.right)))
    return 14 + _LINE_HEIGHT * lines


def _draw_weighing(
    canvas: Canvas, number: int, weighing: Weighing, top: int, height: int, is_latest: bool
) -> None:
    """One weighing in the list: its number, and the pans on either side of its result. The latest is framed."""
    middle = top + 4 + height / 2
    canvas.box(
        (14, top + 6, WIDTH - 14, top + height + 2), Colour.WHITE, radius=10, edge=4 if is_latest else 0
    )
    canvas.text(26, middle, f"{number}.", size=24, on=Colour.WHITE, anchor="l")
    canvas.text(380, middle, weighing.result, size=36, on=Colour.WHITE)
    for x, anchor, pan in ((352, "r", weighing.left), (408, "l", weighing.right)):
        for index, line in enumerate(_pan_lines(pan)):
            canvas.text(x, top + 27 + _LINE_HEIGHT * index, line, size=28, on=Colour.WHITE, anchor=anchor)


def _x_in_row(centre: float, pitch: int, index: int, count: int) -> float:
    """The x of one of `count` things that stand in a centred row."""
    return centre + pitch * (index - (count - 1) / 2)


@lru_cache(maxsize=256)
def _row_tile(coins: tuple[tuple[int, str], ...], pitch: int) -> Canvas:
    """A row of the table, from each coin and its mark. It seldom changes from one move to the next."""
    tile = Canvas(height=pitch)
    for index, (coin, mark) in enumerate(coins):
        x = _x_in_row(_MIDDLE, pitch, index, len(coins))
        _draw_coin(tile, x, y=pitch * 0.54, radius=pitch * 0.43, coin=coin, mark=mark)
    return tile


@lru_cache(maxsize=1024)
def _pan_lines(coins: Coins) -> list[str]:
    """A pan on as many lines as it takes. Only one of far more than 25 coins can be cut short."""
    spaced = write_coins(coins).replace(",", ", ")  # `wrap` breaks lines only at spaces.
    lines = wrap(spaced, width=23, break_on_hyphens=False, max_lines=4, placeholder="…")
    return [line.replace(" ", "") for line in lines]


def _cut_short(coins: Coins, most: int) -> str:
    text = write_coins(coins)
    if len(text) <= most:
        return text
    whole_parts, _comma, _cut_part = text[:most].rpartition(",")
    return whole_parts + "…"


def _draw_budget(canvas: Canvas, used: int, budget: int, free: int) -> None:
    """A token for each weighing, crossed out once it is spent; a count where tokens would not fit.

    One that costs points has a minus sign in place of its number.
    """
    y = 32
    if budget > _MOST_TOKENS:
        canvas.text(_MIDDLE, y, f"{used} / {budget}", size=32)
        return
    for index in range(budget):
        x = _x_in_row(_MIDDLE, 46, index, budget)
        if index < used:
            colour, sign = Colour.GREY, "×"
        elif index < free:
            colour, sign = Colour.GREEN, str(index + 1)
        else:
            colour, sign = Colour.ORANGE, "−"
        canvas.circle(x, y, radius=19, fill=colour)
        canvas.text(x, y, sign, size=26, on=colour)


def _draw_balance(canvas: Canvas, pans: Pans, tilt: str) -> None:
    pivot = 290
    left_drop = {">": 24, "<": -24}.get(tilt, 0)
    left_end = (_MIDDLE - 200, pivot + left_drop)
    right_end = (_MIDDLE + 200, pivot - left_drop)
    canvas.polygon((_MIDDLE, pivot), (_MIDDLE - 36, 338), (_MIDDLE + 36, 338), fill=Colour.SLATE)
    canvas.line(left_end, right_end, width=10)
    canvas.circle(_MIDDLE, pivot, radius=11, fill=Colour.WHITE)
    canvas.text(_MIDDLE, 200, tilt or "?", size=64)
    _draw_pan(canvas, left_end, pans[0])
    _draw_pan(canvas, right_end, pans[1])


def _draw_pan(canvas: Canvas, beam_end: tuple[float, float], coins: Coins) -> None:
    """A tray on a post at one end of the beam, with its coins."""
    x, y = beam_end
    tray = y - 48
    canvas.line((x, y + 4), (x, y - 40), width=10)
    canvas.box((x - _PAN_WIDTH / 2, tray, x + _PAN_WIDTH / 2, tray + 12), Colour.INK, radius=6)
    if len(coins) > _MOST_ON_A_PAN:
        canvas.box((x - 125, tray - 90, x + 125, tray), Colour.GOLD, radius=14)
        canvas.text(x, tray - 64, f"×{len(coins)}", size=34, on=Colour.GOLD)
        canvas.text(x, tray - 24, _cut_short(coins, most=14), size=26, on=Colour.GOLD)
        return
    pitch = 66 if len(coins) <= 8 else 53
    for level, row in enumerate(in_rows(coins, _PAN_WIDTH // pitch)):
        row_y = tray - pitch * (level + 0.5)
        for index, coin in enumerate(row):
            coin_x = _x_in_row(x, pitch, index, len(row))
            _draw_coin(canvas, coin_x, row_y, radius=pitch / 2 - 1, coin=coin, mark="")


def _draw_coin(canvas: Canvas, x: float, y: float, radius: float, coin: int, mark: str) -> None:
    colour = _COIN_COLOURS.get(mark, Colour.GOLD)
    text_scale = 1.05 if coin < 100 else 0.8
    canvas.circle(x, y, radius, colour)
    canvas.text(x, y, str(coin), size=radius * text_scale, on=colour)
    if mark:
        _draw_badge(canvas, x + radius * 0.78, y - radius * 0.72, radius=radius * 0.44, mark=mark)


def _draw_badge(canvas: Canvas, x: float, y: float, radius: float, mark: str) -> None:
    canvas.circle(x, y, radius, Colour.INK)
    if mark == "genuine":
        tick = [(x + radius * dx, y + radius * dy) for dx, dy in ((-0.55, 0), (-0.15, 0.45), (0.55, -0.45))]
        canvas.line(*tick, width=round(radius / 3), colour=Colour.PAPER)
    else:
        canvas.text(x, y - 1, SIGNS[mark], size=radius * 1.9, on=Colour.INK)
