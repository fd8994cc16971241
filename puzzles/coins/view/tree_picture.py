"""A piece of a strategy: a weighing at the top, and under it a column for each result."""

from dataclasses import dataclass

from puzzles.canvas import WIDTH, Canvas, Colour
from puzzles.coins.notation.writer import write_coins, write_pans
from puzzles.coins.rules.scale import Pans

_MIDDLE = WIDTH / 2
_COLUMN_WIDTH = 236
_LINE_HEIGHT = 38
_TEXT_SIZE = 32
_PADDING = 10
_ROOT_TOP = 64
_FORK_HEIGHT = 110  # From the root down to the columns.
_ROW_HEIGHT = 54
_ROOT_LETTERS = 33
_COLUMN_LETTERS = 11
_ROW_LETTERS = 9  # A longer answer is written smaller.


@dataclass(frozen=True)
class Column:
    """What follows one result: an answer, or a weighing."""

    result: str
    answer: str = ""
    pans: Pans | None = None
    step: int | None = None  # The step that goes on with that weighing, unless it has `rows`.
    rows: tuple["Column", ...] = ()  # Its results, each with an answer or a step.

    @property
    def label(self) -> str:
        return f"#{self.step}" if self.step else self.answer


@dataclass(frozen=True)
class Fork:
    path: str  # The results that lead here from the start.
    pans: Pans
    columns: tuple[Column, ...]


def diagram(fork: Fork) -> str:
    lines = [write_pans(fork.pans)]
    for column in fork.columns:
        what_next = write_pans(column.pans) if column.pans else column.answer
        pointer = f" {column.label}" if column.step else ""
        lines.append(f"  {column.result} {what_next}{pointer}")
        lines += [f"      {row.result} {row.label}" for row in column.rows]
    return "\n".join(lines)


def draw(fork: Fork) -> bytes:
    root = _weighing_lines(fork.pans, _ROOT_LETTERS)
    root_bottom = _ROOT_TOP + _height(root)
    top = root_bottom + _FORK_HEIGHT
    canvas = Canvas(height=top + max(map(_column_height, fork.columns)) + 20)
    _draw_path(canvas, fork.path)
    for index, column in enumerate(fork.columns):
        x = _MIDDLE + _COLUMN_WIDTH * (index - (len(fork.columns) - 1) / 2)
        canvas.line(
            (_MIDDLE, root_bottom), (_MIDDLE, root_bottom + 22), (x, root_bottom + 22), (x, top), width=4
        )
        _draw_result(canvas, x, top - 44, column.result, radius=27)
        _draw_column(canvas, x, top, column)
    _draw_card(canvas, _MIDDLE, _ROOT_TOP, root, Colour.GOLD, width=WIDTH - 80)
    return canvas.png()


def _draw_path(canvas: Canvas, path: str) -> None:
    """The results so far, in a row that ends above the root."""
    for index, result in enumerate(reversed(path)):
        x = _MIDDLE - 64 * index
        end = (x + 42, 30) if index else (x, _ROOT_TOP)
        canvas.line((x, 30), end, width=4)
        _draw_result(canvas, x, 30, result, radius=22)


def _draw_result(canvas: Canvas, x: float, y: float, result: str, radius: int) -> None:
    canvas.circle(x, y, radius, Colour.WHITE)
    canvas.text(x, y, result, size=radius * 1.5, on=Colour.WHITE)


def _column_height(column: Column) -> int:
    if column.pans is None:
        return _height(_answer_lines(column.answer))
    rows = 1 if column.step else len(column.rows)
    return _height(_weighing_lines(column.pans, _COLUMN_LETTERS)) + _ROW_HEIGHT * rows


def _draw_column(canvas: Canvas, x: float, top: int, column: Column) -> None:
    width = _COLUMN_WIDTH - 12
    if column.pans is None:
        _draw_card(canvas, x, top, _answer_lines(column.answer), Colour.GREEN, width)
        return
    lines = _weighing_lines(column.pans, _COLUMN_LETTERS)
    _draw_card(canvas, x, top, lines, Colour.GOLD, width)
    y = top + _height(lines) + _ROW_HEIGHT / 2 + 4
    if column.step:
        canvas.text(x, y, column.label, size=36)
    left, right = x - width / 2, x + width / 2
    for row in column.rows:
        colour = Colour.WHITE if row.step else Colour.GREEN
        canvas.box((left, y - 23, right, y + 23), colour, radius=23)
        _draw_result(canvas, left + 23, y, row.result, radius=23)
        size = min(_TEXT_SIZE, _TEXT_SIZE * _ROW_LETTERS / len(row.label))
        canvas.text(x + 20, y, row.label, size=size, on=colour)
        y += _ROW_HEIGHT


def _draw_card(canvas: Canvas, x: float, top: int, lines: list[str], colour: Colour, width: int) -> None:
    canvas.box((x - width / 2, top, x + width / 2, top + _height(lines)), colour, radius=14)
    for index, line in enumerate(lines):
        canvas.text(x, top + _PADDING + _LINE_HEIGHT * (index + 0.5), line, size=_TEXT_SIZE, on=colour)


def _height(lines: list[str]) -> int:
    return 2 * _PADDING + _LINE_HEIGHT * len(lines)


def _weighing_lines(pans: Pans, letters: int) -> list[str]:
    """On one line if it fits, or else with the left pan above the right."""
    written = write_pans(pans)
    if len(written) <= letters:
        return [written]
    left, right = pans
    return [*_lines(write_coins(left), letters), "vs", *_lines(write_coins(right), letters)]


def _answer_lines(answer: str) -> list[str]:
    return _lines(answer, _COLUMN_LETTERS)


def _lines(coins: str, letters: int) -> list[str]:
    """A list of coins, broken after its commas."""
    lines = [""]
    for part in coins.replace(",", ",\n").splitlines():
        if lines[-1] and len(lines[-1] + part) > letters:
            lines.append("")
        lines[-1] += part
    return lines
