"""The one tokeniser. It cuts what was typed into pieces, once, from left to right.

Each piece is a word of the reader's `Vocabulary`, a number, filler or a stranger. Filler is a word that adds nothing,
such as `please`. A stranger is any other word, and a text that has one is refused. Nothing that could change the
meaning is filler, so `not`, `or`, `?` and `~~` are strangers.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import lru_cache

from puzzles.errors import Refusal
from puzzles.numerals import NUMBERS
from puzzles.text import fold

NUMBER = "number"
FILLER = "filler"
STRANGER = "stranger"


def words(listed: str) -> list[str]:
    return listed.split(", ")


COURTESY = words("please, pls, plz, thanks, thank you, ください, 下さい, お願いします, おねがいします")
PARTICLES = words("を, は, が, の, に, へ, と, で, だ")
_SMALL_WORDS = words(
    "ok, okay, now, let's, i think, it, it's, is, are, the, the one, a, an, my, me, of, and, number, "
    "です, して, する, と思う, と思います, 番, 番目, 目"
)
_MARKS = [*",;.。・!&+#()[]{}「」『』\"'*`_\n", "||", ":)", *"♪👍🙏🙂😊"]
RANGE_SIGNS = words("-, --, ー, ~, .., ..., ・・, to, through, thru, から")
"""List these in a `Vocabulary` as the kind `through`, and `with_ranges` joins the numbers on either side."""

_FIGURES = re.compile(r"([0-9]{1,9})(?:(?:ST|ND|RD|TH)(?![A-Z]))?(?![0-9]|[.:][0-9])")
_STRUCK_OUT = "~~"
_ONE_STRANGER = re.compile(r"~~|[A-Z]+|[0-9]+|.", re.DOTALL)
_CHARACTER = re.compile(r"[^\S\n]+|.[\u0300-\u036f\u3099\u309a\uff9e\uff9f\ufe0f\u20e3]*", re.DOTALL)
_BETWEEN_WORDS = " \t\r\n\u3000,、;`*|"
_LONGEST_WORD = 100
_KEYCAP = "\u20e3"


@dataclass(frozen=True)
class Token:
    kind: str
    text: str  # Folded: in upper case, at normal width, and in full-size katakana.
    start: int  # In the text as it was typed.
    end: int
    number: int | None = None  # Set whenever the text spells a number, even if its kind is another.
    may_be_filler: bool = False  # The text is on the list of filler, even if its kind is another.
    last: int | None = None  # For a range, which begins at `number`.
    gap: str = ""  # The filler that came just before it.

    @property
    def numbers(self) -> range:
        """One number, or a range of them. It is empty for any other kind."""
        if self.kind != NUMBER or self.number is None:
            return range(0)
        return range(self.number, (self.last or self.number) + 1)


class Vocabulary:
    """The words of each kind that one reader knows, in any case, width or kana. The longest match wins.

    In a tie, the reader's own word beats a number or filler, so it can give a meaning to `and` or `を`.
    `patterns` are for kinds that cannot be listed. They are matched against folded text.
    """

    def __init__(
        self, filler: Iterable[str] = (), patterns: Mapping[str, str] | None = None, **kinds: Iterable[str]
    ) -> None:
        self._filler = _SHARED_FILLER | {fold(word) for word in filler}
        self._patterns = {kind: re.compile(pattern) for kind, pattern in (patterns or {}).items()}
        self._kinds: dict[str, str] = {}
        self._lengths: dict[str, list[int]] = {}  # Of the words with each first character, longest first.
        self._learn(NUMBER, NUMBERS)
        self._learn(FILLER, self._filler)
        for kind, listed in kinds.items():
            self._learn(kind, (word if word.isspace() else fold(word) for word in listed))

    def with_words(self, kind: str, folded: Iterable[str]) -> "Vocabulary":
        """A copy that also knows these, such as one game's words. That is much quicker than making a new one."""
        larger = copy(self)
        larger._kinds, larger._lengths = dict(self._kinds), dict(self._lengths)
        larger._learn(kind, folded)
        return larger

    def _learn(self, kind: str, folded: Iterable[str]) -> None:
        for word in filter(None, folded):
            self._kinds[word] = kind
            lengths = self._lengths.get(word[0], [])
            if len(word) not in lengths:
                self._lengths[word[0]] = sorted([*lengths, len(word)], reverse=True)

    def read(self, text: str, refusal: Callable[[str], Refusal]) -> list[Token]:
        """The tokens that are not filler. At a stranger, it raises the refusal for that word as it was typed."""
        found = []
        gap = ""
        for token in self.tokens(text):
            if token.kind == STRANGER:
                raise refusal(word_at(token, text))
            if token.kind == FILLER:
                gap += token.text
            else:
                found.append(replace(token, gap=gap) if gap else token)
                gap = ""
        return found

    def tokens(self, text: str) -> Iterator[Token]:
        folded, spans = _folded(text)
        has_figures = bool(re.search("[0-9]", folded))
        at = 0
        while at < len(folded):
            if folded[at] == " ":
                at += 1
                continue
            kind, piece = self._longest(folded, at)
            if (kind, piece) == (NUMBER, "ONE") and has_figures:
                kind = STRANGER  # In `7 is one`, the word does not mean the number 1.
            start, end = spans[at][0], spans[at + len(piece) - 1][1]
            yield Token(kind, piece, start, end, _number_in(piece), piece in self._filler)
            at += len(piece)

    def _longest(self, folded: str, at: int) -> tuple[str, str]:
        matches = [
            (kind, found[0]) for kind, each in self._patterns.items() if (found := each.match(folded, at))
        ]
        if word := self._word(folded, at):
            is_own = self._kinds[word] not in (FILLER, NUMBER)
            matches.insert(0 if is_own else len(matches), (self._kinds[word], word))
        if figures := _FIGURES.match(folded, at):
            matches.append((NUMBER, figures[0]))
        if matches and not folded.startswith(_STRUCK_OUT, at):
            return max(matches, key=lambda match: len(match[1]))
        stranger = _ONE_STRANGER.match(folded, at)
        assert stranger
        return STRANGER, stranger[0]

    def _word(self, folded: str, at: int) -> str:
        for length in self._lengths.get(folded[at], ()):
            word = folded[at : at + length]
            if word in self._kinds and not _is_part_of_a_word(
                word, before=folded[at - 1 : at], after=folded[at + length :][:1]
            ):
                return word
        return ""


