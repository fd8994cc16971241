"""Loose words: values typed without `name:`, as in `/hanoi hard`, `/hanoi with 4 disks` and `/ハノイ 4枚で`."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any

from bot.host.command import Command
from bot.host.options import Option, by_any_name
from puzzles import chatter
from puzzles.errors import Ambiguous, Illegal, Refusal, Unreadable
from puzzles.i18n import _, names
from puzzles.text import did_you_mean, fold, quote

MOST_OPTIONS = 40
"""Reading each takes work, so a line is not searched for more than this many."""
BLANK = " ,、\t\r\n"

_MOST_WORDS = 5  # In one value, as in `mon tue wed thu fri`.
_MOST_FILLER = 12
_LONGEST_VALUE = 200
_WORD = re.compile(r"\S+")
_END_WITHIN_A_WORD = re.compile(r"(?<=\S)(?=[のはがでをにと目'’・、，)）」\]]|,(?![0-9]{3}))|(?<=[枚本個])")
_OWN_FILLER = (
    *["game", "puzzle", "mode", "play", "show", "turn", "about", "last move", "move"],
    *["モード", "ゲーム", "見せて"],
)
_BEFORE_A_WORD = r"AN?(?= +\w)|TO(?= +\D)|--"  # Alone, `a` may be a peg. Between numbers, `to` makes a range.
_FILLER = re.compile(rf"'S\b|{chatter.SMALL_WORD}|{chatter.any_of(_OWN_FILLER)}|{_BEFORE_A_WORD}")
_NUMBER_ALONE = re.compile(r"\s*\d+\s*$")


@dataclass(frozen=True)
class _Claim:
    option: Option
    value: Any
    phrase: str
    after: str


def take(command: Command, text: str, options: dict[str, Any]) -> str:
    """Move loose values into `options`, and return the text that is left for the command's `rest`."""
    rest = command.option(command.rest)
    if not rest:
        _take_all(command, text, options)
        return ""
    is_members_text = rest.takes_phrase and not rest.hidden and command.name != command.puzzle
    if not is_members_text:
        with suppress(Refusal):
            taken = dict(options)
            _take_all(command, text, taken)
            if taken != options or not chatter.bare(text):  # Filler alone may be a list of words.
                options.update(taken)
                return ""
    return _take_leading(command, text, options)


def set_once(options: dict[str, Any], option: Option, value: Any) -> None:
    if options.setdefault(option.name, value) != value:
        raise Ambiguous(_("`{name}` is given twice, with different values. Keep one.", name=option.name))


def example_of(command: Command) -> str:
    return " " + _("Try `{example}`.", example=command.usage)


def _steps() -> Iterator[int]:
    """One for each option, and one more to find that none is left."""
    yield from range(MOST_OPTIONS + 1)
    raise Illegal(_("A command can have at most {limit} options.", limit=MOST_OPTIONS))


def _take_all(command: Command, typed: str, options: dict[str, Any]) -> None:
    """Every word must be a value, a name beside its value, or filler."""
    text = chatter.bare(typed)
    passed_over = 0
    for _step in _steps():
        text = text.lstrip(BLANK + "\u3000")
        if not text:
            return
        if claim := _first_claim(command, text, options, exactly=False):
            _check_name_has_one_value(claim)
            set_once(options, claim.option, claim.value)
            text = claim.after
        elif passed_over < _MOST_FILLER and (length := _filler_length(command, text, options)):
            passed_over += 1
            text = text[length:].lstrip(chatter.MARKS)
        else:
            raise _unknown(command, text.split()[0], typed)


def _take_leading(command: Command, text: str, options: dict[str, Any]) -> str:
    """Before a member's own text, only a value in its exact spelling is taken, and only from the first line."""
    for _step in _steps():
        claim = _first_claim(command, text, options, exactly=True) if text.strip(BLANK) else None
        if not claim or _heads_a_paste(command, claim):
            break
        if claim.option.kind == "flag" and _could_begin(claim.phrase, claim.after):
            raise Ambiguous(
                _(
                    "Is {word} an option or one of your words? Write `{name}:yes`, or begin your words with `{rest}:`.",
                    word=quote(claim.phrase),
                    name=claim.option.name,
                    rest=command.rest,
                )
            )
        set_once(options, claim.option, claim.value)
        text = claim.after
    return text


def _heads_a_paste(command: Command, claim: _Claim) -> bool:
    """A number above a pasted puzzle is part of it, such as its count of rows."""
    starts_a_game = command.name == command.puzzle
    return starts_a_game and claim.option.kind == "number" and "\n" in claim.after.rstrip()


