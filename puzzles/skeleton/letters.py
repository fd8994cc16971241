"""One spelling for each letter, however it was typed."""

from unicodedata import east_asian_width

from puzzles.text import fold as fold

BLOCK = "#"
OPEN = "."


def is_wide(letter: str) -> bool:
    """Whether the letter takes two columns of text, as kana do."""
    return east_asian_width(letter) == "W"


def in_list_order(words: list[str] | tuple[str, ...]) -> tuple[str, ...]:
    """By length, then alphabet: the one order that says nothing about where a word goes."""
    return tuple(sorted(words, key=lambda word: (len(word), word)))