def _is_part_of_a_word(word: str, before: str, after: str) -> bool:
    """Whether it is only the start of a longer word, as `a` is in `and`.

    Japanese has no spaces to show that. But no phrase begins with a particle, so `は` in `はかる` is not one.
    """
    if word in _FOLDED_PARTICLES:
        return not before.strip() and after.isalpha() and not _is_in_a_spaced_script(after)
    return _is_in_a_spaced_script(word[-1]) and _is_in_a_spaced_script(after)


def _is_in_a_spaced_script(letter: str) -> bool:
    """Whether it is a letter of a script that puts spaces between its words."""
    return letter.isalpha() and letter < "\u2e80"


def _number_in(piece: str) -> int | None:
    figures = _FIGURES.fullmatch(piece)
    return int(figures[1]) if figures else NUMBERS.get(piece)


def _folded(text: str) -> tuple[str, list[tuple[int, int]]]:
    """The folded text, and for each of its characters the span that it came from."""
    pieces = []
    spans = []
    for found in _CHARACTER.finditer(text):
        pieces.append(_fold_character(found[0]))
        spans += [found.span()] * len(pieces[-1])
    return "".join(pieces), spans


@lru_cache(maxsize=4096)
def _fold_character(character: str) -> str:
    if character.isspace():
        return "\n" if character == "\n" else " "
    value = unicodedata.numeric(character[0], 0.5)
    is_enclosed = unicodedata.category(character[0]) == "No" or character.endswith(_KEYCAP)
    if is_enclosed and value.is_integer():
        return f" {value:.0f} "  # `①` is complete in itself, so `①②` is not 12.
    return fold(character)


_FOLDED_PARTICLES = frozenset(map(fold, PARTICLES))
_SHARED_FILLER = frozenset(_folded(word)[0] for word in (*COURTESY, *PARTICLES, *_SMALL_WORDS, *_MARKS))


def word_at(token: Token, text: str) -> str:
    """The whole word that holds a token, as it was typed, for a refusal to quote."""
    start, end = token.start, token.end
    while start > max(token.start - _LONGEST_WORD, 0) and text[start - 1] not in _BETWEEN_WORDS:
        start -= 1
    while end < min(token.end + _LONGEST_WORD, len(text)) and text[end] not in _BETWEEN_WORDS:
        end += 1
    return text[start:end]


def with_ranges(tokens: Sequence[Token]) -> list[Token]:
    """`1 to 4`, with its ends in either order, becomes one token."""
    joined: list[Token] = []
    for token in tokens:
        joined.append(token)
        if [each.kind for each in joined[-3:]] == [NUMBER, "through", NUMBER] and joined[-3].last is None:
            low, high = sorted([joined[-3].numbers[0], token.numbers[0]])
            joined[-3:] = [replace(joined[-3], end=token.end, number=low, last=high)]
    return joined


_ENCLOSED = re.compile(
    r"\s*(?:>+ )?(?:(```)(?:[a-z]+\n)?|(`|\*{1,3}|__?|\|\|))(?P<inner>.+?)(?:\1|\2)\s*", re.DOTALL
)


def unwrapped(text: str) -> str:
    """Without the chat formatting that encloses all of it, such as a code block. What is inside stays as it is."""
    found = _ENCLOSED.fullmatch(text)
    is_one_piece = found and (found[1] or found[2]) not in found["inner"]
    return found["inner"] if found and is_one_piece else text
