"""Values that are typed without `name:`, as in `/hanoi hard`, `/hanoi with 4 disks` and `/ハノイ 4枚で`.

A command's options are its grammar. The tokens are read once, from left to right, and each belongs to one of:

    name value        disks 4, scramble off
    value name        4 disks, no spare
    value             hard, 4, yesterday, or a flag's name
    filler            with, the, please, or the name of an option that has its value

Any other token is a stranger. It stops the line, unless the command takes text of the member's own.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from bot.host.inputs.command import Command
from bot.host.inputs.options import Option, by_any_name, given_twice
from bot.parsing.values import AFTER_A_FLAG, BEFORE_A_FLAG, Found, first_tokens, phrase_ends, value_at
from puzzles.errors import Ambiguous, Illegal, Unreadable
from puzzles.i18n import _, names, space
from puzzles.text import did_you_mean, fold, quote
from puzzles.tokens import NUMBER, Token, word_at

MOST_PIECES = 16
"""The most values and small words in a line. Each is tried against every option, so this bounds the work."""


@dataclass(frozen=True)
class _Piece:
    """A value, or filler, or a stranger."""

    tokens: Sequence[Token]
    option: Option | None = None
    value: Any = None
    is_stranger: bool = False
    is_alone: bool = False  # It is a value with no name beside it.


def read(command: Command, text: str, options: dict[str, Any]) -> str:
    """Move the values into `options`, and return the text that is left for the command's `rest`."""
    reader = _Reader(command, text, set(options))
    pieces = list(reader.pieces())
    rest = command.option(command.rest)
    is_whole = reader.is_whole and len(pieces) <= MOST_PIECES
    if rest and rest.takes_phrase and not (is_whole and _is_only_options(command, text, pieces)):
        return _after_leading_values(command, text, pieces, options)
    for piece in pieces:
        if piece.is_stranger:
            raise _unknown_word(command, piece.tokens[0], text)
        if piece.option:
            set_once(options, piece.option, piece.value)
    if not is_whole:
        raise Illegal(_("That is too many words. Write each option as `name:value`."))
    return ""


def set_once(options: dict[str, Any], option: Option, value: Any) -> None:
    if options.setdefault(option.name, value) != value:
        raise given_twice(option.name)


def example_of(command: Command) -> str:
    return space() + _("Try `{example}`.", example=command.usage)


class _Reader:
    def __init__(self, command: Command, text: str, given: set[str]) -> None:
        rest = command.option(command.rest)
        self._options = [
            option
            for option in command.offered
            if not (option.by_name_only or option.kind == "file" or (option == rest and option.takes_phrase))
        ]
        self._takes_a_paste = command.name == command.puzzle
        self._takes_own_text = bool(rest and rest.takes_phrase) and not self._takes_a_paste
        self._text = text
        self._tokens, self.is_whole = first_tokens(tuple(self._options), text)
        self._given = given

    def pieces(self) -> Iterator[_Piece]:
        index = 0
        for _count in range(MOST_PIECES + 1):
            if index == len(self._tokens):
                return
            piece = self._piece_at(index)
            if piece.option:
                self._given.add(piece.option.name)
            yield piece
            # One unknown word ends the reading, unless a second could show that the text is a pasted puzzle.
            if piece.is_stranger and not self._takes_a_paste:
                return
            index += len(piece.tokens)

    def _piece_at(self, index: int) -> _Piece:
        """The longest reading from this token. In a tie, a named value wins, and then the earlier option."""
        readings = [
            _Piece(self._tokens[index : found.end], option, found.value, is_alone=form == self._alone)
            for form in (self._name_then_value, self._value_then_name, self._alone)
            for option in self._options
            if (found := form(option, index))
        ]
        if readings:
            return max(readings, key=lambda piece: len(piece.tokens))
        token = self._tokens[index]
        is_said_already = any(self._names(each, index) for each in self._options if each.name in self._given)
        return _Piece([token], is_stranger=not (token.may_be_filler or is_said_already))

    def _name_then_value(self, option: Option, index: int) -> Found | None:
        if not self._names(option, index):
            return None
        if option.kind == "flag":
            return self._flag_then_answer(option, index)
        for start in (index + 1, self._past_filler(index + 1)):
            if option.takes_anything and not self._takes_own_text:
                return self._one_word(start)
            if found := value_at(option, self._text, self._tokens, start, is_named=True):
                return found
        return None

    def _flag_then_answer(self, option: Option, index: int) -> Found | None:
        answer = self._word(index + 1)
        if answer not in AFTER_A_FLAG:
            return None
        if answer in BEFORE_A_FLAG and any(self._names(other, index + 2) for other in self._options):
            raise _which_value(option, "no")  # As in `spare no majority`.
        return Found(AFTER_A_FLAG[answer], index + 2)

    def _value_then_name(self, option: Option, index: int) -> Found | None:
        if option.kind == "flag":
            name = self._past_filler(index + 1)
            is_answered = self._word(index) in BEFORE_A_FLAG and self._names(option, name)
            return Found(BEFORE_A_FLAG[self._word(index)], name + 1) if is_answered else None
        if not any(self._names(option, end) for end in phrase_ends(self._tokens, index)):
            return None
        found = value_at(option, self._text, self._tokens, index, is_named=not option.choices)
        if not (found and self._names(option, found.end)):
            return None
        self._check_name_has_one_number(option, found.end)
        return Found(found.value, found.end + 1)

    def _check_name_has_one_number(self, option: Option, name: int) -> None:
        """In `5 pegs 4`, the name could go with either number. In `5枚 4` it goes with the one that it touches."""
        stands_apart = self._tokens[name].start > self._tokens[name - 1].end
        if stands_apart and [token.kind for token in self._tokens[name + 1 :]] == [NUMBER]:
            raise _which_value(option, "4")

    def _alone(self, option: Option, index: int) -> Found | None:
        if option.kind == "flag":
            return Found(True, index + 1) if self._names(option, index) else None
        is_filled = option.name in self._given and not option.choices
        if option.needs_name or is_filled:
            return None
        return value_at(option, self._text, self._tokens, index, is_named=False)

    def _one_word(self, index: int) -> Found | None:
        end = index + 1
        while end < len(self._tokens) and self._tokens[end].start == self._tokens[end - 1].end:
            end += 1
        typed = self._tokens[index:end]
        return Found(self._text[typed[0].start : typed[-1].end], end) if typed else None

    def _word(self, index: int) -> str:
        return self._tokens[index].text if index < len(self._tokens) else ""

    def _names(self, option: Option, index: int) -> bool:
        return self._word(index) in option.all_names

    def _past_filler(self, index: int) -> int:
        while index < len(self._tokens) and self._tokens[index].may_be_filler:
            index += 1
        return index


