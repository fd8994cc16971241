"""The coins, and under them each weighing as a pair of pans. All of it is as large as the room allows."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from puzzles.canvas import WIDTH, Canvas, Colour
from puzzles.coins.notation.writer import write_coins
from puzzles.coins.rules.scale import Coins, History, Pans, Weighing
from puzzles.coins.view.marks import SIGNS
from puzzles.controls import in_rows

HISTORY_LINES = 9
MOST_DRAWN = 104
ROOM = 520  # The height that a phone has left, between a board's text and its controls.

_MARGIN = 8
_LARGE_PITCH, _SMALL_PITCH = 76, 54  # The distance between the centres of coins.
_BADGE_RADIUS = 14
_READABLE_SIZES = (44, 40, 36)  # A phone shows these at 17 to 14 px.
_CROWDED_SIZES = (32, 28)
_PAN_WIDTH = 306
_PAN_CENTRES = (195, 559)
_PIVOT = sum(_PAN_CENTRES) / 2
_DROP = 5  # How far a pan sinks.
_STAND_HEIGHT = 70
_LONGEST_PAN = 70  # In characters. Only a pan of far more than 25 coins is longer.
_EMS = {",": 0.32, "-": 0.43, "…": 0.95}  # The width of each character that is not a digit.
_DIGIT_EMS = 0.65
_UNWEIGHED = "?"
_COIN_COLOURS = {"genuine": Colour.GREY, "fake": Colour.ROSE, "accused": Colour.ROSE}


@dataclass(frozen=True)
class _Layout:
    coins: int
    weighings: History
    size: int  # Of the numbers in the pans.
    pitch: int  # 0 leaves out the table of coins.

    @property
    def table(self) -> list[list[int]]:
        return in_rows(range(1, self.coins + 1), WIDTH // self.pitch) if self.pitch else []

    def height_of(self, weighing: Weighing) -> int:
        lines = max(len(_pan_lines(pan, self.size)) for pan in weighing.pans)
        return lines * self.size + 2 * _DROP + 10

    @property
    def height(self) -> int:
        table = len(self.table) * _row_height(self.pitch)
        return table + sum(map(self.height_of, self.weighings)) + 2 * _MARGIN


def draw(
    coins: int,
    history: History,
    marks: Mapping[int, str],
    pans: Pans | None = None,
    needs_table: bool = True,
    room: int = ROOM,
) -> bytes:
    """`pans` are those of the next weighing. A table of coins that is not needed gives way to the weighings."""
    weighings = history if pans is None else (*history, Weighing(*pans, _UNWEIGHED))
    listed = weighings[-HISTORY_LINES:]
    layouts = list(_layouts(coins, listed, needs_table or not listed))
    layout = next((each for each in layouts if each.height <= room), layouts[-1])
    has_stand = bool(listed) and layout.height + _STAND_HEIGHT <= room

    canvas = Canvas(height=layout.height + (_STAND_HEIGHT if has_stand else 0))
    y = _MARGIN
    for row in layout.table:
        marked_coins = tuple((coin, marks.get(coin, "")) for coin in row)
        canvas.stamp(_row_tile(marked_coins, layout.pitch), 0, y)
        y += _row_height(layout.pitch)
    for number, weighing in enumerate(listed, len(weighings) - len(listed) + 1):
        height = layout.height_of(weighing)
        _draw_weighing(canvas, number, weighing, top=y, height=height, size=layout.size)
        y += height
    if has_stand:
        _draw_stand(canvas, top=y - _DROP, result=listed[-1].result)
    return canvas.png()


def shows_all(history: History) -> bool:
    """Whether the picture lists every weighing and the next, with no pan cut short."""
    pans = (pan for weighing in history for pan in weighing.pans)
    return len(history) < HISTORY_LINES and all(len(write_coins(pan)) <= _LONGEST_PAN for pan in pans)


def _layouts(coins: int, weighings: History, needs_table: bool) -> Iterator[_Layout]:
    """From the most generous to the most crowded."""
    sizes = (*_READABLE_SIZES, *_CROWDED_SIZES)
    if coins <= MOST_DRAWN:
        yield _Layout(coins, weighings, sizes[0], _LARGE_PITCH)
        for size in sizes if needs_table else _READABLE_SIZES:
            yield _Layout(coins, weighings, size, _SMALL_PITCH)
    if coins > MOST_DRAWN or not needs_table:
        for size in sizes:
            yield _Layout(coins, weighings, size, pitch=0)


def _drops(result: str) -> tuple[int, int]:
    """How far each pan is below the level."""
    left = {">": _DROP, "<": -_DROP}.get(result, 0)
    return left, -left


def _draw_weighing(canvas: Canvas, number: int, weighing: Weighing, top: int, height: int, size: int) -> None:
    """Its number, and the pans on either side of its result. A pan that sank is lower, and has a thick edge."""
    middle = top + height / 2
    half_height = height / 2 - _DROP - 1
    canvas.text(21, middle, str(number), size=28)
    canvas.text(_PIVOT, middle, weighing.result, size=44 if weighing.result == _UNWEIGHED else 60)
    for x, drop, pan in zip(_PAN_CENTRES, _drops(weighing.result), weighing.pans):
        y = middle + drop
        colour, edge = (Colour.GOLD, 4) if drop > 0 else (Colour.WHITE, 2)
        box = (x - _PAN_WIDTH / 2, y - half_height, x + _PAN_WIDTH / 2, y + half_height)
        canvas.box(box, colour, radius=12, edge=edge)
        lines = _pan_lines(pan, size)
        for index, line in enumerate(lines):
            canvas.text(x, _spread(y - 2, size, index, len(lines)), line, size=size, on=colour)


def _draw_stand(canvas: Canvas, top: int, result: str) -> None:
    """The rest of a balance, under the last pair of pans."""
    beam = top + 26
    ends = []
    for x, drop in zip(_PAN_CENTRES, _drops(result)):
        ends.append((x, beam + 2 * drop))
        canvas.line((x, top + drop), (x, beam + 2 * drop + 4), width=10)
    foot = top + _STAND_HEIGHT
    canvas.polygon((_PIVOT, beam), (_PIVOT - 36, foot), (_PIVOT + 36, foot), fill=Colour.SLATE)
    canvas.line(*ends, width=10)
    canvas.circle(_PIVOT, beam, radius=11, fill=Colour.WHITE)


@lru_cache(maxsize=1024)
def _pan_lines(coins: Coins, size: int) -> list[str]:
    """A pan on as many lines as it takes, broken after its commas."""
    lines = [""]
    for part in _cut_short(write_coins(coins)).replace(",", ",\n").splitlines():
        ems = sum(_EMS.get(character, _DIGIT_EMS) for character in lines[-1] + part)
        if ems * size > _PAN_WIDTH - 12:
            lines.append("")
        lines[-1] += part
    return lines


def _cut_short(pan: str) -> str:
    if len(pan) <= _LONGEST_PAN:
        return pan
    whole_parts, _comma, _cut_part = pan[:_LONGEST_PAN].rpartition(",")
    return whole_parts + ",…"


def _spread(centre: float, pitch: int, index: int, count: int) -> float:
    """The place of one of `count` things that stand evenly about a centre."""
    return centre + pitch * (index - (count - 1) / 2)


def _row_height(pitch: int) -> int:
    return max(pitch, _SMALL_PITCH + _BADGE_RADIUS)


@lru_cache(maxsize=256)
def _row_tile(coins: tuple[tuple[int, str], ...], pitch: int) -> Canvas:
    """A row of the table, from each coin and its mark. It seldom changes from one move to the next."""
    height = _row_height(pitch)
    radius = min(32, pitch / 2 - 1)
    tile = Canvas(height)
    for index, (coin, mark) in enumerate(coins):
        x = _spread(WIDTH / 2, pitch, index, len(coins))
        y = height - radius - 3
        colour = _COIN_COLOURS.get(mark, Colour.GOLD)
        tile.circle(x, y, radius, colour)
        tile.text(x, y, str(coin), size=radius * (1.15 if coin < 100 else 0.85), on=colour)
        if mark:
            _draw_badge(tile, x + pitch / 2 - _BADGE_RADIUS, _BADGE_RADIUS, mark)
    return tile


def _draw_badge(canvas: Canvas, x: float, y: float, mark: str) -> None:
    radius = _BADGE_RADIUS
    canvas.circle(x, y, radius, Colour.INK)
    if mark == "genuine":
        tick = [(x + radius * dx, y + radius * dy) for dx, dy in ((-0.55, 0), (-0.15, 0.45), (0.55, -0.45))]
        canvas.line(*tick, width=4, colour=Colour.PAPER)
    else:
        canvas.text(x, y - 1, SIGNS[mark], size=radius * 2, on=Colour.INK)
