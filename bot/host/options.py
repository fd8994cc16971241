"""A command's options, and turning what was typed for one into its value."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from bot.host import Host
from bot.host.request import Request
from bot.host.synonyms import by_synonym, synonyms
from puzzles import chatter
from puzzles.contract import Options
from puzzles.controls import Choice
from puzzles.declarations import OptionSpec, level_option
from puzzles.errors import Unreadable
from puzzles.i18n import LANGUAGES, N_, _, catalogue, local_name, names
from puzzles.numerals import kept_apart
from puzzles.reading import first_understood, plainer_forms
from puzzles.registry import PUZZLES
from puzzles.text import did_you_mean, fold, quote, tidy

_YES = ("yes", "y", "true", "on", "with", "1", "はい", "オン", "あり", "有り", "つき", "付き")
_NO = ("no", "n", "false", "off", "not", "without", "0", "いいえ", "オフ", "なし", "無し")
_FLAGS = dict.fromkeys(_YES, True) | dict.fromkeys(_NO, False)
_JAPANESE_COUNTERS = "枚本個分"
_SQUARE = re.compile(r"([0-9]{1,3}) ?(?:x|×|\*|by) ?\1")
_ALSO_CALLED = {
    "日本語": "ja",
    "japanese": "ja",
    "英語": "en",
    "english": "en",
    "month": "season",
    "all-time": "all",
}
_LARGEST_ID = 2**63 - 1


@cache
def by_any_name(english: tuple[str, ...]) -> dict[str, str]:
    """Each of these names, found by what it is called in any language. English always works."""
    usual = {word: name for word, name in _ALSO_CALLED.items() if name in english}
    titles = {
        catalogue(code).gettext(PUZZLES[name].title).lower(): name
        for name in english
        if name in PUZZLES
        for code in LANGUAGES
    }
    local = {
        " ".join(names(word)[code] for word in name.split()).lower(): name
        for name in english
        for code in LANGUAGES
    }
    return usual | titles | local | {name: name for name in english}


def name_meant(word: str, english: tuple[str, ...]) -> str | None:
    """Like `by_any_name`, but in any case or kana, and by a synonym too."""
    return _by_folded_name(english).get(fold(word))


@cache
def _by_folded_name(english: tuple[str, ...]) -> dict[str, str]:
    return by_synonym(english) | {fold(word): name for word, name in by_any_name(english).items()}


def shown(name: str) -> str:
    """A name as marked-up code. In another language, its own name is beside it."""
    local = " ".join(map(local_name, name.split()))
    return quote(name) if local == name else f"{quote(name)} {local}"


@dataclass(frozen=True)
class Option(OptionSpec):
    like: Callable[[str], list[Choice]] | None = None  # Values to offer while this is typed.
    preview: Callable[[Host, Request, Options], Awaitable[list[Choice]]] | None = None
    """The same, where that depends on the server or on the other options, which it is given as they were typed."""
    read: Callable[[str], Any] | None = None  # Turns the text into a value, or refuses it.
    hidden: bool = False  # Set by buttons, not offered to people.
    by_name_only: bool = False  # A misreading would destroy something, so it is only ever `name:value`.

    @classmethod
    def from_spec(cls, spec: OptionSpec) -> "Option":
        return cls(**vars(spec))

    @property
    def takes_phrase(self) -> bool:
        may_have_a_unit = self.kind == "number" and self.read is not None
        return may_have_a_unit or (self.kind in ("text", "long text", "file") and not self.choices)

    @property
    def takes_anything(self) -> bool:
        return self.takes_phrase and not self.read

    @cached_property
    def all_names(self) -> frozenset[str]:
        """The words that may name it beside a loose value."""
        called = (*names(self.name).values(), *self.aliases, *synonyms(self.name))
        return frozenset(word for name in called for word in chatter.singular_and_plural(name))

    def is_called(self, word: str) -> bool:
        return bool(re.fullmatch(self._name_pattern, fold(word)))

    @cached_property
    def _name_pattern(self) -> str:
        return chatter.any_of(self.all_names)

    def convert(self, value: Any) -> Any:
        """The value in its proper type, whether it was typed or came from Discord. Free text stays as it is."""
        if not isinstance(value, str) or self.takes_anything:
            return value
        if self.by_name_only:
            return self._value_of(value)
        if self.takes_phrase:  # Its own `read` knows which words matter.
            return first_understood(self._value_of, [value, chatter.bare(value)])
        return first_understood(self._value_of, plainer_forms(value, self.all_names))

    def convert_with_name(self, phrase: str) -> Any:
        """The value in a phrase that begins or ends with this option's name, such as `4 disks` or `no spare`."""
        folded = chatter.folded_in_step(phrase)
        found = re.match(self._name_pattern, folded) or re.search(f"{self._name_pattern}$", folded)
        value = (phrase[: found.start()] + phrase[found.end() :]).strip() if found else ""
        # Any words could be such an option's value, so there is no telling where a longer one would end.
        has_no_clear_end = (self.takes_anything or self.needs_name) and len(value.split()) > 1
        is_a_count = self.kind == "flag" and value.isdecimal()  # In `scramble 1`, the 1 is another option's.
        if not value or has_no_clear_end or is_a_count:
            raise Unreadable
        return self.convert(value.lstrip("はがを ") if self.takes_phrase else phrase)

    def convert_alone(self, phrase: str, exactly: bool) -> Any:
        """The value of a phrase with no name beside it. A flag's name is its value. `exactly` rules out synonyms."""
        word = tidy(phrase).lower().strip(",.\"'")
        if self.kind == "flag":
            if tidy(phrase).lower() in names(self.name).values() or (not exactly and self.is_called(phrase)):
                return True
            raise Unreadable
        if exactly and (_SQUARE.fullmatch(word) or (self.choices and word not in by_any_name(self.choices))):
            raise Unreadable
        return self._value_of(phrase)

    def _value_of(self, text: str) -> Any:
        if self.read:
            return self.read(text)
        word = tidy(kept_apart(text)).lower().strip(",.\"'")
        return self._number(word, text) if self.kind == "number" else self._choice(word, text)

    def _number(self, word: str, typed: str) -> int:
        if self.name == "size" and (square := _SQUARE.fullmatch(word)):
            return int(square[1])
        digits = word.replace(",", "").rstrip(_JAPANESE_COUNTERS + "-")
        if re.fullmatch(r"[+-]?[0-9]{1,12}", digits):
            return int(digits)
        raise Unreadable(
            _(
                "`{name}` takes a whole number, not {value}, as in `{name}:4`.",
                name=self.name,
                value=quote(typed),
            )
        )

    def _choice(self, word: str, typed: str) -> Any:
        known: dict[str, Any] = _FLAGS if self.kind == "flag" else by_any_name(self.choices)
        if word in known:
            return known[word]
        if meant := name_meant(word, self.choices):
            return meant
        listed = ", ".join(map(shown, self.choices or ("yes", "no")))
        fault = _(
            "`{name}` can be {choices}, but not {value}.", name=self.name, choices=listed, value=quote(typed)
        )
        raise Unreadable(fault + did_you_mean(word, by_any_name(self.choices)))


