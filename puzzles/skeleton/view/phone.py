"""Estimates of what fits a phone of 360x640, in pixels, as `scripts/screenshots.py` shows it.

Text and controls take what they need, and the picture shrinks into the rest.
"""

from collections.abc import Sequence
from functools import lru_cache
from unicodedata import east_asian_width

from puzzles.text import plain

WIDTH = 272  # The avatar takes the rest.
LINE = 22
BUTTONS = 40
MENU = 46
ROOM = 550  # Under the sender's name and a heading of two lines, and without the picture's margins.
SMALLEST_PICTURE = 176

_TEXT_SIZE = 16
_SMALL_SIZE = 14  # Of small print, and of a button's label.
_SMALL_LINE = 20
_BUTTON_PADDING = 24
_BUTTON_GAP = 8
_RAGGED_WIDTH = 250  # What a line holds on average, since it breaks between words.


def is_wide(letter: str) -> bool:
    """Whether the letter takes two columns of text, as kana do."""
    return east_asian_width(letter) in ("W", "F")


@lru_cache(maxsize=1024)
def _ems(letter: str) -> float:
    if is_wide(letter) or letter in "MW→":
        return 1
    if letter in "Iil .,:·":
        return 0.35
    return 0.7 if letter.isupper() else 0.55


def height_of(text: str) -> int:
    return sum(map(_height_of_paragraph, text.splitlines()))


@lru_cache(maxsize=512)
def _height_of_paragraph(text: str) -> int:
    size, line = (_SMALL_SIZE, _SMALL_LINE) if text.startswith("-# ") else (_TEXT_SIZE, LINE)
    width = size * sum(map(_ems, plain(text)))
    return line if width <= WIDTH else line * (1 + int(width / _RAGGED_WIDTH))


def fit_across(labels: Sequence[str]) -> bool:
    """Whether buttons with these labels share a line."""
    widths = [_BUTTON_PADDING + _SMALL_SIZE * sum(map(_ems, label)) for label in labels]
    return sum(widths) + _BUTTON_GAP * (len(widths) - 1) <= WIDTH


def tallest_picture(taken: int) -> float:
    """The height that is left for a picture, as a share of its width."""
    return max(SMALLEST_PICTURE, ROOM - taken) / WIDTH
