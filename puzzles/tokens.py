"""Cutting a typed move into the pieces that a notation knows, with the chatter passed over."""

import re
from dataclasses import dataclass

from puzzles.chatter import SMALL_WORD, any_of, as_typed, bare
from puzzles.numerals import in_figures
from puzzles.text import fold

STRANGER = "stranger"


@dataclass(frozen=True)
class Token:
    kind: str
    text: str  # Folded. A stranger's is the whole word as it was typed, for a refusal to quote.
    gap: str = ""  # The marks, small words and line breaks between the token before and this one.


def words(listed: str) -> str:
    """A pattern for any of these words, which have spaces between them, in any case, width or kana."""
    return any_of(listed.split())


class Vocabulary:
    """A pattern for each kind of token, matched against folded text. An earlier kind is tried first.

    Every kind is tried before a small word is passed over, so a notation can give a meaning to `and` or `を`.
    `ignored` is the notation's own filler.
    """

    def __init__(self, ignored: str = "(?!)", **kinds: str) -> None:
        known = "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in kinds.items())
        gap = rf"(?P<gap>{SMALL_WORD}|\s)"
        self._pattern = re.compile(rf"(?P<ignored>{ignored})|{known}|{gap}|(?P<{STRANGER}>[A-Z]+|.)")

    def tokens(self, text: str) -> list[Token]:
        """They end at the first stranger, which is anything that is neither known nor small."""
        tokens: list[Token] = []
        gap = ""
        for found in self._pattern.finditer(fold(in_figures(bare(text)))):
            if found.lastgroup == STRANGER:
                return [*tokens, Token(STRANGER, as_typed(found[0], text))]
            if found.lastgroup == "gap":
                gap += found[0].strip(" ")
            elif found.lastgroup != "ignored":
                tokens.append(Token(str(found.lastgroup), found[0], gap))
                gap = ""
        return tokens
