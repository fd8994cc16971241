"""One spelling for each letter, however it was typed."""

from unicodedata import east_asian_width

from puzzles.text import tidy

BLOCK = "#"
OPEN = "."

_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_ENLARGED = str.maketrans("ァィゥェォッャュョヮヵヶ", "アイウエオツヤユヨワカケ")


def fold(text: str) -> str:
    """Upper case, and full-size katakana for any kana, as Japanese crosswords write it."""
    return tidy(text).upper().translate(_KATAKANA).translate(_ENLARGED)


def is_wide(letter: str) -> bool:
    """Whether the letter takes two columns of text, as kana do."""
    return east_asian_width(letter) == "W"


def in_list_order(words: list[str] | tuple[str, ...]) -> tuple[str, ...]:
    """By length, then alphabet: the one order that says nothing about where a word goes."""
    return tuple(sorted(words, key=lambda word: (len(word), word)))
