"""A command's options, and turning what was typed for one into its value."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from puzzles.controls import Choice
from puzzles.declarations import OptionSpec, level_option
from puzzles.errors import Unreadable
from puzzles.i18n import LANGUAGES, N_, _, catalogue, local_name, names
from puzzles.registry import PUZZLES
from puzzles.text import did_you_mean, quote, tidy

_YES = ("yes", "y", "true", "on", "1", "はい")
_NO = ("no", "n", "false", "off", "0", "いいえ")
_FLAGS = dict.fromkeys(_YES, True) | dict.fromkeys(_NO, False)
_JAPANESE_COUNTERS = "枚本個分"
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


def shown(name: str) -> str:
    """A name as marked-up code. In another language, its own name is beside it."""
    local = " ".join(map(local_name, name.split()))
    return quote(name) if local == name else f"{quote(name)} {local}"


@dataclass(frozen=True)
class Option(OptionSpec):
    like: Callable[[str], list[Choice]] | None = None  # Values to offer while this is typed.
    read: Callable[[str], Any] | None = None  # Turns the text into a value, or refuses it.
    hidden: bool = False  # Set by buttons, not offered to people.

    @classmethod
    def from_spec(cls, spec: OptionSpec) -> "Option":
        return cls(**vars(spec))

    @property
    def takes_phrase(self) -> bool:
        return self.kind in ("text", "long text", "file") and not self.choices

    def convert(self, value: Any) -> Any:
        """The value in its proper type, whether it was typed or came from Discord."""
        if not isinstance(value, str):
            return value
        if self.read:
            return self.read(value)
        if self.takes_phrase:
            return value
        word = tidy(value).lower().strip(",.\"'")
        return self._number(word, value) if self.kind == "number" else self._choice(word, value)

    def _number(self, word: str, typed: str) -> int:
        digits = word.replace(",", "").rstrip(_JAPANESE_COUNTERS)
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
PAGE = Option("page", N_("Which page"), "number")
