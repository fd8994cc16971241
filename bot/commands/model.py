"""How a chat command is declared. Slash commands, typed lines, forms and help all come from this."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from bot.host import Host
from bot.host.messages import Reply, Request
from puzzles.contract import Options
from puzzles.controls import Choice
from puzzles.errors import Unreadable
from puzzles.i18n import LANGUAGES, _, catalogue, local_name, names
from puzzles.registry import PUZZLES
from puzzles.text import did_you_mean, quote, tidy

Handler = Callable[[Host, Request, Options], Awaitable[Reply]]

_FLAGS = dict.fromkeys(["yes", "y", "true", "on", "1", "はい"], True) | dict.fromkeys(
    ["no", "n", "false", "off", "0", "いいえ"], False
)
_ALSO_CALLED = {
    "日本語": "ja",
    "japanese": "ja",
    "英語": "en",
    "english": "en",
    "month": "season",
    "all-time": "all",
}


@cache
def by_any_name(english: tuple[str, ...]) -> dict[str, str]:
    """Each of these names, found by what it is called in any language. English always works."""
    local = {
        " ".join(names(word)[code] for word in name.split()).lower(): name
        for name in english
        for code in LANGUAGES
    }
    titles = {
        catalogue(code).gettext(PUZZLES[name].title).lower(): name
        for name in PUZZLES.keys() & english
        for code in LANGUAGES
    }
    usual = {word: name for word, name in _ALSO_CALLED.items() if name in english}
    return usual | titles | local | {name: name for name in english}


def shown(name: str) -> str:
    """A name as a code span; in another language, with its own name beside it."""
    local = " ".join(map(local_name, name.split()))
    return f"`{name}`" if local == name else f"`{name}` {local}"


@dataclass(frozen=True)
class Option:
    name: str
    about: str
    kind: Literal["text", "long text", "number", "flag", "file", "channel", "role", "player"] = "text"
    choices: tuple[str, ...] = ()
    required: bool = False
    suggests: bool = False  # The player's game offers values while this is typed.
    like: Callable[[str], list[Choice]] | None = None  # Or these are offered.
    read: Callable[[str], Any] | None = None  # Turns the text into a value, or refuses it.
    hidden: bool = False  # Set by buttons, not offered to people.

    @property
    def takes_phrase(self) -> bool:
        return self.kind in ("text", "long text", "file") and not self.choices

    def convert(self, value: Any) -> Any:
        """The value in its proper type, whether it was typed or came from Discord."""
        if isinstance(value, str) and self.read:
            return self.read(value)
        if not isinstance(value, str) or self.takes_phrase:
            return value
        word = tidy(value).lower().strip(",.\"'")
        if self.kind == "number":
            if re.fullmatch(r"[+-]?[0-9]{1,12}", word := word.replace(",", "").rstrip("枚本個分")):
                return int(word)
            raise Unreadable(
                _(
                    "`{name}` takes a whole number, not {value}, as in `{name}:4`.",
                    name=self.name,
                    value=quote(value),
                )
            )
        known: dict[str, Any] = _FLAGS if self.kind == "flag" else by_any_name(self.choices)
        if word in known:
            return known[word]
        listed = ", ".join(map(shown, self.choices or ("yes", "no")))
        raise Unreadable(
            _(
                "`{name}` can be {choices}, but not {value}.",
                name=self.name,
                choices=listed,
                value=quote(value),
            )
            + did_you_mean(word, by_any_name(self.choices))
        )


@dataclass(frozen=True)
class Command:
    name: str  # Two words for a subcommand.
    about: str
    run: Handler
    options: tuple[Option, ...] = ()
    example: str = ""
    rest: str = ""  # The option that takes whatever a typed line does not name.
    puzzle: str = ""  # The puzzle that it starts or plays, if only one.
    opens_form: bool = False  # With no options it opens a form for them.
    for_a_crowd: bool = False  # Needs a channel where others can see and join in.
    for_managers: bool = False  # Needs Manage Server.
    hidden: bool = False  # Run by controls only.

    def option(self, name: str) -> Option | None:
        return next((option for option in self.options if name in names(option.name).values()), None)

    @property
    def offered(self) -> list[Option]:
        return [option for option in self.options if not option.hidden]

    @property
    def usage(self) -> str:
        return f"/{self.name} {self.example}".strip()