def _could_begin(word: str, text: str) -> bool:
    """Whether the text is a plain list that goes on from this word, on the same line and written in the same way."""
    listed = re.findall(r"[^\s,、，;]+", text)
    goes_on = bool(text.partition("\n")[0].strip(BLANK))
    is_plain = bool(listed) and all(re.fullmatch(r"\w[\w'’-]*[.。]?", entry) for entry in listed)
    return goes_on and is_plain and _style(word) == _style(listed[0])


def _style(word: str) -> tuple[bool, str]:
    script = unicodedata.name(word[0], "").partition(" ")[0]
    return word.isupper(), script


def _first_claim(command: Command, text: str, options: dict[str, Any], exactly: bool) -> _Claim | None:
    """For the longest phrase at the start that an option can take. An option that the phrase names comes first."""
    takers = [option for option in command.offered if _may_take(command, option, exactly)]
    for end in _phrase_ends(text, exactly):
        phrase, after = text[:end].strip(), text[end:]
        if _trails_off(phrase):
            continue
        for option in takers:
            is_a_last_number = option.kind == "number" and not after.strip()  # `/contest play round 2`
            if not exactly or is_a_last_number:
                with suppress(Unreadable):
                    return _Claim(option, option.convert_with_name(phrase), phrase, after)
        for option in takers:
            if _needs_no_name(command, option, phrase, options):
                with suppress(Unreadable):
                    return _Claim(option, option.convert_alone(phrase, exactly), phrase, after)
    return None


def _phrase_ends(text: str, exactly: bool) -> list[int]:
    """Longest first. Japanese has no spaces, so a phrase may also end at a particle or a counter."""
    start = text.partition("\n")[0] if exactly else text
    ends = {word.end() for word in islice(_WORD.finditer(start), _MOST_WORDS)}
    if ends and not exactly:
        within = _END_WITHIN_A_WORD.finditer(text, 0, max(ends))
        ends.update(found.start() for found in islice(within, _MOST_WORDS))
    return sorted((end for end in ends if end <= _LONGEST_VALUE), reverse=True)


def _trails_off(phrase: str) -> bool:
    """Whether it ends in filler, and so need not be tried. In a short one, as in `scramble on`, that is the value."""
    words = phrase.split()
    return len(words) > 2 and bool(_FILLER.fullmatch(fold(words[-1])))


def _may_take(command: Command, option: Option, exactly: bool) -> bool:
    is_the_rest = option.name == command.rest and (exactly or option.takes_phrase)
    return not is_the_rest and option.kind != "file" and not option.by_name_only


def _needs_no_name(command: Command, option: Option, phrase: str, options: dict[str, Any]) -> bool:
    if option.kind == "flag":
        return True
    is_filled = option.name in options and not option.choices
    flags = (other for other in command.offered if other.kind == "flag")
    holds_a_flag = any(flag.is_called(word) for flag in flags for word in phrase.split())
    return not (option.needs_name or option.takes_anything or is_filled or holds_a_flag)


def _check_name_has_one_value(claim: _Claim) -> None:
    """In `5 pegs 4`, the name could go with either number."""
    *value, last_word = claim.phrase.split()
    ends_with_name = bool(value) and claim.option.kind == "number" and claim.option.is_called(last_word)
    if ends_with_name and _NUMBER_ALONE.match(claim.after):
        raise Ambiguous(_("Which number is `{name}`? Write it like `{name}:4`.", name=claim.option.name))


def _filler_length(command: Command, text: str, options: dict[str, Any]) -> int:
    """The command's own name is filler too, and so is that of an option that has its value."""
    given = (name for option in command.offered if option.name in options for name in option.all_names)
    said_already = chatter.any_of([*names(command.family).values(), *given])
    folded = chatter.folded_in_step(text[:_LONGEST_VALUE])
    found = re.match(said_already, folded) or _FILLER.match(folded)
    return found.end() if found else 0


def _unknown(command: Command, word: str, typed: str) -> Unreadable:
    for option in command.offered:
        if option.is_called(word):
            return Unreadable(_("`{name}:` needs a value.", name=option.name) + example_of(command))
    known = [choice for option in command.offered for choice in by_any_name(option.choices)]
    known += [option.name for option in command.offered]
    fault = _(
        "I do not know what {word} means for `/{command}`.",
        word=quote(chatter.as_typed(fold(word), typed)),
        command=command.name,
    )
    if any(option.by_name_only for option in command.offered):
        named = " ".join(f"`{option.name}:`" for option in command.offered)
        fault += " " + _("Nothing was changed. Give each value after its name: {names}", names=named)
    return Unreadable(fault + (did_you_mean(word.lower(), known) or example_of(command)))