def read_mention(sign: str, text: str) -> int:
    """The id in a mention that begins with this sign, or an id on its own as Discord sends it."""
    found = re.fullmatch(rf"<{sign}!?([0-9]{{1,19}})>|([0-9]{{15,19}})", text.strip(" ,"))
    if found and (number := int(found[1] or found[2])) <= _LARGEST_ID:
        return number
    raise Unreadable(
        _(
            "{text} is not a mention. Type `{sign}` and pick from Discord's list.",
            text=quote(text),
            sign=sign[0],
        )
    )


def read_id(text: str) -> int:
    """One of our own ids, from a button."""
    if not re.fullmatch("[0-9]{1,19}", text) or int(text) > _LARGEST_ID:
        raise Unreadable(_("That command is out of date. Reload Discord and try again."))
    return int(text)


def _word_lists() -> tuple[str, ...]:
    declared = (option for puzzle in PUZZLES.values() for option in puzzle.options if option.name == "words")
    return tuple(dict.fromkeys(choice for option in declared for choice in option.choices))


PUZZLE = Option("puzzle", N_("Which puzzle"), choices=tuple(PUZZLES))
LEVEL = Option.from_spec(level_option())
WORDS = Option("words", N_("Which word list"), choices=_word_lists())
SURE = Option("sure", N_("Go ahead without asking first"), "flag", by_name_only=True)
PAGE = Option("page", N_("Which page"), "number")