def _is_only_options(command: Command, text: str, pieces: list[_Piece]) -> bool:
    """Whether the text is all options, and none of it the member's own, such as a move or a pasted puzzle.

    After a command that starts a game, one unknown word is taken for a mistyped option, and two for a paste.
    """
    strangers = {word_at(piece.tokens[0], text) for piece in pieces if piece.is_stranger}
    if command.name != command.puzzle:
        return not strangers and any(piece.option for piece in pieces)
    has_rows = "\n" in text.strip() or any("/" in word for word in strangers)
    return len(strangers) < 2 and not has_rows


def _after_leading_values(command: Command, text: str, pieces: list[_Piece], options: dict[str, Any]) -> str:
    """The member's own text begins at the first word that is not plainly a value, and stays as it was typed."""
    taken = 0
    for piece in pieces:
        start, end = piece.tokens[0].start, piece.tokens[-1].end
        if piece.tokens[0].text == "," and start == taken > 0:
            taken = end
            continue
        if not (piece.option and _is_plainly_a_value(command, piece, text[start:end], text[end:])):
            break
        if piece.option.kind == "flag" and _could_begin_a_word_list(text[start:end], text[end:]):
            raise Ambiguous(
                _(
                    "Is {word} an option or one of your words? Write `{name}:yes`, or begin your words with `{rest}:`.",
                    word=quote(text[start:end]),
                    name=piece.option.name,
                    rest=command.rest,
                )
            )
        set_once(options, piece.option, piece.value)
        taken = end
    return text[taken:]


def _is_plainly_a_value(command: Command, piece: _Piece, typed: str, after: str) -> bool:
    """Whether a word in front of the member's own text is an option's value, and not the start of that text.

    It must be a whole word, and the value's own name rather than a synonym. A number in front of a pasted puzzle
    belongs to the puzzle, such as its size.
    """
    option = piece.option
    assert option
    if not piece.is_alone or after[:1].strip(" ,\t\r\n\u3000"):
        return False
    if option.kind == "number":
        return command.name != command.puzzle
    proper_names = names(option.name).values() if option.kind == "flag" else by_any_name(option.choices)
    return not proper_names or fold(typed) in map(fold, proper_names)


def _could_begin_a_word_list(word: str, text: str) -> bool:
    """Whether the text is a plain list that goes on from this word, on the same line and written in the same way."""
    listed = re.findall(r"[^\s,、，;]+", text)
    goes_on = bool(text.partition("\n")[0].strip(" ,、\t\r"))
    is_plain = bool(listed) and all(re.fullmatch(r"\w[\w'’-]*[.。]?", entry) for entry in listed)
    return goes_on and is_plain and _case_and_script(word) == _case_and_script(listed[0])


def _case_and_script(word: str) -> tuple[bool, str]:
    script = unicodedata.name(word[0], "").partition(" ")[0]
    return word.isupper(), script


def _which_value(option: Option, example: str) -> Ambiguous:
    return Ambiguous(
        _("Which value is `{name}`? Write it like `{name}:{example}`.", name=option.name, example=example)
    )


def _unknown_word(command: Command, token: Token, text: str) -> Unreadable:
    word = word_at(token, text)
    for option in command.offered:
        if fold(word) in option.all_names:
            return Unreadable(_("`{name}:` needs a value.", name=option.name) + example_of(command))
    fault = _("I do not know what {word} means for `/{command}`.", word=quote(word), command=command.name)
    if any(option.by_name_only for option in command.offered):
        named = " ".join(f"`{option.name}:`" for option in command.offered)
        fault += " " + _("Nothing was changed. Give each value after its name: {names}", names=named)
    known = [name for option in command.offered for name in (option.name, *by_any_name(option.choices))]
    return Unreadable(fault + did_you_mean(word.lower(), known) + example_of(command))
