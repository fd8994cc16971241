"""The word list, a paragraph for each length of word."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from puzzles.controls import in_rows
from puzzles.skeleton.view.phone import is_wide

_COLUMNS = 30  # What a phone shows without wrapping.


def struck_out(words: Sequence[str], placed: Iterable[str], monospaced: bool) -> list[str]:
    """Every word, with those that are placed struck out."""
    to_strike = Counter(placed)  # Of a repeated word, only as many copies as are placed.
    paragraphs = []
    for length, group in groupby(words, len):
        shown = []
        for word in group:
            if to_strike[word]:
                to_strike[word] -= 1
                shown.append(f"~~{word}~~")
            elif monospaced:
                shown.append(f"`{word}`")
            else:
                shown.append(word)
        # A line may wrap between any two kana, so we break those lists ourselves, between words.
        per_row = _per_row(word) if is_wide(word[0]) else len(shown)
        rows = [" ".join(row) for row in in_rows(shown, per_row)]
        paragraphs.append(f"**{length}** · " + "\n".join(rows))
    return paragraphs


def monospaced(words: Sequence[str]) -> list[str]:
    """Lines to go under a text board."""
    lines = []
    for length, group in groupby(words, len):
        alike = list(group)
        for number, row in enumerate(in_rows(alike, _per_row(alike[0]))):
            lines.append(f"{'' if number else length:>2} " + " ".join(row))
    return lines


def columns(word: str) -> int:
    return sum(2 if is_wide(letter) else 1 for letter in word)


def _per_row(word: str) -> int:
    return max(1, _COLUMNS // (columns(word) + 1))
