"""Finding one option's value among tokens."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import Any

from bot.host.inputs.options import Option, by_any_name, shown
from puzzles.errors import Unreadable
from puzzles.i18n import _, comma
from puzzles.text import did_you_mean, fold, quote
from puzzles.tokens import FILLER, NUMBER, STRANGER, Token, Vocabulary, words

MOST_CHARACTERS = 200
"""The limit for one value, and for all the values of a line that have no `name:`. A member's own text may be longer."""

_MOST_WORDS = 7  # In a value that an option reads for itself, such as `mon tue wed thu fri`.
_MOST_TOKENS = 32  # In such a value. `2027-01-02T20:00+09:00` is one word, but many tokens.


def _flags(yes: str, no: str) -> dict[str, bool]:
    return {fold(word): listed == yes for listed in (yes, no) for word in words(listed)}


BEFORE_A_FLAG = _flags("with", "no, not, without")
AFTER_A_FLAG = _flags(
    "yes, true, on, はい, オン, あり, 有り, つき, 付き", "no, false, off, いいえ, オフ, なし, 無し"
)
_ANY_FLAG = BEFORE_A_FLAG | AFTER_A_FLAG | _flags("y, 1", "n, 0")

_FILLER = words("game, puzzle, mode, with, for, on, in, at, 's, モード, ゲーム, 見せて, 個")
_PATTERNS = {
    "square": r"([0-9]{1,3}) ?(?:X|×|\*|BY) ?\1(?![0-9])",
    "figures": r"(?<![0-9A-Z])[+-][0-9]{1,9}(?![0-9])|[0-9]{1,3},000(?![0-9])",
}


@cache
def _vocabulary_of(options: tuple[Option, ...]) -> Vocabulary:
    known = [word for option in options for word in (*option.all_names, *option.spellings)]
    flag_words = [word for word in _ANY_FLAG if not word.isdecimal()]
    has_a_flag = any(option.kind == "flag" for option in options)
    return Vocabulary(_FILLER, _PATTERNS, known=known + flag_words if has_a_flag else known)


def first_tokens(options: tuple[Option, ...], text: str) -> tuple[list[Token], bool]:
    """The tokens within the limit, and whether they are all of the text. A character can hold several tokens."""
    tokens = list(islice(_vocabulary_of(options).tokens(text[:MOST_CHARACTERS]), MOST_CHARACTERS))
    return tokens, len(text.rstrip()) <= MOST_CHARACTERS and len(tokens) < MOST_CHARACTERS


@dataclass(frozen=True)
class Found:
    value: Any
    end: int  # The index of the first token after it.


def value_at(option: Option, text: str, tokens: Sequence[Token], index: int, is_named: bool) -> Found | None:
    """The value that begins at a token. `is_named` says that the option's name is beside it."""
    if index >= len(tokens):
        return None
    token = tokens[index]
    if token.text in option.spellings:
        return Found(option.spellings[token.text], index + 1)
    if option.kind == "flag":
        return Found(_ANY_FLAG[token.text], index + 1) if token.text in _ANY_FLAG else None
    if option.read and (is_named or not option.choices):
        return _longest_phrase(option, text, tokens, index)
    if option.kind == "number" and (number := _number(option, token)) is not None:
        return Found(number, index + 1)
    return None


def _number(option: Option, token: Token) -> int | None:
    if token.kind == "figures":
        return int(token.text.replace(",", ""))
    if token.kind == "square" and option.name == "size":
        return int(re.split("[^0-9]", token.text)[0])
    return token.number if token.kind == NUMBER else None


def _longest_phrase(option: Option, text: str, tokens: Sequence[Token], index: int) -> Found | None:
    """The longest phrase that the option's own reader takes whole."""
    assert option.read
    for end in reversed(phrase_ends(tokens, index)):
        if all(token.kind == FILLER for token in tokens[index:end]):
            break
        with suppress(Unreadable):
            return Found(option.read(text[tokens[index].start : tokens[end - 1].end]), end)
    return None


def phrase_ends(tokens: Sequence[Token], index: int) -> list[int]:
    """Where a phrase that begins at a token may end, as indexes of the tokens after it."""
    last = min(index + _MOST_TOKENS, len(tokens))
    ends = (end for end in range(index + 1, last + 1) if _may_end_before(tokens, end))
    return list(islice(ends, _MOST_WORDS))


def _may_end_before(tokens: Sequence[Token], index: int) -> bool:
    """A phrase may end at a space, or before a mark or a Japanese word that the command knows."""
    if index == len(tokens) or tokens[index].start > tokens[index - 1].end:
        return True
    token = tokens[index]
    is_latin = token.text.isascii() and token.text.isalnum()
    return token.kind not in (STRANGER, NUMBER) and not is_latin


def convert(option: Option, given: Any) -> Any:
    """The value of a text that is all for one option, such as a box of a slash command. Free text stays as it is."""
    if not isinstance(given, str) or option.takes_anything:
        return given
    text = given.strip()
    if option.read and not option.choices:
        with suppress(Unreadable):
            return option.read(text)  # The usual case, in which no filler surrounds the value.
    tokens, is_whole = first_tokens((option,), text)
    if not is_whole:
        raise Unreadable(_("`{name}` takes up to {n} characters.", name=option.name, n=MOST_CHARACTERS))
    is_ignorable = [token.may_be_filler or token.text in option.all_names for token in tokens]
    for index in range(min(len(tokens), _MOST_WORDS)):
        found = value_at(option, text, tokens, index, is_named=True)
        if found and all(is_ignorable[found.end :]):
            return found.value
        if not is_ignorable[index]:
            break
    if option.read:
        return option.read(text)  # This raises the option's own refusal.
    raise _not_a_value(option, text)


def _not_a_value(option: Option, typed: str) -> Unreadable:
    if option.kind == "number":
        return Unreadable(
            _(
                "`{name}` takes a whole number, not {value}, as in `{name}:4`.",
                name=option.name,
                value=quote(typed),
            )
        )
    listed = comma().join(map(shown, option.choices or ("yes", "no")))
    fault = _(
        "`{name}` can be {choices}, but not {value}.", name=option.name, choices=listed, value=quote(typed)
    )
    return Unreadable(fault + did_you_mean(typed.lower(), by_any_name(option.choices)))


def end_of_value(option: Option, text: str) -> int:
    """After `name:`, a number or a choice is one word, unless more belong to it, as in `period:last week`."""
    tokens, _is_whole = first_tokens((option,), text)
    found = value_at(option, text, tokens, 0, is_named=not option.choices)
    last = tokens[: found.end if found else 1][-1:]
    space = re.compile(r"\s|$").search(text, last[0].end if last else 0)
    assert space
    return space.start()
