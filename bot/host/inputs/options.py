"""How a command declares an option, and what options and their choices are called. `bot.parsing` reads them."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from bot.host import Host
from bot.host.inputs.synonyms import synonyms
from bot.host.messages import Request
from bot.host.replies.wording import language_name
from puzzles.contract import Options
from puzzles.controls import Choice
from puzzles.declarations import OptionSpec, level_option
from puzzles.errors import Ambiguous, Unreadable
from puzzles.i18n import LANGUAGES, N_, _, catalogue, local_name, names
from puzzles.registry import PUZZLES
from puzzles.text import fold, quote

_LARGEST_ID = 2**63 - 1


@cache
def by_any_name(english: tuple[str, ...]) -> dict[str, str]:
    """Each of these names, found by what it is called in any language. English always works."""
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
    return titles | local | {name: name for name in english}


@cache
def by_any_word(english: tuple[str, ...]) -> dict[str, str]:
    """Like `by_any_name`, but by a synonym too. The keys are folded, as a token's text is."""
    by_synonym = {word: name for name in english for word in synonyms(name)}
    return {fold(word): name for word, name in (by_synonym | by_any_name(english)).items()}


def choice_name(name: str) -> str:
    """What a choice is called in the reader's language. A language goes by its name, and not by its code."""
    return language_name(name) if name in LANGUAGES else local_name(name)


def shown(name: str) -> str:
    """A name as marked-up code. If the reader knows it by another, that is beside it."""
    local = " ".join(map(choice_name, name.split()))
    return quote(name) if local == name else f"{quote(name)} {local}"


@dataclass(frozen=True)
class Option(OptionSpec):
    like: Callable[[str], list[Choice]] | None = None  # Values to offer while this is typed.
    read: Callable[[str], Any] | None = None  # Turns a whole phrase into a value, or refuses it.
    hidden: bool = False  # Set by buttons, not offered to people.
    by_name_only: bool = False  # A misreading would destroy something, so it is only ever `name:value`.
    default: str = ""  # What its field holds when a form opens, as it would be typed.

    unlisted: tuple[str, ...] = ()  # More choices, which can be typed but are not offered.
    preview: Callable[[Host, Request, Options], Awaitable[list[Choice]]] | None = None
    """Instead of `like`, where the values depend on the server, or on the other options as they were typed."""

    @classmethod
    def from_spec(cls, spec: OptionSpec) -> "Option":
        return cls(**vars(spec))

    @property
    def takes_phrase(self) -> bool:
        return self.kind in ("text", "long text", "file") and not self.choices

    @property
    def takes_anything(self) -> bool:
        return self.takes_phrase and not self.read

    @cached_property
    def all_names(self) -> frozenset[str]:
        """The folded words that may name it beside a value that has no `name:`."""
        called = (*names(self.name).values(), *self.aliases, *synonyms(self.name))
        singular = [name.removesuffix("s") for name in called]
        return frozenset(
            map(fold, [*called, *singular, *(f"{name}s" for name in singular if name.isascii())])
        )

    @property
    def spellings(self) -> dict[str, str]:
        """Its choices, by each folded word for them."""
        return by_any_word(self.choices + self.unlisted)


def given_twice(name: str) -> Ambiguous:
    return Ambiguous(_("`{name}` is given twice, with different values. Keep one.", name=name))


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
