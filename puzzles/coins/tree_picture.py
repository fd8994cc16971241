"""A piece of a strategy: a weighing at the top, and under it a column for each result."""

from dataclasses import dataclass
from textwrap import wrap

from puzzles.canvas import WIDTH, Canvas, Colour
from puzzles.coins.notation import ranges, write_pans
from puzzles.coins.scale import Coins, Pans

_MIDDLE = WIDTH / 2
_COLUMN = 236
_LINE = 36
_TEXT_SIZE = 28
_PADDING = 10
_ROOT_TOP = 64
_FORK = 110  # From the root down to the columns.
_ANSWER = 54
_ROOT_LETTERS = 40
_COLUMN_LETTERS = 14


@dataclass(frozen=True)
class Column:
    """What follows one result: an answer, a last weighing with its answers, or a weighing of a later step."""

    result: str
    answer: str = ""
    pans: Pans | None = None
    answers: tuple[tuple[str, str], ...] = ()  # Each result of that weighing, and what it proves.
    step: int | None = None


@dataclass(frozen=True)
class Fork:
    path: str  # The results that lead here from the start.
    pans: Pans
    columns: tuple[Column, ...]


def diagram(fork: Fork) -> str:
    lines = [write_pans(fork.pans)]
    for column in fork.columns:
        what_next = write_pans(column.pans) if column.pans else column.answer
        pointer = f" → #{column.step}" if column.step else ""
        lines.append(f"  {column.result} {what_next}{pointer}")
        lines += [f"      {result} {answer}" for result, answer in column.answers]
    return "\n".join(lines)


def draw(fork: Fork) -> bytes:
    root = _weighing_lines(fork.pans, _ROOT_LETTERS)
    root_bottom = _ROOT_TOP + _height(root)
    top = root_bottom + _FORK
    canvas = Canvas(height=top + max(map(_column_height, fork.columns)) + 20)
    _path(canvas, fork.path)
    for index, column in enumerate(fork.columns):
        x = _MIDDLE + _COLUMN * (index - (len(fork.columns) - 1) / 2)
        canvas.line(
            (_MIDDLE, root_bottom), (_MIDDLE, root_bottom + 22), (x, root_bottom + 22), (x, top), width=4
        )
        _result(canvas, x, top - 44, column.result, radius=27)
        _column(canvas, x, top, column)
    _card(canvas, _MIDDLE, _ROOT_TOP, root, Colour.GOLD, width=WIDTH - 80)
    return canvas.png()


def _path(canvas: Canvas, path: str) -> None:
    """The results so far, in a row that ends above the root."""
    for index, result in enumerate(reversed(path)):
        x = _MIDDLE - 64 * index
        end = (x + 42, 30) if index else (x, _ROOT_TOP)
        canvas.line((x, 30), end, width=4)
        _result(canvas, x, 30, result, radius=22)


def _result(canvas: Canvas, x: float, y: float, result: str, radius: int) -> None:
    canvas.circle(x, y, radius, Colour.WHITE)
    canvas.text(x, y, result, size=radius * 1.5, on=Colour.WHITE)


def _column_height(column: Column) -> int:
    if column.pans is None:
        return _height([column.answer])
    rows = len(column.answers) or 1
    return _height(_weighing_lines(column.pans, _COLUMN_LETTERS)) + _ANSWER * rows


def _column(canvas: Canvas, x: float, top: int, column: Column) -> None:
    width = _COLUMN - 12
    if column.pans is None:
        _card(canvas, x, top, [column.answer], Colour.GREEN, width)
        return
    lines = _weighing_lines(column.pans, _COLUMN_LETTERS)
    _card(canvas, x, top, lines, Colour.GOLD, width)
    y = top + _height(lines) + _ANSWER / 2 + 4
    if column.step:
        canvas.text(x, y, f"→ #{column.step}", size=32)
    left, right = x - width / 2, x + width / 2
    for result, answer in column.answers:
        canvas.box((left, y - 23, right, y + 23), Colour.GREEN, radius=23)
        _result(canvas, left + 23, y, result, radius=23)
        size = _TEXT_SIZE if len(answer) <= 10 else _TEXT_SIZE - 4
        canvas.text(x + 20, y, answer, size=size, on=Colour.GREEN)
        y += _ANSWER


def _card(canvas: Canvas, x: float, top: int, lines: list[str], colour: Colour, width: int) -> None:
    canvas.box((x - width / 2, top, x + width / 2, top + _height(lines)), colour, radius=14)
    for index, line in enumerate(lines):
        canvas.text(x, top + _PADDING + _LINE * (index + 0.5), line, size=_TEXT_SIZE, on=colour)


def _height(lines: list[str]) -> int:
    return 2 * _PADDING + _LINE * len(lines)


def _weighing_lines(pans: Pans, letters: int) -> list[str]:
    """On one line if it fits, or else with the left pan above the right."""
    written = write_pans(pans)
    if len(written) <= letters:
        return [written]
    left, right = pans
    return [*_pan_lines(left, letters), "vs", *_pan_lines(right, letters)]


def _pan_lines(pan: Coins, letters: int) -> list[str]:
    spaced = ranges(pan).replace(",", ", ")  # `wrap` breaks lines only at spaces.
    return [line.replace(" ", "") for line in wrap(spaced, letters + 2, break_on_hyphens=False)]
